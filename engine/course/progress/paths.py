"""A learner on a path: a short way through lessons of any course, and then a game."""

from __future__ import annotations

from collections.abc import Mapping

from ..lessons.courses import Course
from ..lessons.lesson import Lesson
from .progress import Progress


def chosen_path(progress: Progress, paths: Mapping[str, Course]) -> Course | None:
    return paths.get(progress.route.path) if progress.route else None


def lessons_left(progress: Progress, path: Course) -> list[Lesson]:
    return [lesson for lesson in path.lessons if lesson.id not in progress.done]


def is_walked(progress: Progress, path: Course) -> bool:
    """Any finished game stands for the guided one."""
    return bool(progress.games) and not lessons_left(progress, path)


def lesson_after(progress: Progress, path: Course, lesson: Lesson) -> Lesson | None:
    """The next on the path that is not done, or else the first that was passed over."""
    at = [one.id for one in path.lessons].index(lesson.id)
    others = (*path.lessons[at + 1 :], *path.lessons[:at])
    return next((one for one in others if one.id not in progress.done), None)
