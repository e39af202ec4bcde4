"""A whole game's review: how its chances ran, how well it was played, and what cost most."""

from euchre_tutor.engine.coach.review import Grade
from euchre_tutor.engine.coach.summary import (
    Accuracy,
    Summary,
    chances_of_winning,
    is_one_game,
    summarise,
)
from euchre_tutor.engine.coach.turns import known_seats
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Side
from euchre_tutor.ui.parts import grades, sharing
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Chart,
    Heading,
    Row,
    Section,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.supposing import who_is_playing
from euchre_tutor.ui.review.decision import retry_address
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.regrading import in_the_grades
from euchre_tutor.ui.review.results import Results, is_own_game
from euchre_tutor.ui.review.skill import help_in, luck_section, standard_section


def summary_screen(opened: OpenedHands, grading: Grading) -> Screen:
    deals = range(len(opened.records))
    top: list[Block] = [Heading("Game review", _result(opened))]
    if not is_own_game(opened):
        top.append(opened.seat_choice("Review for"))
    hands = Section("Hand by hand", [Tiles([_hand_tile(opened, grading, deal) for deal in deals])])
    start = opened.address("review", deal=1)
    go_through = Button("Go through the hands", start, action="next", primary=True)
    if not grading.ready(deals):
        waiting = [*top, grading.meter(deals), hands, *_chart(opened), who_is_playing(opened)]
        return Screen(waiting, footer=[go_through], view="summary")
    reviews = [grading.decisions(deal) for deal in deals]
    summary = summarise(reviews, help_in(opened))
    results = Results(opened, grading, deals, summary)
    blocks = [
        *top,
        *in_the_grades(opened, grading, deals),
        Row([standard_section(opened, reviews, summary), *luck_section(opened, reviews)]),
        Section("The costliest decisions", [*_costliest(opened, summary), *results.blocks()]),
        *_chart(opened),
        hands,
        who_is_playing(opened),
        Section(sharing.LABEL, sharing.game_sharing(opened)),
        *sharing.file_notes(opened),
    ]
    again = [Button("Try again", retry_address(opened, *it)) for it in grading.faults(deals)[:1]]
    return Screen(blocks, footer=[*again, go_through], then=results.keeping(), view="summary")


def _result(opened: OpenedHands) -> str:
    last, us = opened.records[-1], opened.seat.side
    if not is_one_game(opened.records):
        return f"{len(opened.records)} separate hands."
    score = f"{last.score_after.of(us)} to {last.score_after.of(us.other)}"
    side = " and ".join(opened.names[s] for s in (opened.seat, opened.seat.partner))
    side = "You" if is_own_game(opened) else side
    if not Game(opened.records).over:
        return f"{side} stood at {score} when the record stopped."
    lead = last.score_after.net(us)
    return f"{side} {'won' if lead > 0 else 'lost' if lead else 'drew'}, {score}."


def _chart(opened: OpenedHands) -> list[Block]:
    hands = opened.records
    if not is_one_game(hands) or not (chances := chances_of_winning(hands, opened.seat.side)):
        return []
    ticks = ["Start", *map(str, range(1, len(chances)))]
    draws = ". A draw counts as half" if opened.records[0].rules.deals else ""
    chart = Chart(
        f"After each hand, between equal players{draws}", ticks, {"Chance of winning": chances}
    )
    return [Section("Chance of winning", [chart])]


def _costliest(opened: OpenedHands, summary: Summary) -> list[Block]:
    if not summary.costliest:
        said = "Every decision was good." if summary.overall.graded else "There are none to grade."
        return [Text(said, "right" if summary.overall.graded else "plain")]
    blocks: list[Block] = []
    for deal, decision in summary.costliest:
        to = opened.address("review", deal=deal + 1, at=decision.at)
        tile = grades.decision_tile(decision, to, f"Hand {deal + 1} · ")
        blocks.append(Tiles([tile, *lesson_button(opened.visit, decision.topic)]))
    return blocks


def _hand_tile(opened: OpenedHands, grading: Grading, deal: int) -> Button:
    hand, decisions = opened.records[deal], grading.decisions(deal)
    label = f"Hand {deal + 1}: {_points(hand, opened.seat.side)}"
    to = opened.address("review", deal=deal + 1)
    if not grading.ready([deal]):
        return Button(label, to, detail="Waiting for the coach", badge="…")
    worst = max(decisions, key=lambda each: list(Grade).index(each.grade), default=None)
    good, graded = Accuracy.of(decisions)
    count = f"{good} of {graded} good" if graded else "Nothing to grade"
    return Button(
        label,
        to,
        detail=count if opened.seat in known_seats(hand) else "Cards not known",
        badge=grades.BADGES[worst.grade] if worst else "–",
        tone=grades.tone_of(worst.grade) if worst and worst.grade is not Grade.GOOD else "plain",
    )


def _points(hand: Hand, us: Side) -> str:
    if hand.points is None:
        return "unfinished"
    net = hand.points.net(us)
    return f"{'we' if net > 0 else 'they'} scored {abs(net)}" if net else "no score"
