"""The analysis board: enter moves as they fell, step through them, and try other lines."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.charts.spot import spot_of
from euchre_tutor.engine.coach.turns import discard_is_guessed
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.records.description import described
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.ui.analyze.correcting import ways_to_correct
from euchre_tutor.ui.analyze.findings import Findings
from euchre_tutor.ui.analyze.kitty import asks_for_the_kitty, kitty_picker
from euchre_tutor.ui.analyze.line import Line, Refusal, board_table
from euchre_tutor.ui.analyze.thinking import Thinking
from euchre_tutor.ui.analyze.what_if import ways_to_compare, what_if_screen
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Grid, Heading, Text
from euchre_tutor.ui.parts.card_picker import DEEDS, card_picker
from euchre_tutor.ui.parts.coach_jobs import evaluate_among
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.play_links import practice
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.sharing import file_notes, hand_sharing
from euchre_tutor.ui.parts.supposing import advice_news, side_by_side, supposition, who_is_playing
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import address


def board_screen(opened: OpenedHands) -> Screen:
    line, visit = Line.of(opened), opened.visit
    hand, you = line.position, opened.seat
    players = opened.company.taken(opened.deal, line.at)
    findings = visit.work.now(Findings.of, hand, you, players)
    if visit.param("whatif") and findings.view and (spot := spot_of(findings.view)):
        return what_if_screen(visit, spot, findings.view.cards, players)
    thinking = None
    if findings.view and findings.evaluation:
        thinking = Thinking(visit, findings.view, findings.evaluation, players)
        findings = replace(findings, evaluation=thinking.evaluation)

    def move(word: str) -> None:
        try:
            visit.go(line.after(Action(word)))
        except IllegalError as refusal:
            visit.set_state(Refusal(str(refusal)))

    table = replace(board_table(opened, hand, move), worth=findings.worth(you))
    corrections, on_a_branch = ways_to_correct(line, table), line.branch is not None
    blocks = [
        Heading(_whose_turn(line, table), (thinking and thinking.progress) or _place(line)),
        *visit.state(Refusal).blocks(),
        *kitty_picker(line),
        *_what_changes(line, thinking),
        *_how_it_was_read(opened),
        *(corrections if on_a_branch else []),
        *(opened.comment_after(line.at) if line.on_record else []),
        *([Text(opened.told(why_it_scored(hand, you)))] if hand.over else []),
        *(findings.options(table, line.next_move, thinking) if thinking else []),
        *(ways_to_compare(visit, thinking.view, players, thinking.first) if thinking else []),
        *card_picker(hand, you, move, folded=line.next_move is not None),
        *([] if on_a_branch else corrections),
        *findings.unseen_trumps(table),
        *_extras(line),
    ]
    view, running = f"{opened.deal} {hand.actions}", bool(thinking and thinking.running)
    return Screen(blocks, table=table, footer=_footer(line), view=view, stoppable=running)


def _what_changes(line: Line, thinking: Thinking | None) -> list[Block]:
    opened = line.opened
    if thinking is None or not opened.company.supposed:
        return supposition(opened)
    view, known = thinking.view, opened.company.known(opened.deal, line.at)
    before = opened.visit.work.now(evaluate_among, known, view)
    now = thinking.first if thinking.running else thinking.evaluation
    return supposition(opened, advice_news(view, before, now), side_by_side(view, before, now))


def _how_it_was_read(opened: OpenedHands) -> list[Block]:
    """Open for a hand that has just been pasted or typed, so that a misreading shows at once."""
    readings = [text for deal, text in opened.annotations.readings if deal == opened.deal]
    just_read = bool(opened.visit.param("read"))
    if not (just_read or readings):
        return []
    said = [Text(" ".join(readings), "quiet")] if readings else []
    return [Fold("How this was read", [Grid((), described(opened.record)), *said], open=just_read)]


def _whose_turn(line: Line, table: Table) -> str:
    hand = line.position
    if hand.to_act is None:
        return "The hand is over"
    if asks_for_the_kitty(line):
        name = table.name(hand.to_act)
        return f"Which three cards did {'you' if name == 'You' else name} take?"
    name, deed = table.name(hand.to_act), DEEDS.get(hand.phase, "bid")
    if hand.to_act not in hand.dealt and line.next_move is None:
        return f"What did {'you' if name == 'You' else name} {deed}?"
    return f"Your turn to {deed}" if name == "You" else f"{name} to {deed}"


def _place(line: Line) -> str:
    opened, last = line.opened, len(line.hand.actions)
    hand = f"Hand {opened.deal + 1}" if opened.several else ""
    moves = f"move {line.at} of {last}" if line.at else "the deal"
    return ", ".join(
        filter(None, (hand if line.branch is None else "new line", moves))
    ).capitalize()


def _extras(line: Line) -> list[Block]:
    opened, visit, hand = line.opened, line.opened.visit, line.position
    review = opened.address("review")
    if line.branch is not None:
        players = opened.company.param_for_others(opened.deal, line.at)
        review = address("review", hand=to_link(line.hand), seat=opened.seat, players=players)
    buttons = [Button("Review this hand", review)] if line.hand.actions else []
    if opened.several:
        buttons.append(Button("Review the game", opened.address("review", deal=None)))
    if not hand.over:
        whole = all(hand.held(seat) is not None for seat in SEATS)
        label = "Play it from here" if whole else "Deal the rest and play it"
        buttons.insert(0, Button(label, practice(visit, hand, opened.seat, visit.address)))
    return [
        Buttons([*buttons, Button("Another hand", address("analyze"))]),
        *_stand_ins(line),
        *([opened.deal_choice()] if opened.several else []),
        opened.seat_choice("Sit as"),
        who_is_playing(opened, line.at),
        hand_sharing(opened, opened.record if line.branch is None else line.hand, line.at),
        *file_notes(opened),
    ]


def _stand_ins(line: Line) -> list[Block]:
    record = line.opened.hand
    shared = line.at if line.branch is None else min(line.at, line.branch)
    shown = line.position
    if (shown.dealt, shown.actions[:shared]) == (record.dealt, record.actions[:shared]):
        return []
    said = "The record leaves out cards that changed hands unseen, so likely ones stand in."
    if discard_is_guessed(record) and not (record.went_under or record.was_given):
        said = "The record leaves the discard out, so the weakest unseen card stands in for it."
    return [Text(said, "quiet")]


def _footer(line: Line) -> list[Button]:
    opened, at = line.opened, line.at
    footer = [
        Button("«", line.address(0) if at else None, name="Back to the deal"),
        Button("‹", line.address(at - 1) if at else None, name="Back a move", key="ArrowLeft"),
    ]
    onward = partial(Button, action="next", primary=True, key="ArrowRight")
    if line.branch is not None:
        footer.append(Button("Leave this line", opened.address("analyze", at=line.branch)))
    if line.next_move:
        return [*footer, onward("Next move", line.address(at + 1))]
    if line.is_being_entered:
        footer.append(Button("Undo", line.taken_back(), name="Undo the last move", key="u"))
    if line.branch is None and opened.deal + 1 < len(opened.records):
        return [*footer, onward("Next hand", opened.address("analyze", deal=opened.deal + 2))]
    if line.branch is None and (opened.several or line.position.over):
        return [*footer, onward("Review", opened.address("review", deal=None))]
    return footer
