"""The screens of an assignment by their addresses, and their section of the front page."""

from functools import partial

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.finding import FILE_LIMIT
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Fold,
    Section,
    Text,
    Tiles,
    Upload,
)
from euchre_tutor.ui.parts.homework.words import dotted, due_in_words, tasks_in_words
from euchre_tutor.ui.parts.paper import wants_paper
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.storage.assignments import saved_assignments
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.assignments import keeping
from euchre_tutor.ui.teach.assignments.form import form_screen
from euchre_tutor.ui.teach.assignments.giving_out import giving_out_screen, sheet_screen
from euchre_tutor.ui.teach.roster.routes import handed_in

_IN_SIGHT = 8
_HOW = "Pick lessons, questions and deals. Your pupils get a link, and send you their work."


def assignment_screen(visit: Visit) -> Screen | None:
    """None unless the address names one that is here."""
    id = visit.param("assignment")
    assignment = next((it for it in saved_assignments(visit.browser) if it.id == id), None)
    if assignment is None:
        return None
    if visit.param("edit") or not assignment.tasks:
        return form_screen(visit, assignment)
    return (sheet_screen if wants_paper(visit) else giving_out_screen)(visit, assignment)


def your_assignments(visit: Visit) -> Section:
    tiles = [_tile(visit, it) for it in saved_assignments(visit.browser)]
    new = Button("New assignment", partial(keeping.begin, visit), primary=True)
    opening = Upload("Open an assignment file", partial(keeping.load, visit), FILE_LIMIT)
    blocks: list[Block] = [Tiles(tiles[:_IN_SIGHT]) if tiles else Text(_HOW)]
    if older := tiles[_IN_SIGHT:]:
        blocks.append(Fold("Older assignments", [Tiles(older)]))
    return Section("Your assignments", [*blocks, Buttons([new, opening])])


def _tile(visit: Visit, assignment: Assignment) -> Button:
    pupils = handed_in(visit, assignment.id)
    detail = dotted(
        tasks_in_words(assignment),
        due_in_words(assignment.due, visit.today),
        f"{counted(pupils, 'pupil')} handed in" if pupils else "",
    )
    to = keeping.address_of(assignment)
    return Button(assignment.title, to if assignment.tasks else to.changed(edit=1), detail=detail)
