"""The analysis board: enter moves as they fell, step through them, and try other lines."""

from functools import partial

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.turns import discard_is_guessed
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.ui.analyze.card_picker import DEEDS, card_entry
from euchre_tutor.ui.analyze.findings import Findings
from euchre_tutor.ui.analyze.line import Line
from euchre_tutor.ui.hosts.processes import think
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.sharing import file_notes, hand_sharing
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.play.game import practise
from euchre_tutor.ui.runtime.addresses import address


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
        worth=findings.worth(you),
    )
    blocks = [
        Heading(_whose_turn(line, table), _place(line)),
        *refusals,
        *(study.comment_after(line.at) if line.on_record else []),
        *([Text(why_it_scored(hand, you))] if hand.over else []),
        *findings.options(table, line.next_move),
        *card_entry(line, move),
        *findings.unseen_trumps(table),
        *_extras(line),
    ]
    return Screen(blocks, table=table, footer=_footer(line), view=f"{study.deal} {hand.actions}")


def _whose_turn(line: Line, table: Table) -> str:
    hand = line.position
    if hand.to_act is None:
        return "The hand is over"
    name, deed = table.name(hand.to_act), DEEDS.get(hand.phase, "bid")
    if hand.to_act not in hand.dealt and line.next_move is None:
        return f"What did {'you' if name == 'You' else name} {deed}?"
    return f"Your turn to {deed}" if name == "You" else f"{name} to {deed}"


def _place(line: Line) -> str:
    study, last = line.study, len(line.hand.actions)
    hand = f"Hand {study.deal + 1}" if study.several else ""
    moves = f"move {line.at} of {last}" if line.at else "the deal"
    return ", ".join(
        filter(None, (hand if line.branch is None else "new line", moves))
    ).capitalize()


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
