"""The assignments that a teacher has made. None ever gives way to another."""

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.runtime.storage.browser import Browser, Format

MOST_ASSIGNMENTS = 100
ASSIGNMENTS = Format("assignment", 1, Assignment.read, Assignment.fields)
"""Each is under its id."""


def saved_assignments(browser: Browser) -> list[Assignment]:
    """The one that was changed last comes first."""
    opened = ((id, browser.open(ASSIGNMENTS, id)) for id in browser.names(ASSIGNMENTS))
    return sorted((it for id, it in opened if it and it.id == id), key=lambda it: (-it.at, it.id))


def save_assignment(browser: Browser, assignment: Assignment) -> None:
    """Raises `EuchreError` rather than keep one that no link or file could hold."""
    names = browser.names(ASSIGNMENTS)
    if assignment.id not in names and len(names) >= MOST_ASSIGNMENTS:
        raise EuchreError(f"There is room for {MOST_ASSIGNMENTS} assignments. Remove an old one.")
    assignment.packed()
    browser.save(ASSIGNMENTS, assignment, assignment.id)
