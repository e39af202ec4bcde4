"""Each thing that a learner can do, as a small `Progress` to merge into the rest."""

from __future__ import annotations

import time
from collections.abc import Iterable
from itertools import count

from ...coach.standard import Scorecard
from ...game import Game
from ...hand import Hand
from ...seats import Seat
from ..skills import Difficulty, Skill, skill_of
from .missed import Missed
from .progress import (
    LAST_MOMENT,
    Answer,
    Bookmark,
    GameAccuracy,
    GradedGame,
    Moment,
    PastGame,
    Placement,
    Progress,
    Route,
    merged,
)
from .rating import Try, met
from .schedule import remembered
from .stars import keeping_stars


def now() -> Moment:
    return time.time_ns() // 1_000_000


def stars_earned(progress: Progress, lesson_id: str, stars: int) -> Progress:
    change = Progress(done=frozenset({lesson_id}), stars={lesson_id: stars})
    return keeping_stars(progress, change)


def path_chosen(progress: Progress, path_id: str, at: Moment) -> Progress:
    """An empty id leaves the path."""
    if progress.route:
        at = min(max(at, progress.route.at + 1), LAST_MOMENT)  # the later choice must win the merge
    return Progress(route=Route(at, path_id))


def step_seen(lesson_id: str, step: int, at: Moment) -> Progress:
    """`step` is an index into the lesson's steps."""
    return Progress(bookmarks={lesson_id: Bookmark(at, step)})


def lesson_question_missed(progress: Progress, lesson_id: str, step: int, at: Moment) -> Progress:
    change = scheduled(progress, Missed.in_lesson(lesson_id, step), right=False, at=at)
    return keeping_stars(progress, change)


def answered(skill: Skill, difficulty: Difficulty, right: bool, at: Moment) -> Progress:
    return Progress(answers={skill.value: (Answer(at, difficulty.value, right),)})


def tried(
    progress: Progress, position: str, skill: Skill, rating: int, *, right: bool, at: Moment
) -> Progress:
    """An answer to a position of the bank. It counts for the rating only if that is fresh."""
    if progress.tries:
        at = min(max(at, progress.tries[-1].at + 1), LAST_MOMENT)  # whatever the clock says
    counted = 0 if position in met(progress.tries) else rating
    return Progress(tries=(Try(at, position, skill.value, counted, right),))


def scheduled(progress: Progress, missed: Missed, *, right: bool, at: Moment) -> Progress:
    """When a question comes back, after it was first missed or has been reviewed."""
    return Progress(reviews={missed.key: remembered(progress.reviews.get(missed.key), right, at)})


def reviewed(progress: Progress, missed: Missed, *, right: bool, at: Moment) -> Progress:
    """It comes back later, and counts as one of the day's reviews."""
    unused = next(moment for moment in count(at) if moment not in progress.reviewed)
    counted = Progress(reviewed=frozenset({unused}))
    return scheduled(progress, missed, right=right, at=at).merge(counted)


def placed(course: str, at: Moment) -> Progress:
    return Progress(placement=Placement(at, course))


def game_finished(
    game_id: str, game: Game, level: str, seat: Seat, at: Moment, bots: str = "", helped: str = ""
) -> Progress:
    return Progress(games={game_id: PastGame.of(game, level, seat, at, bots, helped)})


def game_graded(game_id: str, game: PastGame, card: Scorecard) -> Progress:
    return Progress(graded={game_id: GradedGame(game.at, *card.standard, card.slips)})


def game_reviewed(
    game_id: str, overall: float, bidding: float | None, play: float | None, at: Moment
) -> Progress:
    """A game's accuracies, each from 0 to 100."""
    parts = (None if part is None else round(part) for part in (bidding, play))
    return Progress(accuracy={game_id: GameAccuracy(at, round(overall), *parts)})


def mistakes_found(progress: Progress, positions: Iterable[Hand], at: Moment) -> Progress:
    """Schedule a game's mistakes, each given as the hand just before it was made.

    One that is scheduled already is left as it is, so a game can be reviewed again and again.
    """
    mistakes = [Missed.at_table(skill_of(h), h, h.to_act) for h in positions if h.to_act]
    new = (missed for missed in mistakes if missed.key not in progress.reviews)
    return merged(scheduled(progress, missed, right=False, at=at) for missed in new)
