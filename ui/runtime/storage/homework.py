"""The assignments that a pupil has been given, and their work on each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.checks import checked_moment
from euchre_tutor.engine.course.homework.hand_in import Answers, HandIn, answer_rows, read_answers
from euchre_tutor.engine.course.progress.progress import Moment
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Format
from euchre_tutor.ui.runtime.storage.tries import tries


class Received(NamedTuple):
    assignment: Assignment
    at: Moment
    """When it came to this browser."""

    def fields(self) -> dict[str, object]:
        return {"assignment": self.assignment.fields(), "at": self.at}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Received:
        return cls(Assignment.read(fields.get("assignment")), checked_moment(fields.get("at")))


@dataclass(frozen=True)
class Workbook:
    """One pupil's, for one assignment. Sets of drills and deals keep their own work."""

    lessons: Mapping[str, Answers] = field(default_factory=dict)
    """By id: the first answers since the assignment came."""
    hand_in: HandIn | None = None
    """The last that was made."""
    sent: bool = False
    """The pupil says so."""
    put_away: bool = False

    def fields(self) -> dict[str, object]:
        lessons = {id: answer_rows(answers) for id, answers in self.lessons.items()}
        return vars(self) | {"lessons": lessons, "hand_in": self.hand_in and self.hand_in.fields()}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Workbook:
        match fields:
            case {
                "lessons": dict(rows),
                "hand_in": made,
                "sent": bool(sent),
                "put_away": bool(away),
            }:
                lessons = {id: read_answers(answers) for id, answers in rows.items()}
                return cls(lessons, None if made is None else HandIn.read(made), sent, away)
        raise UnreadableError("This is not the work on an assignment.")


RECEIVED = Format("homework", 1, Received.read, Received.fields, most=40)
"""Each is under its id."""
WORKBOOKS = Format("workbook", 1, Workbook.read, Workbook.fields, most=200)
HOMEWORK_DEALS = tries("homework-deals", most=200)
