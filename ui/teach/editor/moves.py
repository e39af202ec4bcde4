"""A step's moves: played at the table, taken back, and turned into questions."""

from dataclasses import dataclass
from functools import partial

from euchre_tutor.engine.actions import UNSEEN_DISCARD, Action, Kind
from euchre_tutor.engine.course.lessons.editing.steps import (
    actions_of,
    asking_for,
    split,
    with_moves,
)
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text
from euchre_tutor.ui.parts.teaching_blocks import Toggles
from euchre_tutor.ui.teach.editor.open_draft import OpenStep, name_of


@dataclass(frozen=True)
class AtTheTable:
    picked: int = -1
    """The move that the buttons are about. By default, the last."""
    refusal: str = ""


def move_in_brief(before: Hand, action: Action) -> str:
    label = move_label(before, action)
    is_passed_on = action.card and action.kind is not Kind.PLAY
    return f"{action.kind.title()} {label}" if is_passed_on else label


def play(step: OpenStep, word: str) -> None:
    """A hand that was left out of the deal discards unseen."""
    scene = step.checked.scene
    try:
        hand = scene.deal.apply(word)
    except IllegalError as refusal:
        step.visit.set_state(AtTheTable(refusal=str(refusal)))
        return
    unseen = hand.phase is Phase.DISCARD and hand.to_act not in hand.dealt
    moves = [*actions_of(step.checked.moves), word, *[UNSEEN_DISCARD] * unseen]
    step.become(with_moves(step.data, moves))
    step.visit.set_state(AtTheTable())


def refusal(step: OpenStep) -> list[Block]:
    said = step.visit.state(AtTheTable).refusal
    return [Text(said, "wrong")] if said else []


def moves_made(step: OpenStep) -> list[Block]:
    """Moves that do not fit must be mended first, or a change here would lose them."""
    moves, pupil = step.checked.moves, step.checked.scene.you
    if not moves or step.checked.is_stuck:
        return []
    hers = [at for at, move in enumerate(moves) if move.action != UNSEEN_DISCARD] or [0]
    picked = step.visit.state(AtTheTable).picked
    index = picked if picked in hers else hers[-1]
    names = {
        str(at): f"{name_of(moves[at].before.to_act or pupil, pupil)}: {move_in_brief(*moves[at])}"
        for at in hers
    }
    is_last = index == hers[-1]
    buttons = [
        Button("Make it a question", partial(_ask_for, step, index)),
        Button(
            "Take it back" if is_last else "Take back from here", partial(keep_only, step, index)
        ),
        *([] if is_last else [Button("End the step here", partial(_split, step, index + 1))]),
    ]
    pick = partial(_pick, step)
    return [Toggles("Moves in this step", names, [str(index)], pick), Buttons(buttons)]


def _pick(step: OpenStep, index: str) -> None:
    step.visit.set_state(AtTheTable(int(index)))


def keep_only(step: OpenStep, count: int) -> None:
    step.become(with_moves(step.data, actions_of(step.checked.moves[:count])))
    step.visit.set_state(AtTheTable())


def _split(step: OpenStep, count: int) -> None:
    step.become(*split(step.data, step.checked.moves, count))
    step.visit.set_state(AtTheTable())


def _ask_for(step: OpenStep, index: int) -> None:
    before, pupil = step.checked.moves[index].before, step.checked.scene.you
    seat = before.to_act or pupil
    name = name_of(seat, pupil)
    if before.held(seat) is None:
        said = f"To ask for this move, the deal must give all of {name}'s cards. Change the deal."
        step.visit.set_state(AtTheTable(index, said))
        return
    step.become(*asking_for(step.data, step.checked, index))
    step.visit.set_state(AtTheTable())
    if seat is not pupil:
        step.visit.notice = f"For this question, the pupil takes {name}'s seat and cards."
