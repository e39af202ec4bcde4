"""Where a lesson leads: back to homework, along the learner's path, or else along its course."""

from functools import partial

from euchre_tutor.engine.course.drills.themes import themes_under
from euchre_tutor.engine.course.lessons.courses import Course
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.progress.paths import (
    chosen_path,
    is_walked,
    lesson_after,
    table_comes_before,
)
from euchre_tutor.ui.learn.place import step_address
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.parts.drill_links import theme_address
from euchre_tutor.ui.parts.homework.lessons import way_to_homework
from euchre_tutor.ui.parts.homework.ways import BACK
from euchre_tutor.ui.parts.journey import own_paths, path_address
from euchre_tutor.ui.parts.progress import GUIDED_GAME, next_game
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit


def ways_on(visit: Visit, lesson: Lesson) -> list[Button]:
    """From its end. The first is the main one."""
    if homework := way_to_homework(visit, lesson):
        return [Button(BACK, homework)]
    if path := path_through(visit, lesson):
        return [_along(visit, path, lesson)]
    return [*_along_its_course(visit, lesson), *_drills_on(visit, lesson)]


def _drills_on(visit: Visit, lesson: Lesson) -> list[Button]:
    themes = (it for it in themes_under(visit.settings.rules) if it.about.lesson == lesson.id)
    return [Button(f"Drill: {it.about.title}", theme_address(it)) for it in themes]


def _along_its_course(visit: Visit, lesson: Lesson) -> list[Button]:
    following = visit.catalogue.after(lesson.id)
    if lesson.leads_to_game:
        game = Button("Play a game", next_game(visit, lesson.rules))
        if following is None:
            return [game]
        return [game, Button(f"Or learn: {following.title}", step_address(following, 0))]
    if following is None:
        return [Button("Finish", address("learn"))]
    return [Button("Next lesson", step_address(following, 0))]


def way_back(visit: Visit, lesson: Lesson) -> Button:
    if homework := way_to_homework(visit, lesson):
        return Button("Your homework", homework, tone="quiet")
    if path := path_through(visit, lesson):
        return Button("Your path", path_address(path.id), tone="quiet")
    return Button("All lessons", address("learn"), tone="quiet")


def path_through(visit: Visit, lesson: Lesson) -> Course | None:
    """Once a path is walked, only its last lesson still leads back to it."""
    path = chosen_path(visit.progress, own_paths(visit))
    if path is None:
        return None
    lessons = path.lessons[-1:] if is_walked(visit.progress, path) else path.lessons
    return path if any(one.id == lesson.id for one in lessons) else None


def _along(visit: Visit, path: Course, lesson: Lesson) -> Button:
    if following := lesson_after(visit.progress, path, lesson):
        beyond = partial(table_comes_before, visit.progress, path)
        if beyond(following) and not beyond(lesson):
            return Button("My table's rules", address("tables"))
        return Button("Next lesson", step_address(following, 0))
    if visit.progress.games:
        return Button("Finish", path_address(path.id))
    return Button("Play a guided game", GUIDED_GAME)
