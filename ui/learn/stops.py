"""Lessons as the stops on a trail."""

from collections.abc import Callable

from euchre_tutor.engine.course.lessons.courses import Course
from euchre_tutor.engine.course.lessons.minutes import minutes_of
from euchre_tutor.engine.course.progress.next_step import place_in
from euchre_tutor.engine.course.progress.stars import stars_of
from euchre_tutor.ui.learn.place import step_address
from euchre_tutor.ui.parts.journey_blocks import Waypoint
from euchre_tutor.ui.runtime.visit import Visit


def lesson_stops(
    visit: Visit, course: Course, here: str, also: Callable[[], object] | None = None
) -> list[Waypoint]:
    stars = stars_of(visit.progress)
    return [
        Waypoint(
            lesson.title,
            step_address(lesson, place_in(visit.progress, lesson)),
            also=also,
            detail=lesson.summary,
            badge=str(number),
            minutes=minutes_of(lesson),
            done=lesson.id in stars,
            here=lesson.id == here,
            stars=stars.get(lesson.id, 0),
        )
        for number, lesson in enumerate(course.lessons, 1)
    ]
