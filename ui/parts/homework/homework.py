"""An assignment in a pupil's hands: what is done, what is left, and whether it still matters."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.hand_in import Answers
from euchre_tutor.engine.course.homework.tasks import (
    DealsTask,
    DrillTask,
    LessonTask,
    Task,
    task_row,
)
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.records.record import rules_record
from euchre_tutor.ui.parts.lesson_links import take_in
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.homework import (
    HOMEWORK_DEALS,
    RECEIVED,
    WORKBOOKS,
    Received,
    Workbook,
)
from euchre_tutor.ui.runtime.storage.pupils import for_pupil
from euchre_tutor.ui.runtime.storage.sets import first_answers
from euchre_tutor.ui.runtime.visit import Visit

FADES_AFTER_ITS_DATE = timedelta(days=7)
FADES_AFTER_IT_CAME = timedelta(days=14)


class TaskSoFar(NamedTuple):
    task: Task
    done: int
    """Of questions answered or shown, or of deals played."""
    finished: bool
    is_missing: bool = False
    """It is a lesson that this site does not have."""


@dataclass(frozen=True)
class Homework:
    visit: Visit
    received: Received

    @property
    def assignment(self) -> Assignment:
        return self.received.assignment

    @property
    def address(self) -> Address:
        return address("homework", id=self.assignment.id)

    @property
    def workbook(self) -> Workbook:
        return self.visit.browser.open(WORKBOOKS, self._name) or Workbook()

    @property
    def _name(self) -> str:
        return for_pupil(self.visit.browser, self.assignment.id)

    def save(self, workbook: Workbook) -> None:
        self.keep()
        self.visit.browser.save(WORKBOOKS, workbook, self._name)

    @property
    def is_kept(self) -> bool:
        return self.visit.browser.open(RECEIVED, self.assignment.id) == self.received

    def keep(self) -> None:
        if not self.is_kept:
            self.visit.browser.save(RECEIVED, self.received, self.assignment.id)
            for task in self.assignment.tasks:
                self.take_in(task)

    def take_in(self, task: Task) -> None:
        """So that /learn can find a teacher's own lesson."""
        if isinstance(task, LessonTask) and task.shared and self.lesson(task):
            take_in(self.visit, task.shared)

    def put_away(self) -> None:
        self.save(replace(self.workbook, put_away=True))

    def take_up(self) -> None:
        """If it had faded or was put away, it is as if it had just come."""
        if self.workbook.put_away:
            self.save(replace(self.workbook, put_away=False))
        received = self.received if self.is_recent else self.received._replace(at=changes.now())
        replace(self, received=received).keep()

    def lesson(self, task: LessonTask) -> Lesson | None:
        """This replays a teacher's own."""
        try:
            return task.shared.lesson if task.shared else self.visit.catalogue.lessons.get(task.id)
        except EuchreError:
            return None

    def answers(self, task: LessonTask | DrillTask) -> Answers:
        if isinstance(task, DrillTask):
            return dict(enumerate(first_answers(self.visit.browser, task.drill_set)))
        return self.workbook.lessons.get(task.id, {})

    def try_name(self, task: DealsTask) -> str:
        name = digest(self.assignment.id, json.dumps([task_row(task), rules_record(task.rules)]))
        return for_pupil(self.visit.browser, name)

    @cached_property
    def tasks(self) -> list[TaskSoFar]:
        return [self._so_far(task) for task in self.assignment.tasks]

    def _so_far(self, task: Task) -> TaskSoFar:
        if isinstance(task, DealsTask):
            saved = self.visit.browser.open(HOMEWORK_DEALS, self.try_name(task))
            played = saved.played if saved else 0
            return TaskSoFar(task, played, played >= task.size)
        if isinstance(task, DrillTask):
            count = len(self.answers(task))
            return TaskSoFar(task, count, count == task.size)
        if (lesson := self.lesson(task)) is None:
            return TaskSoFar(task, 0, False, is_missing=True)
        task = LessonTask.of(lesson, task.shared)  # this site's may differ from the teacher's
        count = len(answers_to(lesson, self.answers(task)))
        is_read = task.id in self.visit.progress.done
        return TaskSoFar(task, count, count == task.size if task.size else is_read)

    @property
    def left(self) -> list[TaskSoFar]:
        return [it for it in self.tasks if not it.finished and not it.is_missing]

    @property
    def is_handed_in(self) -> bool:
        """All of it is done and has been sent."""
        made = self.workbook.hand_in
        if not (made and self.workbook.sent) or self.left:
            return False
        return all(made.work_on(it.task).finished or it.is_missing for it in self.tasks)

    @property
    def is_recent(self) -> bool:
        came, due = self.visit.time_at(self.received.at).date(), self.assignment.due
        fades = max(due, came) + FADES_AFTER_ITS_DATE if due else came + FADES_AFTER_IT_CAME
        return self.visit.today <= fades

    @property
    def is_open(self) -> bool:
        return self.is_recent and not self.workbook.put_away and not self.is_handed_in


def answers_to(lesson: Lesson, answers: Answers) -> Answers:
    """Without any to a step that is no longer a question."""
    return {at: answers[at] for at, it in enumerate(lesson.steps) if it.question and at in answers}


def held_homework(visit: Visit) -> list[Homework]:
    """What is due soonest comes first, though not ahead of this week's if its date has passed."""

    def urgency(received: Received) -> tuple[bool, date, int]:
        due = received.assignment.due or date.max
        return due < visit.today, due, -received.at

    opened = ((id, visit.browser.open(RECEIVED, id)) for id in visit.browser.names(RECEIVED))
    held = (it for id, it in opened if it and it.assignment.id == id)
    return [Homework(visit, it) for it in sorted(held, key=urgency)]


def as_homework(visit: Visit, assignment: Assignment) -> Homework:
    """For a link or a file. An edition that is older than the one here changes nothing."""
    held = visit.browser.open(RECEIVED, assignment.id)
    if held and held.assignment.id == assignment.id and held.assignment.at >= assignment.at:
        return Homework(visit, held)
    return Homework(visit, Received(assignment, changes.now()))
