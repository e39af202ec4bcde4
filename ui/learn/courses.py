"""The journey: each course under its picture, with its lessons along a trail."""

from collections.abc import Sequence

from euchre_tutor.engine.course.lessons.catalogue import Course
from euchre_tutor.engine.course.lessons.shared import is_shared
from euchre_tutor.engine.course.progress.next_step import Activity, NextStep
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.learn.path import path_screen
from euchre_tutor.ui.learn.shared import opening, shared_lessons
from euchre_tutor.ui.learn.stops import lesson_stops
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Text
from euchre_tutor.ui.parts.journey import count_done, course_in_words, own_paths, path_cards
from euchre_tutor.ui.parts.journey_blocks import Caption, Landmark, Postcards, Trail
from euchre_tutor.ui.parts.progress import button_for, things_to_do
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_ABOUT_STARS = (
    "A lesson earns three stars when you find every answer yourself. Hints and second tries are "
    "free. You can do a lesson again at any time, and never lose a star."
)
_NOT_KEPT = "This browser does not have that shared lesson. Open the link or file that it came in."


def courses_screen(visit: Visit) -> Screen:
    catalogue, paths = visit.catalogue, own_paths(visit)
    if path := paths.get(visit.param("path")):
        return path_screen(visit, path)
    on_the_way = (Activity.LESSON, Activity.TABLE, Activity.GAME)
    steps = [step for step in things_to_do(visit) if step.activity in on_the_way]
    here = next((step.target for step in steps if step.activity is Activity.LESSON), "")
    for course in catalogue.courses:
        if course.id == visit.param("course"):
            return _one_course(visit, course, here)
    return Screen(
        [
            Heading("Lessons"),
            *_not_found(visit),
            *shared_lessons(visit),
            Postcards(path_cards(visit.progress, paths.values())),
            *(_course(visit, course, here) for course in catalogue.courses),
            Text(_ABOUT_STARS, "quiet"),
            opening(visit),
        ],
        footer=_onward(visit, steps),
    )


def _onward(visit: Visit, steps: Sequence[NextStep]) -> list[Button]:
    return [button_for(visit, step, primary=True) for step in steps[:1]]


def _not_found(visit: Visit) -> list[Text]:
    if is_shared(visit.param("lesson")):
        return [Text(_NOT_KEPT, "wrong")]
    return [
        Text(f"There is no {kind} called {quoted(wanted)}. Pick one below.", "wrong")
        for kind in ("lesson", "course", "path")
        if (wanted := visit.param(kind))
    ][:1]


def _course(visit: Visit, course: Course, here: str) -> Landmark:
    """A finished course is folded, so that the learner's place stays near the top."""
    trail: Block = Trail(lesson_stops(visit, course, here))
    if count_done(visit.progress, course) == len(course.lessons):
        trail = Fold(f"{course.title}: see {counted(len(course.lessons), 'lesson')}", [trail])
    caption = Caption(course_in_words(visit.progress, course), course.title, course.summary)
    return Landmark(course.id, [caption, trail])


def _one_course(visit: Visit, course: Course, here: str) -> Screen:
    blocks = [
        Heading(course.title, course.summary),
        Text(course_in_words(visit.progress, course), "quiet"),
        Trail(lesson_stops(visit, course, here)),
    ]
    others = Buttons([Button("All lessons", address("learn"))])
    return Screen([Landmark(course.id, blocks), others], view=f"course {course.id}")
