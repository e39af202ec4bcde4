"""The one thing that a learner should do next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ...text.prose import counted
from ..lessons.courses import Course
from ..lessons.lesson import Lesson
from ..skills import RULES_COURSE
from .daily import run_of_days
from .leaks import Leak, leaks_of
from .missed import due
from .paths import is_walked, lessons_left, table_comes_before
from .progress import Moment, Progress
from .strength import skipped_courses, strengths

ENOUGH_TO_JUDGE = 5
A_HABIT = 3
"""So many days of the daily deals show that a learner wants them, whatever lessons are left."""
WEAK = 0.6
"""A skill is weak when less than this share of its recent answers were right."""


class Activity(StrEnum):
    LESSON = "lesson"
    REVIEWS = "reviews"
    GAME = "game"
    GAME_REVIEW = "game-review"
    DRILLS = "drills"
    LEAK = "leak"
    TABLE = "table"
    DAILY = "daily"


class NextStep(NamedTuple):
    activity: Activity
    title: str
    """Words for a button."""
    why: str
    target: str = ""
    """The id of the lesson, game or leak, or the skill to drill. With none, drills are mixed."""
    step: int = 0
    """The index of the lesson's step to open."""


_FIRST_GAME = NextStep(
    Activity.GAME, "Play a guided game", "You know enough. Cog, the coach, will be with you."
)
TABLE_STEP = NextStep(
    Activity.TABLE,
    "Set up my table's rules",
    "A few questions about the game that you are going to. “I don't know” is a fine answer.",
)


def next_step(
    progress: Progress, lessons: Sequence[Lesson], now: Moment, path: Course | None = None
) -> NextStep:
    """`lessons` are in teaching order, and `path` is the one that the learner has chosen."""
    return next(suggestions(progress, lessons, now, path))


def suggestions(
    progress: Progress,
    lessons: Sequence[Lesson],
    now: Moment,
    path: Course | None = None,
    today: date | None = None,
) -> Iterator[NextStep]:
    """Whatever is worth doing, the most pressing first. No review comes before a lesson.

    The daily deals are among it only if the learner's `today` is given.
    """
    skipped = skipped_courses(progress)
    ahead = [one for one in lessons if one.id not in progress.done and one.course not in skipped]
    if path and not is_walked(progress, path):
        on_the_path = lessons_left(progress, path)
        yield from _lesson_left_open(progress, path.lessons)
        yield from (TABLE_STEP for it in on_the_path[:1] if table_comes_before(progress, path, it))
        yield from (_take_up(progress, lesson) for lesson in on_the_path[:1])
        yield from [] if on_the_path else [_FIRST_GAME]
    yield from _lesson_left_open(progress, lessons)
    yield from (_take_up(progress, it) for it in _before_a_first_game(progress, lessons, ahead)[:1])
    if not progress.games and not skipped:
        yield _FIRST_GAME
    daily = list(_todays_deals(progress, today)) if today else []
    knows_the_rules = all(lesson.course != RULES_COURSE for lesson in ahead)
    is_the_habit = knows_the_rules or len(progress.daily) >= A_HABIT
    yield from daily if is_the_habit else []
    for leak in leaks_of(progress).costliest[:1]:
        if not _is_practised(progress, leak):
            yield NextStep(Activity.LEAK, "Mend your costliest leak", leak.words, leak.kind)
    yield from (_take_up(progress, lesson) for lesson in ahead[:1])
    yield from [] if is_the_habit else daily
    if count := len(due(progress, lessons, now)):
        why = "What you missed comes back in other suits, until it sticks."
        yield NextStep(Activity.REVIEWS, f"Review {counted(count, 'question')}", why)
    for game_id, game in progress.recent_games(1):
        if game.link and game_id not in progress.accuracy:
            why = "See which choices cost you, and try them again."
            yield NextStep(Activity.GAME_REVIEW, "Review your last game", why, game_id)
    yield from _weakest_skill(progress)
    yield NextStep(Activity.DRILLS, "Do a round of drills", "Ten questions keep every skill sharp.")


def place_in(progress: Progress, lesson: Lesson) -> int:
    """The step to open a lesson at. One that is done begins again."""
    bookmark = progress.bookmarks.get(lesson.id)
    under_way = bookmark and lesson.id not in progress.done
    return min(bookmark.step, len(lesson.steps) - 1) if bookmark and under_way else 0


def _take_up(progress: Progress, lesson: Lesson) -> NextStep:
    if step := place_in(progress, lesson):
        why = f"You stopped at step {step + 1} of {len(lesson.steps)}."
        return NextStep(Activity.LESSON, f"Continue: {lesson.title}", why, lesson.id, step)
    return NextStep(Activity.LESSON, f"Learn: {lesson.title}", lesson.summary, lesson.id)


def _lesson_left_open(progress: Progress, lessons: Sequence[Lesson]) -> Iterator[NextStep]:
    """The lesson that was opened last, if it is under way and no quiz has been taken since."""
    marks = progress.bookmarks
    opened = [lesson for lesson in lessons if lesson.id in marks]
    if not opened:
        return
    last = max(opened, key=lambda lesson: marks[lesson.id].at)
    placed_since = progress.placement and progress.placement.at > marks[last.id].at
    if place_in(progress, last) and not placed_since:
        yield _take_up(progress, last)


def _before_a_first_game(
    progress: Progress, lessons: Sequence[Lesson], ahead: Sequence[Lesson]
) -> list[Lesson]:
    """The lessons on the rules that a newcomer still needs in order to play."""
    if progress.games or any(one.leads_to_game and one.id in progress.done for one in lessons):
        return []
    return [lesson for lesson in ahead if lesson.course == RULES_COURSE]


def _todays_deals(progress: Progress, today: date) -> Iterator[NextStep]:
    if progress.games and today.isoformat() not in progress.daily:
        why = "Eight deals, the same for everyone. Can you match the coach?"
        if run := run_of_days(progress.daily, today):
            why = f"Eight new deals against the coach. Make it {run + 1:,} days in a row."
        yield NextStep(Activity.DAILY, "Play today's deals", why)


def _is_practised(progress: Progress, leak: Leak) -> bool:
    """Since it last showed. Only more games can then tell whether it is mended."""
    answers = progress.answers.get(leak.about.skill, ())
    return sum(answer.at > leak.occurrences[0].at for answer in answers) >= ENOUGH_TO_JUDGE


def _weakest_skill(progress: Progress) -> Iterator[NextStep]:
    tried = [strength for strength in strengths(progress) if strength.asked >= ENOUGH_TO_JUDGE]
    for skill, _, asked, right in sorted(tried, key=lambda one: one.right / one.asked):
        if right < WEAK * asked:
            why = f"You got {right} of your last {asked} right."
            yield NextStep(Activity.DRILLS, f"Practise: {skill.about.title}", why, skill)
