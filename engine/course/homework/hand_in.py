"""One pupil's work on one assignment. It says enough of the assignment to be read without it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import UnreadableError, blame
from ...records.packing import Packing
from ...text.lines import checked_line
from ..lessons.reader import MOST_STEPS
from ..progress.progress import Moment
from ..question import FirstAnswer
from .assignment import KEYS, Assignment
from .checks import checked_id, checked_moment, named
from .tasks import DealsTask, DrillTask, LessonTask, Task

HAND_IN = Packing(mark="handin", name="hand-in", version=1, longest=30_000, largest=200_000)
LONGEST_PUPIL_NAME = 40
_KEYS = ("assignment", "pupil", "name", "at", "work")
_LONGEST_ANSWER = 400
_MOST_POINTS = 8
_PLAYS = re.compile(r"[0-9A-Za-z]{1,40}(-[0-9A-Za-z]{1,40})*")
_RIGHT, _WRONG, _SHOWN = "+", "-", "?"

Answers = Mapping[int, FirstAnswer]
"""By a step's index in a lesson, or a question's in a set. What is missing is not done."""


class Pupil(NamedTuple):
    id: str
    """One person in one browser, whatever the assignment and however the name is corrected."""
    name: str

    @classmethod
    def named(cls, id: object, name: object) -> Pupil:
        if name := checked_line(name, "a name", LONGEST_PUPIL_NAME):
            return cls(checked_id(id), name)
        raise UnreadableError("the name is missing.")


@dataclass(frozen=True)
class TaskWork:
    answers: Answers = field(default_factory=dict)
    plays: str = ""
    """The deals that were played out, for `read_plays`."""
    points: tuple[int, ...] = ()
    """What each of them won or lost."""
    finished: bool = False

    @property
    def count(self) -> int:
        return len(self.answers) + len(self.points)

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers.values())

    @property
    def shown(self) -> int:
        return sum(answer.shown for answer in self.answers.values())

    @property
    def wrong(self) -> int:
        return len(self.answers) - self.right - self.shown


@dataclass(frozen=True)
class HandIn:
    assignment: Assignment
    """Its outline."""
    pupil: Pupil
    at: Moment
    """Of two from one pupil for one assignment, the later stands."""
    work: tuple[TaskWork, ...]
    """One for each task."""

    def work_on(self, task: Task) -> TaskWork:
        """None at all, if the task was set after the pupil got the assignment."""
        return dict(zip(self.assignment.tasks, self.work, strict=True)).get(task, TaskWork())

    def fields(self) -> dict[str, object]:
        work = [_row(*pair) for pair in zip(self.assignment.tasks, self.work, strict=True)]
        values = (self.assignment.outline.fields(), *self.pupil, self.at, work)
        return dict(zip(_KEYS, values, strict=True))

    @classmethod
    def read(cls, fields: object) -> HandIn:
        if not isinstance(fields, dict) or not fields.keys() >= {*_KEYS}:
            raise UnreadableError("it lacks some of its parts.")
        assignment, rows = Assignment.read(fields["assignment"]).outline, fields["work"]
        if not isinstance(rows, list) or not 0 < len(rows) == len(assignment.tasks):
            raise UnreadableError("its work does not match its tasks.")
        work = []
        for number, (task, row) in enumerate(zip(assignment.tasks, rows, strict=True), 1):
            with blame(f"task {number}"):
                work.append(_work(task, row))
        pupil = Pupil.named(fields["pupil"], fields["name"])
        return cls(assignment, pupil, checked_moment(fields["at"]), tuple(work))

    def packed(self) -> str:
        outline = list(self.assignment.outline.fields().values())
        return HAND_IN.pack(list((self.fields() | {"assignment": outline}).values()))

    @classmethod
    def unpacked(cls, text: str) -> HandIn:
        data = HAND_IN.unpack(text).data
        with blame("This hand-in cannot be opened"):
            fields = named(_KEYS, data)
            return cls.read(fields | {"assignment": named(KEYS, fields["assignment"])})


def answer_rows(answers: Answers) -> list[object]:
    """`["", "+JH", "-pass", "?"]`: not done, right, wrong and shown."""
    return [_answer_row(answers.get(at)) for at in range(max(answers, default=-1) + 1)]


def read_answers(rows: object) -> Answers:
    if not isinstance(rows, list) or len(rows) > MOST_STEPS:
        raise UnreadableError("these are not its answers.")
    return {at: _answer(row) for at, row in enumerate(rows) if row != ""}


def _answer_row(answer: FirstAnswer | None) -> object:
    if answer is None:
        return ""
    marked = (_SHOWN if answer.shown else _RIGHT if answer.right else _WRONG) + answer.given
    return [marked, answer.question] if answer.question else marked


def _answer(row: object) -> FirstAnswer:
    match [row, ""] if isinstance(row, str) else row:
        case [str(marked), str(question)] if max(len(marked), len(question)) <= _LONGEST_ANSWER:
            mark, given = marked[:1], marked[1:]
            if mark in ((_RIGHT, _WRONG) if given else (_SHOWN,)):
                return FirstAnswer(given, mark == _RIGHT, question)
    raise UnreadableError("an answer is damaged.")


def _row(task: Task, work: TaskWork) -> object:
    """Only a lesson with no questions has to say that it is finished."""
    if isinstance(task, DealsTask):
        return [work.plays, *work.points]
    return answer_rows(work.answers) if task.size else work.finished


def _work(task: Task, row: object) -> TaskWork:
    if isinstance(task, DealsTask):
        return _deals_played(task, row)
    if isinstance(task, LessonTask) and not task.size and isinstance(row, bool):
        return TaskWork(finished=row)
    answers = read_answers(row)
    beyond = isinstance(task, DrillTask) and max(answers, default=0) >= task.size
    if beyond or len(answers) > task.size:
        raise UnreadableError("it has more answers than questions.")
    return TaskWork(answers, finished=len(answers) == task.size)


def _deals_played(task: DealsTask, row: object) -> TaskWork:
    match row:
        case [""]:
            return TaskWork()
        case [str(plays), *given] if _PLAYS.fullmatch(plays):
            points = tuple(it for it in given if type(it) is int and abs(it) <= _MOST_POINTS)
            if plays.count("-") + 1 == len(points) == len(given) <= task.size:
                return TaskWork({}, plays, points, len(points) == task.size)
    raise UnreadableError("the deals that were played are damaged.")
