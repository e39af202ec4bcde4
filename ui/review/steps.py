"""One hand's review: its grades at a glance, and the hand step by step."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.coach import luck
from euchre_tutor.engine.coach.review import Decision, Grade
from euchre_tutor.engine.coach.summary import Accuracy
from euchre_tutor.engine.coach.turns import (
    discard_is_guessed,
    in_hindsight,
    is_guessed,
    known_seats,
)
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.course.lessons.editing.keys import without
from euchre_tutor.engine.course.lessons.editing.writing import script_in
from euchre_tutor.engine.course.lessons.export import lesson_from
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.ui.parts import grades
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Text, Tiles
from euchre_tutor.ui.parts.lesson_drafts import begin_draft
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.options import all_hands_switch, shows_all_hands
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.sharing import file_notes, hand_sharing
from euchre_tutor.ui.parts.supposing import supposition, who_is_playing
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.parts.table.words import deal_said, move_said
from euchre_tutor.ui.review import regrading
from euchre_tutor.ui.review.decision import WhatIf, judged, marked, retry_address
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.results import Results, game_on_the_table
from euchre_tutor.ui.runtime.addresses import address

_LEFT_OUT = "The record leaves out cards that this seat exchanged, so some choices are not graded."


def table_at(opened: OpenedHands, at: int) -> Table:
    face_up = frozenset(SEATS if shows_all_hands(opened.visit) else ())
    hand = in_hindsight(opened.hand, at)
    return replace(opened.table(hand), face_up=face_up)


def overview_screen(opened: OpenedHands, grading: Grading) -> Screen:
    table, this_hand = table_at(opened, 0), [opened.deal]
    if not grading.ready(this_hand):
        waiting = [Heading(_title(opened)), grading.meter(this_hand), who_is_playing(opened)]
        return Screen(waiting, table=table)
    decisions = grading.decisions(opened.deal)
    results = Results(opened, grading, this_hand)
    good, graded = Accuracy.of(decisions)
    faults = [decision for decision in decisions if decision.grade is not Grade.GOOD]
    tiles = [
        grades.decision_tile(decision, opened.address("review", at=decision.at))
        for decision in sorted(decisions, key=lambda each: each.grade is Grade.GOOD)
    ]
    blocks = [
        Heading(_title(opened), f"{good} of {graded} good" if graded else ""),
        *regrading.in_the_grades(opened, grading, this_hand),
        *_verdict(opened, decisions),
        Tiles(tiles),
        *_what_was_not_graded(opened, decisions),
        *_open_card_play(opened),
        *results.blocks(),
        *_extras(opened, grading, None),
    ]
    footer = _way_out(opened)
    if faults:
        footer.append(Button("Try again", retry_address(opened, opened.deal, faults[0])))
    first = opened.address("review", at=_next_stop(opened, grading, -1))
    footer.append(Button("Step through", first, action="next", primary=True, key="ArrowRight"))
    view = f"{opened.deal} overview"
    return Screen(blocks, table=table, footer=footer, then=results.keeping(), view=view)


def step_screen(opened: OpenedHands, grading: Grading, at: int) -> Screen:
    table, last = table_at(opened, at), len(opened.hand.actions)
    said = opened.comment_after(at)
    supposed = supposition(opened)
    if decision := grading.decision(opened.deal, at):
        visit, supposed = opened.visit, regrading.in_a_decision(opened, grading, decision)
        said += [*visit.state(WhatIf).blocks(opened, decision), *judged(opened, decision)]
        table = replace(marked(table, decision), on_tap=lambda move: visit.set_state(WhatIf(move)))
    elif at == last:
        said += _ending(opened, grading.decisions(opened.deal))
    else:
        said.insert(0, Text(_last_move(opened, table, at)))
    heading = Heading(_title(opened), f"Move {at} of {last}")
    blocks = [heading, *supposed, *said, *_extras(opened, grading, at)]
    back = opened.address("review", at=at - 1 if at else None)
    footer = [
        Button("Grades", opened.address("review"), name="All the grades for this hand"),
        Button("‹", back, name="Back a move", key="ArrowLeft"),
    ]
    if at < last:
        stop = _next_stop(opened, grading, at)
        label = "To the end" if stop == last else "Next decision"
        label = label if stop == last or grading.decision(opened.deal, stop) else "Next comment"
        footer += [
            Button("›", opened.address("review", at=at + 1), name="On a move", key="ArrowRight"),
            Button(label, opened.address("review", at=stop), action="next", primary=True),
        ]
    else:
        footer.append(_after_the_hand(opened))
    return Screen(blocks, table=table, footer=footer, view=f"{opened.deal} {at}")


def _title(opened: OpenedHands) -> str:
    if opened.pupil:
        return f"{opened.pupil.name}'s hand"
    return f"Review of hand {opened.deal + 1}" if opened.several else "Review"


def _next_stop(opened: OpenedHands, grading: Grading, at: int) -> int:
    """The next decision or comment, or else the end."""
    last = len(opened.hand.actions)
    comments = (index + 1 for deal, index in opened.annotations.comments if deal == opened.deal)
    stops = (*comments, *(turn.at for turn in grading.turns(opened.deal)))
    return min((stop for stop in stops if at < stop <= last), default=last)


def _last_move(opened: OpenedHands, table: Table, at: int) -> str:
    if at == 0:
        return deal_said(table, opened.hand)
    return move_said(table, opened.hand.prefix(at - 1), opened.hand.prefix(at)) or "Bidding opens."


def _ending(opened: OpenedHands, decisions: list[Decision]) -> list[Block]:
    if not opened.hand.over:
        return [Text("The record stops here.")]
    scored = Text(opened.told(why_it_scored(opened.hand, opened.seat)))
    return [scored, *_verdict(opened, decisions), *_open_card_play(opened)]


def _verdict(opened: OpenedHands, decisions: list[Decision]) -> list[Block]:
    said = luck.verdict(opened.hand, opened.seat, decisions)
    if said is None:
        return []
    lesson = lesson_button(opened.visit, luck.LESSON) if said.is_about_luck else []
    return [Text(f"**{said.fortune}.** {opened.told(said.text)}"), *lesson]


def _open_card_play(opened: OpenedHands) -> list[Block]:
    said = opened.visit.work.later(luck.open_card_words, opened.hand, opened.seat.side)
    return [Text(said, "quiet")] if said else []


def _what_was_not_graded(opened: OpenedHands, decisions: list[Decision]) -> list[Block]:
    hand, seat = opened.hand, opened.seat
    if seat not in known_seats(hand):
        return [Text("The record does not show this seat's cards. Pick another seat below.")]
    if seat is hand.dealer and discard_is_guessed(hand):
        return [
            Text(
                "The record leaves the discard out, so the dealer's bid is not graded. "
                "For the card play, the weakest unseen card stands in for it.",
                "quiet",
            )
        ]
    swapped = seat is hand.went_under or (hand.was_given and seat is hand.maker)
    if is_guessed(hand, seat):
        stand_ins = "For the card play, the likeliest cards stand in for them."
        return [Text(f"{_LEFT_OUT} {stand_ins}", "quiet")]
    if swapped and hand.held(seat) is None:
        return [Text(_LEFT_OUT, "quiet")]
    if seat is hand.dealer and hand.held(seat) is None:
        return [Text("The record leaves the discard out, so only the bid is graded.", "quiet")]
    return [] if decisions else [Text("This seat had no choice to make in this hand.")]


def _extras(opened: OpenedHands, grading: Grading, at: int | None) -> list[Block]:
    board = Button("Open on the analysis board", opened.address("analyze", at=at or 0))
    decisions = grading.decisions(opened.deal)
    save = Button("Save as a lesson", partial(_save_lesson, opened, decisions))
    edit = Button("Make a lesson of this hand", partial(_edit_lesson, opened, decisions))
    return [
        all_hands_switch(opened.visit, "All cards face up"),
        *([] if game_on_the_table(opened) else [opened.seat_choice("Review for")]),
        Buttons([board, edit]),
        who_is_playing(opened, at),
        hand_sharing(opened, opened.record, at, save),
        Fold("How grades are given", [Text(grades.GRADES_EXPLAINED)]),
        *file_notes(opened),
    ]


def _lesson_file(opened: OpenedHands, decisions: list[Decision]) -> str:
    notes = {each.at: (each.best, each.better) for each in decisions if each.better}
    return lesson_from(opened.hand, opened.seat, notes)


def _save_lesson(opened: OpenedHands, decisions: list[Decision]) -> None:
    opened.visit.send_file("euchre-lesson.yaml", _lesson_file(opened, decisions))


def _edit_lesson(opened: OpenedHands, decisions: list[Decision]) -> None:
    """It has no id, so its file is named after whatever title it is given."""
    script = script_in(_lesson_file(opened, decisions).encode(), "This hand")
    begin_draft(opened.visit, without(script, "id"))


def _way_out(opened: OpenedHands) -> list[Button]:
    if opened.pupil:
        return [Button("Hand-in", opened.pupil.back, name="Back to the hand-in")]
    if opened.several:
        return [Button("Summary", opened.address("review", deal=None))]
    saved = game_on_the_table(opened)
    if saved and saved.game.over:
        return [Button("Whole game", address("review", game=saved.id))]
    return [Button("My game", address("play"), name="Back to my game")] if saved else []


def _after_the_hand(opened: OpenedHands) -> Button:
    if opened.deal + 1 < len(opened.records):
        onward = Button("Next hand", opened.address("review", deal=opened.deal + 2))
    else:
        onward = next(iter(_way_out(opened)), Button("Play a game", a_game(opened.visit)))
    return replace(onward, action="next", primary=True)
