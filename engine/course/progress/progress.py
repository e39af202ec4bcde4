"""A learner's progress, as a value that merges.

Merging is commutative, associative and idempotent. So it does not matter in what order, or how
often, the changes from two tabs, two devices or a saved file are put together.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from ...coach.standard import Slip, Standard
from ...errors import UnreadableError
from ...game import Game
from ...records.links import from_link, to_link
from ...seats import SEATS, Seat
from .daily import Days, first_try, without_old_cards
from .rating import Tries, joined_tries, thinned_tries

ANSWERS_KEPT = 300
"""For each skill."""
GAMES_KEPT = 2000
RECORDS_KEPT = 500
SLIPS_KEPT = 100
"""Games."""
REVIEWS_A_DAY = 10
MOST_STARS = 3

Moment = int
"""Milliseconds since 1970."""
LAST_MOMENT = 10**13


class Bookmark(NamedTuple):
    at: Moment
    step: int


class Placement(NamedTuple):
    at: Moment
    course: str
    """Where the learner should start."""


class Route(NamedTuple):
    at: Moment
    path: str
    """The id of the path that the learner chose. Empty once they have left it."""


class Answer(NamedTuple):
    at: Moment
    difficulty: int
    right: bool


class PastGame(NamedTuple):
    at: Moment
    level: str
    seat: Seat
    ours: int
    theirs: int
    link: str
    """Every hand of the game, as links with spaces between. Empty once thinned out."""
    bots: str = ""
    """Each change of bots, as in `0.3.club.timid`. Empty if all three played at `level`."""
    helped: str = ""
    """The moves that were not the learner's alone. See `coach.helped`."""

    @property
    def won(self) -> bool:
        return self.ours > self.theirs

    @property
    def drawn(self) -> bool:
        return self.ours == self.theirs

    @classmethod
    def of(
        cls, game: Game, level: str, seat: Seat, at: Moment, bots: str = "", helped: str = ""
    ) -> PastGame:
        score, link = game.hand.score_after, " ".join(map(to_link, game.hands))
        ours, theirs = score.of(seat.side), score.of(seat.side.other)
        return cls(at, level, seat, ours, theirs, link, bots, helped)

    def opened(self) -> Game:
        """The game itself. Raises `UnreadableError` if it was thinned out or is damaged."""
        if not self.link:
            raise UnreadableError(f"Only your last {RECORDS_KEPT} games are kept card by card.")
        try:
            hands = tuple(map(from_link, self.link.split(" ")))
        except UnreadableError:
            hands = ()
        if not hands or not all(hand.over and len(hand.dealt) == len(SEATS) for hand in hands):
            raise UnreadableError("The record of this game is damaged, so it cannot be opened.")
        return Game(hands)


class GameAccuracy(NamedTuple):
    """Per cent, for a reviewed game. A part with no decision in it has none."""

    at: Moment
    overall: int
    bidding: int | None
    play: int | None


class GradedGame(NamedTuple):
    """The learner's own decisions in a past game."""

    at: Moment
    """That of the game, so that every tab which grades it writes the same."""
    real: int
    lost: int
    slips: tuple[Slip, ...]
    """Empty once thinned out."""

    @property
    def standard(self) -> Standard:
        return Standard(self.real, self.lost)


class Memory(NamedTuple):
    """All that spaced repetition needs to know of a question, however often it was asked."""

    at: Moment
    """When it was last answered."""
    wait: int
    """Minutes from then until it is due."""
    stability: float
    difficulty: float

    @property
    def due(self) -> Moment:
        return self.at + self.wait * 60_000


_Entry = TypeVar("_Entry", Bookmark, Placement, PastGame, GameAccuracy, GradedGame, Memory)
_Value = TypeVar("_Value")


@dataclass(frozen=True, kw_only=True)
class Progress:
    """All that a learner has done, or one small change to it. `Progress()` is a fresh start."""

    done: frozenset[str] = frozenset()
    """The ids of the lessons finished."""
    stars: Mapping[str, int] = field(default_factory=dict)
    """By lesson id: the most that it has earned. `stars.stars_of` also knows of older lessons."""
    route: Route | None = None
    bookmarks: Mapping[str, Bookmark] = field(default_factory=dict)
    """By lesson id: the step last seen."""
    placement: Placement | None = None
    answers: Mapping[str, tuple[Answer, ...]] = field(default_factory=dict)
    """By skill, oldest first."""
    tries: Tries = ()
    """At the bank's positions. The rating follows from them."""
    streak: int = 0
    """The longest."""
    games: Mapping[str, PastGame] = field(default_factory=dict)
    daily: Days = field(default_factory=dict)
    accuracy: Mapping[str, GameAccuracy] = field(default_factory=dict)
    """By game id, once the learner has opened its review."""
    graded: Mapping[str, GradedGame] = field(default_factory=dict)
    """By game id."""
    reviews: Mapping[str, Memory] = field(default_factory=dict)
    """By the key of a question that was once missed."""
    reviewed: frozenset[Moment] = frozenset()
    """When reviews were answered."""

    def merge(self, other: Progress) -> Progress:
        """Everything in both. Where they differ about one thing, the later word stands.

        Only at a day's deals is it the first try that stands.
        """
        placements = [placement for placement in (self.placement, other.placement) if placement]
        return Progress(
            done=self.done | other.done,
            stars=_joined(self.stars, other.stars, max),
            route=max(filter(None, (self.route, other.route)), default=None),
            bookmarks=_joined(self.bookmarks, other.bookmarks, _later),
            placement=max(placements, default=None),
            answers=_joined(self.answers, other.answers, _in_order),
            tries=joined_tries(self.tries, other.tries),
            streak=max(self.streak, other.streak),
            games=_joined(self.games, other.games, _later),
            daily=_joined(self.daily, other.daily, first_try),
            accuracy=_joined(self.accuracy, other.accuracy, _later),
            graded=_joined(self.graded, other.graded, _later),
            reviews=_joined(self.reviews, other.reviews, _later),
            reviewed=self.reviewed | other.reviewed,
        )

    def beyond(self, known: Progress) -> Progress:
        """Only what merging this would add to `known`: nothing, for a file loaded twice."""
        both = self.merge(known)
        answers = {
            skill: tuple(sorted(set(answers) - set(known.answers.get(skill, ()))))
            for skill, answers in self.answers.items()
        }
        return Progress(
            done=self.done - known.done,
            stars=_changed(both.stars, known.stars),
            route=both.route if both.route != known.route else None,
            bookmarks=_changed(both.bookmarks, known.bookmarks),
            placement=both.placement if both.placement != known.placement else None,
            answers={skill: new for skill, new in answers.items() if new},
            tries=tuple(sorted(set(self.tries) - set(known.tries))),
            streak=self.streak if self.streak > known.streak else 0,
            games=_changed(both.games, known.games),
            daily=_changed(both.daily, known.daily),
            accuracy=_changed(both.accuracy, known.accuracy),
            graded=_changed(both.graded, known.graded),
            reviews=_changed(both.reviews, known.reviews),
            reviewed=self.reviewed - known.reviewed,
        )

    def thinned(self) -> Progress:
        """Without the oldest answers and games. Lessons and reviews are never thinned."""
        whole = _newest(self.games, RECORDS_KEPT)
        with_slips = _newest(self.graded, SLIPS_KEPT)
        return replace(
            self,
            answers={skill: answers[-ANSWERS_KEPT:] for skill, answers in self.answers.items()},
            tries=thinned_tries(self.tries),
            games={
                id: game if id in whole else game._replace(link="", bots="", helped="")
                for id, game in _newest(self.games, GAMES_KEPT).items()
            },
            daily=without_old_cards(self.daily),
            accuracy=_newest(self.accuracy, GAMES_KEPT),
            graded={
                id: game if id in with_slips else game._replace(slips=())
                for id, game in _newest(self.graded, GAMES_KEPT).items()
            },
            reviewed=frozenset(heapq.nlargest(REVIEWS_A_DAY, self.reviewed)),
        )

    def recent_games(self, count: int) -> list[tuple[str, PastGame]]:
        """Games with their ids, newest first."""
        return list(_newest(self.games, count).items())


def merged(pieces: Iterable[Progress]) -> Progress:
    """Many pieces as one. They are merged in pairs, so that a large one is seldom copied."""
    parts = list(pieces) or [Progress()]
    while len(parts) > 1:
        pairs = [one.merge(two) for one, two in zip(parts[::2], parts[1::2], strict=False)]
        parts = pairs + parts[2 * len(pairs) :]
    return parts[0]


def _joined(
    one: Mapping[str, _Value], two: Mapping[str, _Value], join: Callable[[_Value, _Value], _Value]
) -> Mapping[str, _Value]:
    small, large = sorted((one, two), key=len)
    if not small:
        return large
    joined = dict(large)
    for key, value in small.items():
        joined[key] = join(large[key], value) if key in large else value
    return joined


def _changed(now: Mapping[str, _Value], before: Mapping[str, _Value]) -> dict[str, _Value]:
    return {key: entry for key, entry in now.items() if entry != before.get(key)}


def _later(one: _Entry, two: _Entry) -> _Entry:
    """The later entry. The other fields break a tie, so that both sides choose alike."""
    return max(one, two, key=lambda entry: [-1 if part is None else part for part in entry])


def _in_order(one: tuple[Answer, ...], two: tuple[Answer, ...]) -> tuple[Answer, ...]:
    return tuple(dict.fromkeys(sorted(one + two)))


def _newest(entries: Mapping[str, _Entry], count: int) -> dict[str, _Entry]:
    return dict(heapq.nlargest(count, entries.items(), key=lambda item: (item[1].at, item[0])))
