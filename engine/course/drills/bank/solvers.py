"""Simulated players of graded strength, and the rating that a position earns against them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from math import exp
from random import Random
from typing import NamedTuple

from ....actions import Action
from ....bots import beginner, club
from ....bots.learnt.choice import ratings_of
from ....bots.learnt.replay import replay
from ....view import View
from ..ratings import HIGHEST, LOWEST, STEP

_BEGINNERS_TRIES = 12


class Opinions(NamedTuple):
    """What the three bots make of a position."""

    policy: dict[Action, float]
    """In points, below its favourite."""
    club: Action
    beginner: Counter[Action]

    @classmethod
    def of(cls, view: View) -> Opinions:
        rolls = Random(0)
        tries = Counter(beginner.choose(view, rolls) for _ in range(_BEGINNERS_TRIES))
        return cls(ratings_of(view, replay(view).table), club.choose(view, rolls), tries)


class Solver(NamedTuple):
    """A player who sees the policy's ratings through a haze, and leans to a bot's habits."""

    rating: int
    haze: float
    """About how far, in points, it misjudges a move."""
    beginners_pull: float
    """The points that it adds to the `beginner` bot's move."""
    clubs_pull: float

    def chances(self, opinions: Opinions) -> dict[Action, float]:
        chances = dict.fromkeys(opinions.policy, 0.0)
        for habit, tries in opinions.beginner.items():
            worth = dict(opinions.policy)
            worth[habit] += self.beginners_pull
            worth[opinions.club] += self.clubs_pull
            liking = {move: exp(points / self.haze) for move, points in worth.items()}
            for move in chances:
                chances[move] += liking[move] / sum(liking.values()) * tries / _BEGINNERS_TRIES
        return chances

    def solves(self, opinions: Opinions, answers: Collection[Action]) -> float:
        """How often."""
        return sum(chance for move, chance in self.chances(opinions).items() if move in answers)

    def choose(self, view: View, rng: Random) -> Action:
        chances = self.chances(Opinions.of(view))
        return rng.choices([*chances], [*chances.values()])[0]


SOLVERS = (
    Solver(600, 2.5, 1.5, 0.0),
    Solver(900, 1.1, 1.1, 0.0),
    Solver(1200, 0.55, 0.75, 0.2),
    Solver(1500, 0.3, 0.4, 0.3),
    Solver(1800, 0.17, 0.18, 0.33),
    Solver(2100, 0.1, 0.06, 0.28),
    Solver(2400, 0.06, 0.0, 0.2),
)
"""Weakest first."""


def expected(player: float, position: float) -> float:
    """How often a player solves a position, by the logistic curve of Elo and Glicko."""
    return float(1 / (1 + 10 ** ((position - player) / 400)))


def rating_of(opinions: Opinions, answers: Collection[Action]) -> int:
    """The likeliest rating: that at which the solvers are expected to do as well as they do."""
    solved = sum(solver.solves(opinions, answers) for solver in SOLVERS)
    return min(
        range(LOWEST, HIGHEST + 1, STEP),
        key=lambda rating: abs(sum(expected(it.rating, rating) for it in SOLVERS) - solved),
    )
