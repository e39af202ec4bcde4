"""One hand's review: its grades at a glance, and the hand step by step."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.coach import luck
from euchre_tutor.engine.coach.review import Decision, Grade
from euchre_tutor.engine.coach.summary import Accuracy
from euchre_tutor.engine.coach.turns import discard_is_guessed, in_hindsight, known_seats
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.course.lessons.export import lesson_from
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.ui.parts import grades as words
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Switch, Text, Tiles
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.sharing import file_notes, hand_sharing
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.parts.table.words import deal_said, move_said
from euchre_tutor.ui.review.decision import judged, marked, retry_address, what_if
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.results import drill_mistakes, game_on_the_table
from euchre_tutor.ui.runtime.addresses import address


def table_at(study: Study, grading: Grading, at: int) -> Table:
    face_up = frozenset(SEATS if grading.all_face_up else ())
    hand = in_hindsight(study.hand, at)
    return Table(hand, study.seat, face_up=face_up, names=study.names, linger=True)


def overview_screen(study: Study, grading: Grading) -> Screen:
    table, this_hand = table_at(study, grading, 0), [study.deal]
    if not grading.ready(this_hand):
        waiting = [Heading(_title(study)), grading.meter(this_hand)]
        return Screen(waiting, table=table, then=grading.carry_on(this_hand))
    decisions = grading.decisions(study.deal)
    good, graded = Accuracy.of(decisions)
    faults = [decision for decision in decisions if decision.grade is not Grade.GOOD]
    tiles = [
        words.decision_tile(decision, study.address("review", at=decision.at))
        for decision in sorted(decisions, key=lambda each: each.grade is Grade.GOOD)
    ]
    blocks = [
        Heading(_title(study), f"{good} of {graded} good" if graded else ""),
        *_verdict(study, decisions),
        Tiles(tiles),
        *_what_was_not_graded(study, decisions),
        *_open_card_play(study),
        *drill_mistakes(study, decisions),
        *_extras(study, grading, None),
    ]
    footer = _way_out(study)
    if faults:
        footer.append(Button("Try again", retry_address(study, study.deal, faults[0])))
    first = study.address("review", at=_next_stop(study, grading, -1))
    footer.append(Button("Step through", first, action="next", primary=True, key="ArrowRight"))
    return Screen(blocks, table=table, footer=footer, view=f"{study.deal} overview")


def step_screen(study: Study, grading: Grading, at: int) -> Screen:
    table, last = table_at(study, grading, at), len(study.hand.actions)
    said = study.comment_after(at)
    if decision := grading.decision(study.deal, at):
        asked: list[Block] = study.visit.kept("what if", study.visit.arrivals, list)
        said += [*asked, *judged(study, decision)]
        table = replace(marked(table, decision), on_tap=partial(what_if, decision, asked))
    elif at == last:
        said += _ending(study, grading.decisions(study.deal))
    else:
        said.insert(0, Text(_last_move(study, table, at)))
    blocks = [Heading(_title(study), f"Move {at} of {last}"), *said, *_extras(study, grading, at)]
    back = study.address("review", at=at - 1 if at else None)
    footer = [
        Button("Grades", study.address("review"), name="All the grades for this hand"),
        Button("‹", back, name="Back a move", key="ArrowLeft"),
    ]
    if at < last:
        stop = _next_stop(study, grading, at)
        label = "To the end" if stop == last else "Next decision"
        label = label if stop == last or grading.decision(study.deal, stop) else "Next comment"
        footer += [
            Button("›", study.address("review", at=at + 1), name="On a move", key="ArrowRight"),
            Button(label, study.address("review", at=stop), action="next", primary=True),
        ]
    else:
        footer.append(_after_the_hand(study))
    return Screen(blocks, table=table, footer=footer, view=f"{study.deal} {at}")


def _title(study: Study) -> str:
    return f"Review of hand {study.deal + 1}" if study.several else "Review"


def _next_stop(study: Study, grading: Grading, at: int) -> int:
    """The next decision or comment, or else the end."""
    last = len(study.hand.actions)
    comments = (index + 1 for deal, index in study.margins.comments if deal == study.deal)
    stops = (*comments, *(turn.at for turn in grading.turns(study.deal)))
    return min((stop for stop in stops if at < stop <= last), default=last)


def _last_move(study: Study, table: Table, at: int) -> str:
    if at == 0:
        return deal_said(table, study.hand)
    return move_said(table, study.hand.prefix(at - 1), study.hand.prefix(at)) or "Bidding opens."


def _ending(study: Study, decisions: list[Decision]) -> list[Block]:
    if not study.hand.over:
        return [Text("The record stops here.")]
    scored = Text(why_it_scored(study.hand, study.seat))
    return [scored, *_verdict(study, decisions), *_open_card_play(study)]


def _verdict(study: Study, decisions: list[Decision]) -> list[Block]:
    said = luck.verdict(study.hand, study.seat, decisions)
    if said is None:
        return []
    lesson = lesson_button(luck.LESSON) if said.is_about_luck else []
    return [Text(f"**{said.fortune}.** {said.text}"), *lesson]


def _open_card_play(study: Study) -> list[Block]:
    said = luck.open_card_words(study.hand, study.seat.side)
    return [Text(said, "quiet")] if said else []


def _what_was_not_graded(study: Study, decisions: list[Decision]) -> list[Block]:
    hand, seat = study.hand, study.seat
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
    if seat is hand.dealer and hand.held(seat) is None:
        return [Text("The record leaves the discard out, so only the bid is graded.", "quiet")]
    return [] if decisions else [Text("This seat had no choice to make in this hand.")]


def _extras(study: Study, grading: Grading, at: int | None) -> list[Block]:
    turn_over = partial(setattr, grading, "all_face_up")
    board = Button("Open on the analysis board", study.address("analyze", at=at or 0))
    save = Button("Save as a lesson", partial(_save_lesson, study, grading.decisions(study.deal)))
    return [
        Switch("All cards face up", grading.all_face_up, turn_over),
        *([] if game_on_the_table(study) else [study.seat_choice("Review for")]),
        Buttons([board]),
        hand_sharing(study, study.record, at, save),
        Fold("How grades are given", [Text(words.GRADES_EXPLAINED)]),
        *file_notes(study),
    ]


def _save_lesson(study: Study, decisions: list[Decision]) -> None:
    notes = {each.at: (each.best, each.better) for each in decisions if each.better}
    study.visit.download("euchre-lesson.yaml", lesson_from(study.hand, study.seat, notes))


def _way_out(study: Study) -> list[Button]:
    if study.several:
        return [Button("Summary", study.address("review", deal=None))]
    saved = game_on_the_table(study)
    if saved and saved.game.winner:
        return [Button("Whole game", address("review", game=saved.id))]
    return [Button("My game", address("play"), name="Back to my game")] if saved else []


def _after_the_hand(study: Study) -> Button:
    if study.deal + 1 < len(study.records):
        onward = Button("Next hand", study.address("review", deal=study.deal + 2))
    else:
        onward = next(iter(_way_out(study)), Button("Play a game", address("play")))
    return replace(onward, action="next", primary=True)
