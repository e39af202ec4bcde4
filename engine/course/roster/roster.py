"""The hand-ins for one assignment: pupils against tasks."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..homework.assignment import MOST_TASKS, Assignment
from ..homework.hand_in import HandIn
from ..homework.tasks import Task
from .marks import Marks

Whose = tuple[str, str]
"""The ids of an assignment and of a pupil."""


def whose(hand_in: HandIn) -> Whose:
    return hand_in.assignment.id, hand_in.pupil.id


def replaces(new: HandIn, old: HandIn) -> bool:
    """Even two of one moment have an order, so that their order of arrival never matters."""
    return new.at > old.at if new.at != old.at else _tie_break(new) > _tie_break(old)


def _tie_break(hand_in: HandIn) -> tuple[int, str]:
    return sum(work.count for work in hand_in.work), json.dumps(hand_in.fields())


def latest(hand_ins: Iterable[HandIn]) -> dict[Whose, HandIn]:
    standing: dict[Whose, HandIn] = {}
    for hand_in in hand_ins:
        old = standing.get(whose(hand_in))
        if old is None or replaces(hand_in, old):
            standing[whose(hand_in)] = hand_in
    return standing


@dataclass(frozen=True)
class Roster:
    assignment: Assignment
    """The teacher's own copy, or else the latest that a hand-in tells of."""
    hand_ins: Mapping[str, HandIn]
    """By the pupil's id, in the order of their names."""

    @cached_property
    def marks(self) -> dict[str, dict[Task, Marks]]:
        """By the pupil's id, for the tasks that were in that pupil's copy."""
        return {
            pupil: {
                task: Marks.of(task, work)
                for task, work in zip(hand_in.assignment.tasks, hand_in.work, strict=True)
            }
            for pupil, hand_in in self.hand_ins.items()
        }

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        """The assignment's, and then those of its other versions in which there is most work."""
        set_now = frozenset(self.assignment.tasks)
        others = Counter(
            task
            for row in self.marks.values()
            for task, marks in row.items()
            if marks.is_begun and task not in set_now
        )
        return (*self.assignment.tasks, *(task for task, _ in others.most_common(MOST_TASKS)))

    def total(self, pupil: str) -> Marks | None:
        """None if the pupil has not handed in."""
        return Marks.total(self.marks[pupil].values()) if pupil in self.marks else None
