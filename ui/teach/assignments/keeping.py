"""Beginning, copying, loading and removing an assignment."""

import secrets
from collections.abc import Iterable

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.finding import assignment_in_file
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.assignments import (
    ASSIGNMENTS,
    save_assignment,
    saved_assignments,
)
from euchre_tutor.ui.runtime.visit import Visit


def address_of(assignment: Assignment) -> Address:
    return address("teach", assignment=assignment.id)


def begin(visit: Visit) -> None:
    """A draft that is still empty is taken up again."""
    saved = saved_assignments(visit.browser)
    if saved and not saved[0].tasks and not saved[0].note:
        visit.go(address_of(saved[0]).changed(edit=1))
    else:
        begin_with(visit, f"Week {len(saved) + 1}")


def begin_with(visit: Visit, title: str, note: str = "", rows: Iterable[object] = ()) -> None:
    """Under the rules of the last one, or else the teacher's own. `rows` are as `task_row`'s."""
    rules, table = visit.settings.rules, visit.table.name if visit.table else ""
    if saved := saved_assignments(visit.browser):
        rules, table = saved[0].rules, saved[0].table
    draft = Assignment(_new_id(), changes.now(), title, note, None, rules, table).with_tasks(rows)
    save_assignment(visit.browser, draft)
    visit.go(address_of(draft).changed(edit=1))


def copy(visit: Visit, assignment: Assignment) -> None:
    following = assignment.for_next_week(_new_id(), changes.now())
    save_assignment(visit.browser, following)
    visit.go(address_of(following).changed(edit=1))
    visit.notice = "This is the copy. Its questions and deals are new, and its lessons the same."


def load(visit: Visit, name: str, data: bytes) -> None:
    assignment = assignment_in_file(data, name)
    here = visit.browser.open(ASSIGNMENTS, assignment.id)
    if here is None or here.at < assignment.at:
        save_assignment(visit.browser, assignment)
    elif here.at > assignment.at:
        visit.notice = f"You have changed it since {name} was saved. Your later one is kept."
    visit.go(address_of(assignment))


def remove(visit: Visit, assignment: Assignment) -> None:
    visit.browser.remove(ASSIGNMENTS, assignment.id)
    visit.go(address("teach"), in_place=True)
    visit.notice = f"“{assignment.title}” is removed."


def _new_id() -> str:
    return secrets.token_hex(5)
