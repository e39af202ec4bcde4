"""How much of a task a pupil did, and how well."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..homework.hand_in import TaskWork
from ..homework.tasks import DealsTask, Task


class Marks(NamedTuple):
    """For one task, or added up over several."""

    tasks: int = 0
    finished: int = 0
    questions: int = 0
    right: int = 0
    wrong: int = 0
    shown: int = 0
    deals: int = 0
    played: int = 0
    points: int = 0

    @classmethod
    def of(cls, task: Task, work: TaskWork) -> Marks:
        if isinstance(task, DealsTask):
            return cls(
                1, work.finished, deals=task.size, played=work.count, points=sum(work.points)
            )
        return cls(1, work.finished, task.size, work.right, work.wrong, work.shown)

    @classmethod
    def total(cls, marks: Iterable[Marks]) -> Marks:
        return cls(*map(sum, zip(*marks, strict=True)))

    @property
    def not_done(self) -> int:
        """Of the questions."""
        return self.questions - self.right - self.wrong - self.shown

    @property
    def is_begun(self) -> bool:
        return any((self.finished, self.right, self.wrong, self.shown, self.played))
