"""A whole game's review: how its chances ran, how well it was played, and what cost most."""

from euchre_tutor.engine.coach.review import Decision, Grade
from euchre_tutor.engine.coach.summary import (
    Accuracy,
    Summary,
    chances_of_winning,
    is_one_game,
    summarise,
)
from euchre_tutor.engine.coach.turns import known_seats
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Side
from euchre_tutor.ui.parts import grades as words
from euchre_tutor.ui.parts import sharing
from euchre_tutor.ui.parts.blocks import (
    Bar,
    Bars,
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
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.review.decision import retry_address
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.results import drill_mistakes, is_own_game, record_accuracy


def summary_screen(study: Study, grading: Grading) -> Screen:
    deals = range(len(study.records))
    top: list[Block] = [Heading("Game review", _result(study))]
    if not is_own_game(study):
        top.append(study.seat_choice("Review for"))
    if not grading.ready(deals):
        waiting = [*top, *_chart(study), grading.meter(deals)]
        return Screen(waiting, then=grading.carry_on(deals), view="summary")
    reviews = [grading.decisions(deal) for deal in deals]
    summary = summarise(reviews)
    record_accuracy(study, summary)
    drilled = drill_mistakes(study, (decision for review in reviews for decision in review))
    hands = [_hand_tile(study, deal, review) for deal, review in enumerate(reviews)]
    blocks = [
        *top,
        Row([*_chart(study), Section("Accuracy", _accuracy(summary))]),
        Section("The costliest decisions", [*_costliest(study, summary), *drilled]),
        Section("Hand by hand", [Tiles(hands)]),
        Section(sharing.LABEL, sharing.game_sharing(study)),
        *sharing.file_notes(study),
    ]
    footer = [Button("Try again", retry_address(study, *first)) for first in grading.faults()[:1]]
    start = study.address("review", deal=1)
    footer.append(Button("Go through the hands", start, action="next", primary=True))
    return Screen(blocks, footer=footer, view="summary")


def _result(study: Study) -> str:
    last, us = study.records[-1], study.seat.side
    if not is_one_game(study.records):
        return f"{len(study.records)} separate hands."
    score = f"{last.score_after.of(us)} to {last.score_after.of(us.other)}"
    side = " and ".join(study.names.get(s, s.word) for s in (study.seat, study.seat.partner))
    side = "You" if is_own_game(study) else side
    if last.game_winner is None:
        return f"{side} stood at {score} when the record stopped."
    return f"{side} {'won' if last.game_winner is us else 'lost'}, {score}."


def _chart(study: Study) -> list[Block]:
    if not is_one_game(study.records):
        return []
    chances = chances_of_winning(study.records, study.seat.side)
    ticks = ["Start", *map(str, range(1, len(chances)))]
    chart = Chart("After each hand, between equal players", ticks, {"Chance of winning": chances})
    return [Section("Chance of winning", [chart])]


def _accuracy(summary: Summary) -> list[Block]:
    def bar(label: str, accuracy: Accuracy) -> Bar:
        if accuracy.percent is None:
            return Bar(label, 0, "nothing to grade")
        figures = f"{accuracy.percent:.0f}% ({accuracy.good} of {accuracy.graded})"
        return Bar(label, accuracy.percent, figures, "right")

    bars = [bar("Bidding", summary.bidding), bar("Play", summary.play)]
    shares = Bars("The share of decisions that were good", bars, high=100)
    return [shares, Text(words.GRADES_EXPLAINED, "quiet")]


def _costliest(study: Study, summary: Summary) -> list[Block]:
    if not summary.costliest:
        said = "Every decision was good." if summary.overall.graded else "There are none to grade."
        return [Text(said, "right" if summary.overall.graded else "plain")]
    blocks: list[Block] = []
    for deal, decision in summary.costliest:
        to = study.address("review", deal=deal + 1, at=decision.at)
        tile = words.decision_tile(decision, to, f"Hand {deal + 1} · ")
        blocks.append(Tiles([tile, *lesson_button(decision.topic)]))
    return blocks


def _hand_tile(study: Study, deal: int, decisions: list[Decision]) -> Button:
    hand = study.records[deal]
    worst = max(decisions, key=lambda each: list(Grade).index(each.grade), default=None)
    good, graded = Accuracy.of(decisions)
    grades = f"{good} of {graded} good" if graded else "Nothing to grade"
    return Button(
        f"Hand {deal + 1}: {_points(hand, study.seat.side)}",
        study.address("review", deal=deal + 1),
        detail=grades if study.seat in known_seats(hand) else "Cards not known",
        badge=words.BADGES[worst.grade] if worst else "–",
        tone=words.tone_of(worst.grade) if worst and worst.grade is not Grade.GOOD else "plain",
    )


def _points(hand: Hand, us: Side) -> str:
    if hand.points is None:
        return "unfinished"
    net = hand.points.net(us)
    return f"{'we' if net > 0 else 'they'} scored {abs(net)}" if net else "no score"
