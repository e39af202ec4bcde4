"""The analysis board: enter moves as they fell, step through them, and try other lines."""

from dataclasses import replace
from functools import partial

from engine.actions import UNSEEN_DISCARD, Action, discard
from engine.cards import SUITS, Card, arranged, ranking
from engine.coach.turns import discard_is_guessed
from engine.course.commentary import why_it_scored
from engine.errors import IllegalError
from engine.hand import Hand
from engine.position import Phase
from engine.records.links import to_link
from engine.seats import SEATS
from ui.analysis.findings import Findings
from ui.analysis.line import Line
from ui.blocks import Block, Button, Buttons, Cards, Fold, Heading, Text
from ui.routes import address
from ui.screen import Screen
from ui.sitting import practise
from ui.study.sharing import file_notes, hand_sharing
from ui.study.study import Study
from ui.table.table import Table
from ui.worker import think

_DEEDS = {Phase.DISCARD: "discard", Phase.PLAY: "play"}


def board_screen(study: Study) -> Screen:
    line, visit = Line.of(study), study.visit
    hand, you = line.position, study.seat
    findings = visit.kept("findings", (hand, you), partial(think, Findings.of, hand, you))
    refusals: list[Block] = visit.kept("refusal", visit.arrivals, list)

    def move(word: str) -> None:
        try:
            visit.go(line.after(Action(word)))
        except IllegalError as refusal:
            refusals[:] = [Text(str(refusal), "wrong")]

    compass = {seat: seat.word for seat in SEATS if len(study.record.dealt) > 1}
    table = Table(
        hand,
        you,
        face_up=frozenset(SEATS),
        names=study.names or compass,
        linger=True,
        on_tap=move,
        worth=findings.worth(),
    )
    blocks = [
        Heading(_whose_turn(table, hand), _place(line)),
        *refusals,
        *(study.comment_after(line.at) if line.on_record else []),
        *([Text(why_it_scored(hand, you))] if hand.over else []),
        *findings.options(table, line.next_move),
        *_entry(line, table),
        *findings.unseen_trumps(table),
        *_extras(line),
    ]
    return Screen(blocks, table=table, footer=_footer(line), view=f"{study.deal} {hand.actions}")


def _whose_turn(table: Table, hand: Hand) -> str:
    if hand.to_act is None:
        return "The hand is over"
    name, deed = table.name(hand.to_act), _DEEDS.get(hand.phase, "bid")
    return f"Your turn to {deed}" if name == "You" else f"{name} to {deed}"


def _place(line: Line) -> str:
    moves = f"move {line.at} of {len(line.hand.actions)}"
    if line.branch is not None:
        return f"Another line, {moves}"
    return f"Hand {line.study.deal + 1}, {moves}" if line.study.several else moves.capitalize()


def _entry(line: Line, table: Table) -> list[Block]:
    """Cards to tap for another seat. Its bids, and the learner's own moves, are on the table."""
    hand, seat, move = line.position, line.position.to_act, table.on_tap
    if seat is None or move is None or (seat is table.you and hand.legal is not None):
        return []
    name, known = table.name(seat), hand.held(seat)
    if hand.phase not in _DEEDS:
        asked = "Tap it on the table." if line.next_move is None else "Step on, or tap another."
        return [] if known else [Text(f"What did {name} say? {asked}")]
    throwing = hand.phase is Phase.DISCARD

    def word(card: Card) -> Action:
        return discard(card) if throwing else Action(card)

    rows = [arranged(known, hand.trump)] if known else _pack_by_suit(hand)
    picker = Cards(
        f"Which card did {name} {_DEEDS[hand.phase]}?" if line.next_move is None else "",
        rows,
        lambda card: move(word(card)),
        barred=[card for row in rows for card in row if hand.why_illegal(word(card))],
        trump=hand.trump,
        action_prefix="discard-" if throwing else "",
        short=True,
    )
    unseen = Button("Nobody saw the discard", partial(move, UNSEEN_DISCARD), action=UNSEEN_DISCARD)
    blocks: list[Block] = (
        [replace(unseen, primary=True), picker] if throwing and not known else [picker]
    )
    return blocks if line.next_move is None else [Fold("Try another card", blocks)]


def _pack_by_suit(hand: Hand) -> list[tuple[Card, ...]]:
    """The cards not yet played, the suit to follow first."""
    assert hand.trump is not None
    played = {play.card for play in hand.plays}
    suits = sorted(SUITS, key=lambda suit: (suit is not hand.led, suit is not hand.trump))
    rows = (ranking(suit, hand.trump, hand.rules.benny) for suit in suits)
    elsewhere = {card for s, cards in hand.dealt.items() if s is not hand.to_act for card in cards}
    left = (tuple(card for card in row if card not in played | elsewhere) for row in rows)
    return [row for row in left if row]


def _extras(line: Line) -> list[Block]:
    study, hand = line.study, line.position
    review = study.address("review")
    if line.branch is not None:
        review = address("review", hand=to_link(line.hand), seat=study.seat)
    buttons = [Button("Review this hand", review)] if line.hand.actions else []
    if study.several:
        buttons.append(Button("Review the game", study.address("review", deal=None)))
    if not hand.over:
        whole = all(hand.held(seat) is not None for seat in SEATS)
        label = "Play it from here" if whole else "Deal the rest and play it"
        buttons.insert(0, Button(label, partial(practise, study.visit, hand, study.seat)))
    guessed = discard_is_guessed(study.hand) and hand.discard is not None
    stand_in = "The record leaves the discard out, so the weakest unseen card stands in for it."
    return [
        Buttons([*buttons, Button("Another hand", address("analyze"))]),
        *([Text(stand_in, "quiet")] if guessed else []),
        *([study.deal_choice()] if study.several else []),
        study.seat_choice("Sit as"),
        hand_sharing(study, study.record if line.branch is None else line.hand, line.at),
        *file_notes(study),
    ]


def _footer(line: Line) -> list[Button]:
    study, at = line.study, line.at
    footer = [
        Button("«", line.address(0) if at else None, name="Back to the deal"),
        Button("‹", line.address(at - 1) if at else None, name="Back a move", key="ArrowLeft"),
    ]
    onward = partial(Button, action="next", primary=True, key="ArrowRight")
    if line.branch is not None:
        footer.append(Button("Leave this line", study.address("analyze", at=line.branch)))
    if line.next_move:
        return [*footer, onward("Next move", line.address(at + 1))]
    if line.is_being_entered:
        footer.append(Button("Undo", line.taken_back(), name="Undo the last move", key="u"))
    if line.branch is None and study.deal + 1 < len(study.records):
        return [*footer, onward("Next hand", study.address("analyze", deal=study.deal + 2))]
    if line.branch is None and (study.several or line.position.over):
        return [*footer, onward("Review", study.address("review", deal=None))]
    return footer
