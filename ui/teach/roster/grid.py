"""Pupils against tasks, or against assignments."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.homework.tasks import LessonTask, Task
from euchre_tutor.engine.course.progress.progress import Moment
from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.marks import Marks
from euchre_tutor.engine.course.roster.roster import Roster
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.homework.words import dotted
from euchre_tutor.ui.parts.roster_blocks import GridCell, MarksGrid
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.places import roster_address

EXPLAINED = "Only first answers count. “Shown” means that the pupil pressed Show me."
_MOST_COLUMNS = 6
_Title = tuple[str, str, Address | None]


def roster_grids(visit: Visit, gradebook: Gradebook, roster: Roster) -> list[MarksGrid]:
    id = roster.assignment.id
    columns = [(task.title, _kind(roster, task)) for task in roster.tasks]
    rows: list[_Title] = [
        (gradebook.names[pupil], handed_in_at(visit, roster, it), roster_address(id, pupil=pupil))
        for pupil, it in roster.hand_ins.items()
    ]
    cells = [
        [cell_of(marks[task]) if task in marks else ("", "Not set", ()) for task in roster.tasks]
        for marks in roster.marks.values()
    ]
    return _in_parts(columns, rows, cells)


def class_grids(gradebook: Gradebook) -> list[MarksGrid]:
    rosters = gradebook.rosters
    columns = [(it.assignment.title, "") for it in rosters.values()]
    rows: list[_Title] = [(name, "", None) for name in gradebook.names.values()]
    cells = [[_total_cell(it.total(id)) for it in rosters.values()] for id in gradebook.names]
    return _in_parts(columns, rows, cells)


def _in_parts(
    columns: Sequence[tuple[str, str]], rows: Sequence[_Title], cells: Sequence[Sequence[GridCell]]
) -> list[MarksGrid]:
    """As many tables as it takes for each to fit a page."""
    parts = ceil(len(columns) / _MOST_COLUMNS)
    ends = [0, *(ceil(len(columns) * part / parts) for part in range(1, parts + 1))]
    return [
        MarksGrid("Pupil", columns[start:end], rows, [row[start:end] for row in cells])
        for start, end in pairwise(ends)
    ]


def cell_of(marks: Marks) -> GridCell:
    if not marks.is_begun:
        return "", "Not done", (0, 0, 0, 0, 1)
    if marks.deals:
        bar = (0, 0, 0, marks.played, marks.deals - marks.played)
        return f"{marks.played} of {marks.deals} played", points_in_words(marks.points), bar
    if not marks.questions:
        return "Read", "", (0, 0, 0, 1, 0)
    rest = {"wrong": marks.wrong, "shown": marks.shown, "not done": marks.not_done}
    said = ", ".join(f"{count}\u00a0{word}" for word, count in rest.items() if count)
    bar = (marks.right, marks.wrong, marks.shown, 0, marks.not_done)
    return f"{marks.right} of {marks.questions} right", said, bar


def _total_cell(marks: Marks | None) -> GridCell:
    if marks is None:
        return "", "Not handed in", ()
    _, rest, _ = cell_of(marks._replace(deals=0))
    said = ", ".join(filter(None, (f"{marks.right}\u00a0right", rest))) if marks.questions else ""
    undone = marks.not_done + marks.deals - marks.played
    bar = (marks.right, marks.wrong, marks.shown, marks.played, undone)
    done = f"{marks.finished} of {counted(marks.tasks, 'task')}"
    return (done, said, bar) if marks.is_begun else cell_of(marks)


def points_in_words(points: int) -> str:
    if not points:
        return "level on points"
    return f"{counted(abs(points), 'point')} {'up' if points > 0 else 'down'}"


def _kind(roster: Roster, task: Task) -> str:
    """The titles of drills and deals say what they are."""
    other = "other version" * (task not in roster.assignment.tasks)
    return dotted("Lesson" * isinstance(task, LessonTask), other)


def handed_in_at(visit: Visit, roster: Roster, hand_in: HandIn) -> str:
    due = roster.assignment.due
    is_late = due is not None and visit.time_at(hand_in.at).date() > due
    return dotted(moment_in_words(visit, hand_in.at), "late" * is_late)


def moment_in_words(visit: Visit, at: Moment) -> str:
    time = visit.time_at(at)
    return f"{time.day} {time:%b, %H:%M}"
