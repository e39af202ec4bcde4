"""What a teacher sets a class. Its questions and deals follow from its id and its rules."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache

from ...errors import EuchreError, UnreadableError, blame
from ...records.packing import Packing
from ...records.record import read_rules, rules_record
from ...rules import Rules
from ...text.lines import checked_line, checked_lines
from ..my_table.names import LONGEST_NAME
from ..progress.progress import LAST_MOMENT, Moment
from .checks import checked_id, checked_moment, named
from .tasks import DealsTask, LessonTask, Task, read_task, task_row

ASSIGNMENT = Packing(
    mark="assignment", name="assignment", version=1, longest=60_000, largest=200_000
)
LONGEST_TITLE, LONGEST_NOTE, MOST_TASKS = 60, 500, 20
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2199, 12, 31)
KEYS = ("id", "at", "title", "note", "due", "rules", "table", "tasks")
_UNTITLED = "Euchre homework"
_LONGEST_RULES = 1000
_WEEK_NUMBER = re.compile(r"^(\D*)([0-9]{1,3})(?![0-9])(?=$|\s*[:.,(–—-])")
"""As in `Week 3: going alone`, and not in `Top 10 mistakes`."""


@dataclass(frozen=True)
class Assignment:
    id: str
    """It stays through every change."""
    at: Moment
    """Of the last change. Of two with one id, the later stands."""
    title: str
    note: str = ""
    due: date | None = None
    rules: Rules = Rules()  # noqa: RUF009
    table: str = ""
    """The name of the teacher's table, if the rules are its."""
    tasks: tuple[Task, ...] = ()

    @property
    def outline(self) -> Assignment:
        """What a hand-in says of it."""
        tasks = (
            replace(it, shared=None) if isinstance(it, LessonTask) else it for it in self.tasks
        )
        return replace(self, note="", tasks=tuple(tasks))

    def changed(self, at: Moment, **fields: object) -> Assignment:
        """Takes `fields` as they are stored, and checks them as it would a link's."""
        at = min(max(at, self.at + 1), LAST_MOMENT)  # whatever the clock says
        bare = Assignment.read(self.fields() | {"at": at, "tasks": []} | fields)
        return bare if "tasks" in fields else bare.with_tasks(map(task_row, self.tasks))

    def for_next_week(self, id: str, at: Moment) -> Assignment:
        """The same lessons, with new questions and deals."""
        title = _WEEK_NUMBER.sub(lambda found: f"{found[1]}{int(found[2]) + 1}", self.title)
        if title == self.title:
            title = f"{title.removesuffix(' (copy)')[: LONGEST_TITLE - 7]} (copy)"
        due = self.due and min(self.due + timedelta(weeks=1), LAST_DAY).isoformat()
        tasks = tuple(it for it in self.tasks if not (isinstance(it, DealsTask) and it.chosen))
        return replace(self, at=0, tasks=tasks).changed(
            at, id=id, title=title[:LONGEST_TITLE], due=due
        )

    def with_tasks(self, rows: Iterable[object]) -> Assignment:
        """A set that its rules cannot have is left out."""
        tasks = []
        for row in rows:
            with suppress(UnreadableError):
                tasks.append(read_task(row, self.id, self.rules))
        return replace(self, tasks=tuple(tasks))

    def fields(self) -> dict[str, object]:
        return vars(self) | {
            "due": self.due and self.due.isoformat(),
            "rules": rules_record(self.rules),
            "tasks": [task_row(task) for task in self.tasks],
        }

    @classmethod
    def read(cls, fields: object) -> Assignment:
        if not isinstance(fields, dict) or not fields.keys() >= {*KEYS}:
            raise UnreadableError("it lacks some of its parts.")
        id, rules = checked_id(fields["id"]), _rules(json.dumps(fields["rules"]))
        return cls(
            id,
            checked_moment(fields["at"]),
            checked_line(fields["title"], "the title", LONGEST_TITLE) or _UNTITLED,
            checked_lines(fields["note"], "the note", LONGEST_NOTE),
            _day(fields["due"]),
            rules,
            checked_line(fields["table"], "a table's name", LONGEST_NAME),
            _tasks(fields["tasks"], id, rules),
        )

    def packed(self) -> str:
        return ASSIGNMENT.pack(list(self.fields().values()))

    @classmethod
    def unpacked(cls, text: str) -> Assignment:
        data = ASSIGNMENT.unpack(text).data
        with blame("This assignment cannot be opened"):
            assignment = cls.read(named(KEYS, data))
            if not assignment.tasks:
                raise UnreadableError("it has nothing to do.")
        return assignment


@lru_cache(maxsize=64)
def _rules(record: str) -> Rules:
    if len(record) > _LONGEST_RULES:
        raise UnreadableError("its rules are too long.")
    try:
        return read_rules(record, "its rules")
    except EuchreError as error:
        raise UnreadableError(str(error)) from None


def _day(text: object) -> date | None:
    if text is None:
        return None
    with suppress(ValueError):
        if isinstance(text, str) and FIRST_DAY <= (day := date.fromisoformat(text)) <= LAST_DAY:
            return day
    raise UnreadableError(f"the date must be a day from {FIRST_DAY.year} to {LAST_DAY.year}.")


def _tasks(rows: object, word: str, rules: Rules) -> tuple[Task, ...]:
    if not isinstance(rows, list) or len(rows) > MOST_TASKS:
        raise UnreadableError(f"an assignment has room for {MOST_TASKS} tasks.")
    tasks: list[Task] = []
    for number, row in enumerate(rows, 1):
        with blame(f"task {number}"):
            if (task := read_task(row, word, rules)) in tasks:
                raise UnreadableError("it is set twice.")
        tasks.append(task)
    return tuple(tasks)
