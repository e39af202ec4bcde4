"""Ways into a lesson."""

from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.lessons.shared import SharedLesson, is_shared
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.lessons import SHARED_LESSONS
from euchre_tutor.ui.runtime.visit import Visit


def find_lesson(visit: Visit, lesson_id: str) -> Lesson | None:
    """One of this host's, or one that was shared with this browser."""
    if not is_shared(lesson_id):
        return visit.catalogue.lessons.get(lesson_id)
    shared = visit.browser.open(SHARED_LESSONS, lesson_id)
    return shared.lesson if shared else None


def take_in(visit: Visit, shared: SharedLesson) -> None:
    """Raises `UnreadableError`, and keeps nothing, unless it is a true lesson."""
    visit.browser.save(SHARED_LESSONS, shared, shared.lesson.id)


def lesson_button(visit: Visit, lesson_id: str) -> list[Button]:
    """A link to a lesson, or nothing if this host does not have it."""
    lesson = visit.catalogue.lessons.get(lesson_id)
    to = address("learn", lesson=lesson_id)
    return [Button(f"Lesson: {lesson.title}", to, tone="quiet")] if lesson else []
