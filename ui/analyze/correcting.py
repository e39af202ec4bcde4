"""Correcting a move that was entered wrongly, without losing the moves after it."""

from collections.abc import Sequence
from functools import partial

from euchre_tutor.engine.actions import BID_KINDS, KEEP, REDEAL, Action, Kind
from euchre_tutor.engine.cards import Card
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.actions import with_kitty
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.text.actions import did
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.analyze.line import Line, Refusal, board_table
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Text
from euchre_tutor.ui.parts.card_picker import card_picker
from euchre_tutor.ui.parts.dealing import YOU, Dealing
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import address


def corrected(record: Hand, at: int, move: Action, taken: Sequence[Card] = ()) -> Hand:
    """Each seat then makes its later moves in their order, for as long as the rules allow.

    A card that was entered later changes places with the wrong one. Going under is no bid, so it
    goes before the one that was entered, and a bid in its place stands for the one after it too.
    """
    wrong = record.actions[at]
    later: dict[object, list[Action]] = {seat: [] for seat in SEATS}
    for before, action in list(zip(record.history(), record.actions, strict=False))[at + 1 :]:
        later[before.to_act].append(wrong if action == move and move.card else action)
    own = later[record.prefix(at).to_act] if Kind.UNDER in (move.kind, wrong.kind) else []
    if wrong.kind in BID_KINDS:
        own.insert(0, wrong)
    elif move.kind in BID_KINDS:
        del own[:1]
    hand = (with_kitty(record.prefix(at), taken) if taken else record.prefix(at)).apply(move)
    while (moves := later.get(hand.to_act)) and not hand.why_illegal(moves[0]):
        hand = hand.after(moves.pop(0))
    return hand


def _correct(opened: OpenedHands, at: int, word: str, taken: Sequence[Card] = ()) -> None:
    visit, record = opened.visit, opened.record
    try:
        hand = corrected(record, at, Action(word), taken)
    except IllegalError as refusal:
        visit.set_state(Refusal(str(refusal)))
        return
    end = len(revealed(hand).actions)
    visit.go(opened.address("analyze", hand=to_link(hand), at=end), in_place=True)
    if (dropped := _count_moves(record) - _count_moves(hand)) > 0:
        later = counted(dropped, "later move")
        visit.notice = f"Corrected. That leaves out {later}. Back has the hand as it was."


def _count_moves(hand: Hand) -> int:
    return sum(action.kind is not Kind.UNDER for action in hand.actions)


def ways_to_correct(line: Line, table: Table) -> list[Block]:
    """For a hand by itself. A game or a file stays as it was recorded."""
    opened, record = line.opened, line.opened.record
    if opened.several:
        return []
    if line.branch is not None:
        at = line.branch - (len(opened.hand.actions) - len(record.actions))
        one_move = len(line.hand.actions) == line.branch + 1 and 0 <= at < len(record.actions)
        keep = partial(_correct, opened, at, line.hand.actions[-1], line.taken)
        return [Buttons([Button("This is what was played: correct it", keep)])] if one_move else []
    buttons = [
        Button(_told(table, before, action), opened.address("analyze", correct=at + 1))
        for at, (before, action) in enumerate(zip(record.history(), record.actions, strict=False))
        if action not in (KEEP, REDEAL)
    ]
    if YOU in record.dealt:
        setup = Dealing.of(record).at(address("analyze"))
        buttons.insert(0, Button("The deal, the score or the rules", setup))
    return [Fold("Correct something", [Buttons(buttons)])] if buttons else []


def correcting_screen(opened: OpenedHands) -> Screen:
    """It shows the record itself, since what the later tricks reveal may be what is wrong."""
    record = opened.record
    at = opened.visit.number("correct", 1, len(record.actions)) - 1
    hand, move = record.prefix(at), partial(_correct, opened, at)
    table = board_table(opened, hand, move)
    entered = _told(table, hand, record.actions[at])
    blocks = [
        Heading("Correct a move", f"Move {at + 1} of {len(record.actions)}"),
        *opened.visit.state(Refusal).blocks(),
        Text(f"The hand has “{entered}”. Tap what really happened."),
        *card_picker(hand, opened.seat, move),
    ]
    leave = opened.address("analyze", at=len(opened.hand.actions))
    return Screen(blocks, table=table, footer=[Button("Leave it as it is", leave)], view="correct")


def _told(table: Table, before: Hand, action: Action) -> str:
    return f"{table.name(before.to_act or table.you)} {did(before, action)}"
