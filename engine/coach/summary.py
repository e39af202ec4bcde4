"""A reviewed game in short: how its chances ran, how well it was played, and what cost most."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..bots.winning import chance_of_most_points, win_chance
from ..game import next_dealer
from ..hand import Hand
from ..seats import NIL, Side
from .helped import Help
from .review import Decision, Grade
from .scorecards import game_scorecard
from .standard import Scorecard

COSTLIEST = 3


class Accuracy(NamedTuple):
    good: int
    graded: int

    @classmethod
    def of(cls, decisions: Iterable[Decision]) -> Accuracy:
        grades = [decision.grade for decision in decisions]
        return cls(grades.count(Grade.GOOD), len(grades))

    @property
    def percent(self) -> float | None:
        """The share of decisions that were good; None if there was nothing to decide."""
        return 100 * self.good / self.graded if self.graded else None


class Costly(NamedTuple):
    hand: int
    """An index into the game's hands."""
    decision: Decision


@dataclass(frozen=True)
class Summary:
    overall: Accuracy
    bidding: Accuracy
    play: Accuracy
    costliest: tuple[Costly, ...]
    scorecard: Scorecard
    """Only this allows for help."""


def summarise(reviews: Sequence[Sequence[Decision]], helped: Sequence[Help] = ()) -> Summary:
    """`reviews` has one seat's decisions for each hand of a game."""
    placed = [Costly(hand, d) for hand, decisions in enumerate(reviews) for d in decisions]
    decisions = [decision for _, decision in placed]
    faults = [costly for costly in placed if costly.decision.grade is not Grade.GOOD]
    return Summary(
        overall=Accuracy.of(decisions),
        bidding=Accuracy.of(decision for decision in decisions if decision.is_bid),
        play=Accuracy.of(decision for decision in decisions if not decision.is_bid),
        costliest=tuple(sorted(faults, key=lambda costly: -costly.decision.lost)[:COSTLIEST]),
        scorecard=game_scorecard(reviews, helped),
    )


def is_one_game(hands: Sequence[Hand]) -> bool:
    """Does each hand start from the score that the one before it left?"""
    return all(a.rules == b.rules and a.score_after == b.score for a, b in pairwise(hands))


def chances_of_winning(hands: Sequence[Hand], side: Side) -> list[float]:
    """A side's chance before each hand of a game, and after the last if that was finished.

    In a game of a fixed number of deals a draw counts as half. There are no chances at all if the
    record does not run from that game's first deal, since the deals to come cannot be counted.
    """
    stages = [(hand.rules, hand.score, hand.dealer) for hand in hands]
    if (last := hands[-1]).over:
        stages.append((last.rules, last.score_after, next_dealer(last)))
    if not last.rules.deals:
        return [win_chance(*stage, side) for stage in stages]
    played = [*accumulate((hand.over and hand.maker is not None for hand in hands), initial=0)]
    if hands[0].score != NIL or played[-1] > last.rules.deals:
        return []
    return [
        chance_of_most_points(rules, score.net(side), rules.deals - done, dealer.side is side)
        for (rules, score, dealer), done in zip(stages, played, strict=False)
    ]
