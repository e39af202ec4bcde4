"""The days whose deals have been played, as a part of progress."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

DAYS_WITH_CARDS = 365
_LEVEL = 4
_POINTS = re.compile(r"[0-8]{8}")
_GAME = re.compile(r"daily([0-9]{8})[0-9a-f]{6}")


class DailyResult(NamedTuple):
    at: int
    """When the last deal was finished."""
    points: str
    """A digit for each deal: what it was worth to the learner's side, plus 4."""
    coach: str = ""
    """The same for the coach. Empty until it has played them all."""
    mark: str = ""
    """What tells this try from another in the id of its past game. Empty once thinned out."""
    coach_plays: str = ""
    """The coach's hands, as `write_plays` has them. Empty once thinned out."""

    def game_id(self, day: date) -> str:
        """That of the learner's own hands, among the past games."""
        return f"daily{day.isoformat().replace('-', '')}{self.mark}"


Days = Mapping[str, DailyResult]
"""By date, as in `2027-01-31`."""


def day_of_game(game_id: str) -> date | None:
    """None for a past game that was no daily."""
    found = _GAME.fullmatch(game_id)
    try:
        return date.fromisoformat(found[1]) if found else None
    except ValueError:
        return None


def as_digits(points: Iterable[int]) -> str:
    return "".join(str(each + _LEVEL) for each in points)


def from_digits(digits: str) -> list[int]:
    return [int(digit) - _LEVEL for digit in digits]


def are_digits(value: object) -> bool:
    return isinstance(value, str) and bool(_POINTS.fullmatch(value))


def is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def first_try(one: DailyResult, two: DailyResult) -> DailyResult:
    """The earlier. Of two notes of one try, the one that tells more."""

    def order(it: DailyResult) -> tuple[object, ...]:
        return (it.at, it.points, not it.coach, it.coach, not it.mark, not it.coach_plays, it)

    return min(one, two, key=order)


def without_old_cards(days: Days) -> Days:
    """Of all but those played last, only the points are kept."""
    whole = set(heapq.nlargest(DAYS_WITH_CARDS, days, key=lambda day: (days[day].at, day)))
    return {day: it if day in whole else DailyResult(*it[:3]) for day, it in days.items()}


def run_of_days(days: Days, today: date) -> int:
    """The dates in a row that are played, up to today. A today not yet played ends no run."""
    last = today.toordinal() - (today.isoformat() not in days)
    first = last
    while first > 0 and date.fromordinal(first).isoformat() in days:
        first -= 1
    return last - first
