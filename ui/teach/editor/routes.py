"""The editor's screens by their addresses, and its section of the front page."""

from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.ui.parts.blocks import Section, Text
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def editor_screen(visit: Visit) -> Screen | None:
    """None unless the address has `lesson`."""
    return None


def finished_lessons(visit: Visit) -> list[SharedLesson]:
    """The teacher's drafts that are true lessons, as they stand."""
    return []


def your_lessons(visit: Visit) -> Section:
    return Section("Your lessons", [Text("You have written no lesson yet.")])
