"""The kinds of error that keep costing the learner points, in their latest games."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ...coach.standard import Slip
from .form import latest_grades
from .leak_kinds import LEAK_KINDS, LeakKind
from .progress import Moment, Progress

NAMED = 3
FEWEST_GAMES = 5
"""No leak is named before so many are graded."""
_SEEN_IN = 3
"""Games. One bad hand, or one bad evening, is no habit."""
_LEAST_LOST = 150
"""Hundredths of a point, in all."""
_CLEAN_GAMES, _BY_CHANCE = 5, 0.05
"""A leak is mended after at least so many games without it, if that is so unlikely at its rate."""


class Occurrence(NamedTuple):
    age: int
    """How many graded games have come since."""
    game: str
    at: Moment
    slip: Slip


class Leak(NamedTuple):
    kind: str
    games: int
    """How many were looked through."""
    occurrences: tuple[Occurrence, ...]
    """Newest game first."""

    @property
    def about(self) -> LeakKind:
        return LEAK_KINDS[self.kind]

    @property
    def lost(self) -> int:
        return sum(each.slip.lost for each in self.occurrences)

    @property
    def a_game(self) -> float:
        """In points."""
        return self.lost / 100 / self.games

    @property
    def words(self) -> str:
        return f"{self.about.words}: about {self.a_game:.1f} points a game."

    @property
    def seen_in(self) -> int:
        return len({each.game for each in self.occurrences})

    @property
    def clean_games(self) -> int:
        return self.occurrences[0].age

    @property
    def is_mended(self) -> bool:
        rate = self.seen_in / (self.games - self.clean_games + 1)
        return self.clean_games >= _CLEAN_GAMES and (1 - rate) ** self.clean_games < _BY_CHANCE


class Leaks(NamedTuple):
    games: int
    costliest: list[Leak]
    mended: list[Leak]

    @property
    def games_needed(self) -> int:
        return max(FEWEST_GAMES - self.games, 0)


def leaks_of(progress: Progress) -> Leaks:
    games = latest_grades(progress)
    occurrences = defaultdict[str, list[Occurrence]](list)
    for age, (game_id, graded) in enumerate(games.items()):
        for slip in graded.slips:
            occurrences[slip.kind].append(Occurrence(age, game_id, graded.at, slip))
    found = [Leak(kind, len(games), tuple(seen)) for kind, seen in occurrences.items()]
    shown = sorted(filter(_is_a_habit, found), key=lambda leak: (-leak.lost, leak.kind))
    still_open = [leak for leak in shown if not leak.is_mended]
    return Leaks(len(games), still_open[:NAMED], [leak for leak in shown if leak.is_mended])


def _is_a_habit(leak: Leak) -> bool:
    enough = leak.games >= FEWEST_GAMES and leak.seen_in >= _SEEN_IN and leak.lost >= _LEAST_LOST
    return enough and leak.kind in LEAK_KINDS
