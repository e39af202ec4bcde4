"""The ways into a pupil's tasks, and the one to take next."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.homework.tasks import DealsTask, DrillTask, LessonTask, Task
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.parts.drill_links import set_address
from euchre_tutor.ui.parts.homework.homework import Homework
from euchre_tutor.ui.runtime.addresses import Address, address

BACK = "Back to the homework"


def task_button(homework: Homework, task: Task) -> Button:
    return Button(task.title, _address(homework, task), also=partial(_begin, homework, task))


def hand_in_button(homework: Homework, label: str) -> Button:
    return Button(label, homework.address.changed(hand_in=1), also=homework.keep)


def next_button(homework: Homework) -> Button:
    if not homework.left:
        return replace(hand_in_button(homework, "Hand it in"), primary=True)
    first = homework.left[0]
    verb = "Go on with" if first.done else "Next" if _is_begun(homework) else "Start"
    button = task_button(homework, first.task)
    return replace(button, label=f"{verb}: {first.task.title}", primary=True)


def _is_begun(homework: Homework) -> bool:
    return any(it.done for it in homework.tasks)


def _address(homework: Homework, task: Task) -> Address:
    if isinstance(task, DrillTask):
        return set_address(task.drill_set, homework.address)
    if isinstance(task, DealsTask):
        return homework.address.changed(task=homework.assignment.tasks.index(task) + 1)
    return address("learn", lesson=task.id, step=_place_in(homework, task) + 1)


def _place_in(homework: Homework, task: LessonTask) -> int:
    """Just after the questions that are done, or at the last of them if it was not found."""
    lesson, answers, place = homework.lesson(task), homework.answers(task), 0
    for at, step in enumerate(lesson.steps if lesson else ()):
        if step.question and at not in answers:
            return place
        if step.question:
            place = at + 1 if answers[at].right or answers[at].shown else at
    return 0


def _begin(homework: Homework, task: Task) -> None:
    homework.take_up()
    homework.take_in(task)
