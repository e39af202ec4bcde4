"""/homework: what a teacher has set, the deals among it, and handing it in."""

from dataclasses import replace

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.finding import assignment_in
from euchre_tutor.engine.course.homework.tasks import DealsTask
from euchre_tutor.ui.homework.all_homework import list_screen
from euchre_tutor.ui.homework.deals import deals_screen
from euchre_tutor.ui.homework.handing_in import hand_in_screen
from euchre_tutor.ui.homework.one_homework import homework_screen
from euchre_tutor.ui.parts.homework.homework import as_homework, held_homework
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.exchange import Then
from euchre_tutor.ui.runtime.visit import Visit

_NOT_HERE = "That homework is not in this browser. Open your teacher's link again."


def screen(visit: Visit) -> Screen:
    if visit.address.fragment:
        return _from_a_link(visit, visit.address.fragment)
    id = visit.param("id")
    homework = next((it for it in held_homework(visit) if it.assignment.id == id), None)
    if homework is None:
        return replace(list_screen(visit), notice=_NOT_HERE if id else "")
    if visit.param("hand_in"):
        return hand_in_screen(homework)
    tasks = {str(number): task for number, task in enumerate(homework.assignment.tasks, 1)}
    if isinstance(task := tasks.get(visit.param("task")), DealsTask):
        return deals_screen(homework, task)
    return homework_screen(homework)


def _from_a_link(visit: Visit, packed: str) -> Screen:
    """The address stays as it came, in case a mail program hands it on to another browser."""
    assignment = assignment_in(packed) if "." in packed else Assignment.unpacked(packed)
    homework = as_homework(visit, assignment)
    if homework.is_kept:
        return homework_screen(homework)
    return replace(homework_screen(homework), then=Then(homework.keep))
