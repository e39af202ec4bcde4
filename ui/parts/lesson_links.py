"""Ways into a lesson."""

from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit


def lesson_button(visit: Visit, lesson_id: str) -> list[Button]:
    """A link to a lesson, or nothing if this host does not have it."""
    lesson = visit.catalogue.lessons.get(lesson_id)
    to = address("learn", lesson=lesson_id)
    return [Button(f"Lesson: {lesson.title}", to, tone="quiet")] if lesson else []
