"""Marks as CSV: a row for each pupil, and a plain number in each cell."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from .gradebook import Gradebook
from .marks import Marks
from .roster import Roster

_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\t\r]|[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")
"""Where one could begin. In much of Europe, Excel begins a new cell at a semicolon."""
_UTF_8 = "\ufeff"
"""Without this mark, Excel garbles accents."""
_QUESTIONS = {"right": "right", "wrong": "wrong", "shown": "shown", "not_done": "not done"}
_DEALS = {"played": "deals played", "points": "points"}

Cell = str | int


def roster_csv(gradebook: Gradebook, roster: Roster, zone: tzinfo) -> str:
    head: list[Cell] = ["Pupil", "Handed in"]
    rows: list[list[Cell]] = [
        [gradebook.names[id], f"{datetime.fromtimestamp(it.at / 1000, zone):%Y-%m-%d %H:%M}"]
        for id, it in roster.hand_ins.items()
    ]
    _add(head, rows, "All tasks", [roster.total(id) for id in roster.hand_ins])
    for task in roster.tasks:
        title = task.title if task in roster.assignment.tasks else f"{task.title} (other version)"
        _add(head, rows, title, [marks.get(task) for marks in roster.marks.values()])
    return as_csv([head, *rows])


def class_csv(gradebook: Gradebook) -> str:
    head: list[Cell] = ["Pupil"]
    rows: list[list[Cell]] = [[name] for name in gradebook.names.values()]
    for roster in gradebook.rosters.values():
        _add(head, rows, roster.assignment.title, [roster.total(id) for id in gradebook.names])
    return as_csv([head, *rows])


def _add(head: list[Cell], rows: list[list[Cell]], title: str, column: list[Marks | None]) -> None:
    """Cells are empty for a pupil who was not set the task, or has not handed in."""
    whole = Marks.total(filter(None, column))
    parts = {"finished": "finished"} | (_QUESTIONS if whole.questions else {})
    parts |= _DEALS if whole.deals else {}
    head += (f"{title}: {words}" for words in parts.values())
    for row, marks in zip(rows, column, strict=True):
        row += (int(getattr(marks, part)) if marks else "" for part in parts)


def as_csv(rows: Iterable[Sequence[Cell]]) -> str:
    """An apostrophe goes before any text that a spreadsheet would work out."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return _UTF_8 + file.getvalue()
