"""The learner's rating, which is never stored: it follows from their tries at bank positions.

So it is the same whatever the order in which tabs and files were merged.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .glicko import Encounter, Rating

FIRST = Rating(1000)
"""Near the foot of the bank, so that a beginner starts with easy questions, and climbs."""
RATED_KEPT = 2000
REPEATS_KEPT = 300
REMEMBERED = 1000
"""A position is fresh unless it is among this many of the last tries."""
COUNTED = 200
"""The rating comes of this many answers. Older ones would move it by a point or two."""
QUESTION_DEVIATION = 75
"""How far a position's model-made rating is trusted."""
PROVISIONAL = 110
"""The deviation above which a rating is marked as a first guess."""
HIGHEST = 4000
FLOOR = 100
"""However many are missed."""
_DAY = 24 * 60 * 60_000
"""One rating period, while the learner is idle. Each answer is one too."""


class Try(NamedTuple):
    """An answer to a position of the bank."""

    at: int
    position: str
    skill: str
    rating: int
    """The position's, at the time. 0 if the answer does not count."""
    right: bool


Tries = tuple[Try, ...]
"""Oldest first."""


def joined_tries(one: Tries, two: Tries) -> Tries:
    return tuple(dict.fromkeys(sorted(one + two))) if one and two else one or two


def thinned_tries(tries: Tries) -> Tries:
    """Each sort has room of its own, so that repeats never push a rating out."""
    rated = [one for one in tries if one.rating][-RATED_KEPT:]
    repeats = [one for one in tries if not one.rating][-REPEATS_KEPT:]
    return tuple(sorted(rated + repeats))


def met(tries: Tries, count: int = REMEMBERED) -> frozenset[str]:
    """The positions of the last tries."""
    return frozenset([one.position for one in tries[-count:]])


def rating_of(tries: Tries, now: int | None = None) -> Rating:
    """As it stands `now`, or else just after the last answer."""
    latest = tuple(islice((one for one in reversed(tries) if one.rating), COUNTED))
    if not latest:
        return FIRST
    rating = _last(latest[::-1])
    return rating if now is None else rating.idle((now - latest[0].at) / _DAY)


def is_rated(tries: Tries) -> bool:
    return any(one.rating for one in tries)


def is_provisional(rating: Rating) -> bool:
    return rating.deviation > PROVISIONAL


def shown(rating: Rating) -> str:
    """`1520`, or `1520?` while it is provisional."""
    return f"{rating.value:.0f}{'?' * is_provisional(rating)}"


@lru_cache(maxsize=8)
def history(tries: Tries) -> list[tuple[int, Rating]]:
    """The rating after each answer that is kept, with its time."""
    course = list(_course([one for one in tries if one.rating][-RATED_KEPT:]))
    return [*course[:-1], (course[-1][0], rating_of(tries))] if course else []


@lru_cache(maxsize=1024)
def _last(rated: Tries) -> Rating:
    *_, (_, rating) = _course(rated)
    return rating


def _course(rated: Iterable[Try]) -> Iterator[tuple[int, Rating]]:
    """Two devices may each have taken one position for fresh. Only the earlier counts."""
    rating, before = FIRST, None
    places: dict[str, int] = {}
    for place, one in enumerate(rated):
        if before is not None:
            rating = rating.idle((one.at - before) / _DAY)
        if place - places.get(one.position, -COUNTED) >= COUNTED:
            rating = rating.after([Encounter(one.rating, QUESTION_DEVIATION, one.right)])
            rating = rating._replace(value=max(rating.value, FLOOR))
        places[one.position], before = place, one.at
        yield one.at, rating
