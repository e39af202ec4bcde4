"""What a step shows besides its moves: cards on the felt, marked cards, and open hands."""

from contextlib import suppress
from functools import partial

from euchre_tutor.engine.cards import SUITS, Card, arranged
from euchre_tutor.engine.course.lessons.editing.felt import with_card_laid, with_card_marked
from euchre_tutor.engine.course.lessons.editing.keys import is_aside, parts_of, without
from euchre_tutor.engine.course.lessons.plain import as_node
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.parts.blocks import Block, Cards, Choice, Fold, Switch
from euchre_tutor.ui.parts.dealing_blocks import pack_in_rows
from euchre_tutor.ui.teach.editor.open_draft import OpenStep

_NO_TRUMP = "none"


def laying_out(step: OpenStep) -> list[Block]:
    scene = step.checked.scene

    def lay(card: Card) -> None:
        step.become(with_card_laid(step.data, step.checked, card))

    def make_trump(suit: str) -> None:
        data = without(step.data, "trump") | ({} if suit == _NO_TRUMP else {"trump": suit})
        step.become(data if is_aside(data) else {**data, "spread": []})

    suits = {_NO_TRUMP: "None"} | {
        suit.value: f"{suit.symbol} {suit.word.title()}" for suit in SUITS
    }
    blocks = [
        Cards(
            "Tap again to take back.", pack_in_rows(scene.rules), lay, chosen=scene.felt, short=True
        ),
        Choice("Trump", suits, scene.trump or _NO_TRUMP, make_trump),
    ]
    return [Fold("Cards on the felt", blocks, open="ask" not in step.data)]


def marked(step: OpenStep) -> tuple[Card, ...]:
    with suppress(EuchreError):
        words = as_node(" ".join(parts_of(step.data, "highlight")), "highlight")
        return step.checked.scene.cards_from(words, "highlight") if words.value else ()
    return ()


def showing(step: OpenStep) -> list[Block]:
    scene, chosen = step.checked.scene, marked(step)
    blocks: list[Block] = []
    if cards := arranged(scene.in_sight(), scene.trump):
        mark = partial(_mark, step, chosen)
        blocks.append(Cards("Point at cards", [cards], mark, chosen=chosen, short=True))
    if scene.hand and len(scene.hand.dealt) > 1:
        is_open, detail = bool(scene.face_up - {scene.you}), "From this step to the next deal."
        blocks.append(Switch("The pupil sees every hand", is_open, partial(_show, step), detail))
    return [Fold("What the pupil sees", blocks)] if blocks else []


def _mark(step: OpenStep, chosen: tuple[Card, ...], card: Card) -> None:
    step.become(with_card_marked(step.data, chosen, card))


def _show(step: OpenStep, every_hand: bool) -> None:
    step.become({**step.data, "show": "all" if every_hand else "none"})
