"""A lesson's moments: the end of one of its hands, of the lesson, and of its course."""

from dataclasses import dataclass

from euchre_tutor.engine.course.lessons.courses import Course
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.lessons.shared import is_shared
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.learn.onward import path_through
from euchre_tutor.ui.parts.journey import count_done
from euchre_tutor.ui.parts.moments import MomentData, hand_moments
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.visit import Visit


@dataclass
class LastStep:
    """The step that was last drawn, and whether its lesson has its moment still to come."""

    lesson: str = ""
    index: int = 0
    owed: bool = False


def step_moments(visit: Visit, lesson: Lesson, index: int, table: Table) -> list[MomentData]:
    """None covers an open question, where the tap that skips it would be taken for an answer."""
    last, done = visit.fleeting(LastStep), lesson.id in visit.progress.done
    here = last.lesson == lesson.id
    owed, onward = here and last.owed, not here or index >= last.index
    last.lesson, last.index, last.owed = lesson.id, index, not done or (owed and table.testing)
    if table.testing:
        return []
    moments = hand_moments(table) if onward and not _still_to_ask(lesson, index, table) else []
    return [*moments, _finished(visit, lesson)] if owed and done else moments


def _still_to_ask(lesson: Lesson, index: int, table: Table) -> bool:
    return any(step.question and step.hand == table.hand for step in lesson.steps[index + 1 :])


def _finished(visit: Visit, lesson: Lesson) -> MomentData:
    courses = (course for course in visit.catalogue.courses if lesson in course.lessons)
    course = next(courses, Course(lesson.course, lesson.title, lessons=(lesson,)))
    whole = count_done(visit.progress, course) == len(course.lessons) > 1
    course = course if whole else path_through(visit, lesson) or course
    done, total = count_done(visit.progress, course), len(course.lessons)
    tally = "A shared lesson" if is_shared(lesson.id) else f"{done} of {total} lessons"
    return {
        "look": "course" if whole else "lesson",
        "glad": True,
        "word": "Course complete!" if whole else "Lesson done!",
        "line": course.title if whole else lesson.title,
        "tally": f"All {counted(total, 'lesson')}" if whole else tally,
        "faces": ["cog"],
        "trump": None,
    }
