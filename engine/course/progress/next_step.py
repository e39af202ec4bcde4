"""The one thing that a learner should do next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..lessons.lesson import Lesson
from ..skills import RULES_COURSE
from .missed import due
from .progress import Moment, Progress
from .strength import skipped_courses, strengths

ENOUGH_TO_JUDGE = 5
WEAK = 0.6
"""A skill is weak when less than this share of its recent answers were right."""


class Activity(StrEnum):
    LESSON = "lesson"
    REVIEWS = "reviews"
    GAME = "game"
    GAME_REVIEW = "game-review"
    DRILLS = "drills"


class NextStep(NamedTuple):
    activity: Activity
    title: str
    """Words for a button."""
    why: str
    target: str = ""
    """The id of the lesson or game, or the skill to drill. With none, drills are mixed."""
    step: int = 0
    """The index of the lesson's step to open."""


def next_step(progress: Progress, lessons: Sequence[Lesson], now: Moment) -> NextStep:
    """`lessons` are in teaching order."""
    return next(_suggestions(progress, lessons, now))


def _suggestions(progress: Progress, lessons: Sequence[Lesson], now: Moment) -> Iterator[NextStep]:
    """Whatever is worth doing, the most pressing first."""
    skipped = skipped_courses(progress)
    ahead = [one for one in lessons if one.id not in progress.done and one.course not in skipped]
    yield from _lesson_left_open(progress, lessons)
    yield from (_begin(lesson) for lesson in _before_a_first_game(progress, lessons, ahead))
    if count := len(due(progress, lessons, now)):
        what = "1 question" if count == 1 else f"{count:,} questions"
        why = "What you missed comes back in other suits, until it sticks."
        yield NextStep(Activity.REVIEWS, f"Review {what}", why)
    if not progress.games and not skipped:
        yield NextStep(Activity.GAME, "Play a game", "You know enough. The coach will be with you.")
    for game_id, game in progress.recent_games(1):
        if game.link and game_id not in progress.accuracy:
            why = "See which choices cost you, and try them again."
            yield NextStep(Activity.GAME_REVIEW, "Review your last game", why, game_id)
    yield from _weakest_skill(progress)
    yield from map(_begin, ahead)
    yield NextStep(Activity.DRILLS, "Do a round of drills", "Ten questions keep every skill sharp.")


def _begin(lesson: Lesson) -> NextStep:
    return NextStep(Activity.LESSON, f"Learn: {lesson.title}", lesson.summary, lesson.id)


def _lesson_left_open(progress: Progress, lessons: Sequence[Lesson]) -> Iterator[NextStep]:
    """The lesson that was opened last, if it is under way and no quiz has been taken since."""
    marks = progress.bookmarks
    opened = [lesson for lesson in lessons if lesson.id in marks]
    if not opened:
        return
    last = max(opened, key=lambda lesson: marks[lesson.id].at)
    at, step = marks[last.id]
    placed_since = progress.placement and progress.placement.at > at
    if step and last.id not in progress.done and not placed_since:
        step = min(step, len(last.steps) - 1)
        why = f"You stopped at step {step + 1} of {len(last.steps)}."
        yield NextStep(Activity.LESSON, f"Continue: {last.title}", why, last.id, step)


def _before_a_first_game(
    progress: Progress, lessons: Sequence[Lesson], ahead: Sequence[Lesson]
) -> list[Lesson]:
    """The lessons on the rules that a newcomer still needs in order to play."""
    if progress.games or any(one.leads_to_game and one.id in progress.done for one in lessons):
        return []
    return [lesson for lesson in ahead if lesson.course == RULES_COURSE]


def _weakest_skill(progress: Progress) -> Iterator[NextStep]:
    tried = [strength for strength in strengths(progress) if strength.asked >= ENOUGH_TO_JUDGE]
    for skill, _, asked, right in sorted(tried, key=lambda one: one.right / one.asked):
        if right < WEAK * asked:
            why = f"You got {right} of your last {asked} right."
            yield NextStep(Activity.DRILLS, f"Practise: {skill.about.title}", why, skill)
