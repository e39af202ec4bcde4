"""Giving an assignment to the class: its link, its code, its file, and a sheet to print."""

from functools import lru_cache, partial

import segno

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.finding import assignment_file
from euchre_tutor.engine.course.homework.tasks import LessonTask, Task
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Fold,
    Grid,
    Heading,
    Quote,
    Row,
    Section,
    Text,
)
from euchre_tutor.ui.parts.homework.words import (
    class_rules,
    day_in_words,
    dotted,
    due_in_words,
    kind_in_words,
    minutes_for,
)
from euchre_tutor.ui.parts.my_table_blocks import Tick
from euchre_tutor.ui.parts.paper import Paper, PrintBar
from euchre_tutor.ui.parts.reach import Reach, reach_of
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.blocks import ShareText
from euchre_tutor.ui.parts.teaching_blocks import QrCode
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.assignments import keeping
from euchre_tutor.ui.teach.roster.routes import handed_in

LONGEST_IN_A_CODE = 2000
"""Characters. Such a code has 149 squares a side, which are 0.8 mm on the sheet."""
_TOO_LONG = "This link is too long for a code that phones can scan. Send the link or the file."
_WARNINGS = {
    Reach.THIS_COMPUTER: (
        "**This link and its code work only on this computer**, since Euchre Tutor is running here "
        "and not online. Save the file. Then open Teach on a Euchre Tutor that your pupils can "
        "reach, and open the file there."
    ),
    Reach.THIS_NETWORK: (
        "**This link and its code work only on this network**, such as the room's Wi-Fi, and while "
        "this Euchre Tutor is running. They will not work at your pupils' homes."
    ),
}
_WITH_A_CODE = (
    "**1.** Point your phone's camera at the code, and tap the link that appears. "
    "Or ask your teacher to send you the link.\n\n"
    "**2.** Do the tasks. You can stop at any time: your place is kept.\n\n"
    "**3.** Tap “Hand it in”, type your name, and send the link to your teacher."
)
_WITH_NO_CODE = "Open the link that your teacher sends you. When you have done, tap “Hand it in”."


def giving_out_screen(visit: Visit, assignment: Assignment) -> Screen:
    here, link = keeping.address_of(assignment), _link(assignment)
    due, pupils = due_in_words(assignment.due, visit.today), handed_in(visit, assignment.id)
    save = Button("Save it as a file", lambda: visit.send_file(*assignment_file(assignment)))
    sending = [
        ShareText("The link for your pupils", f"Euchre homework: {assignment.title}", link),
        Buttons([save, Button("Try it as a pupil", link)]),
    ]
    printing = [_code(visit, assignment), Buttons([Button("Print a sheet", here.changed(print=1))])]
    ways = [
        Button("Change it", here.changed(edit=1)),
        Button("Copy for next week", partial(keeping.copy, visit, assignment)),
    ]
    contents = [
        *([Quote("Your note", assignment.note)] if assignment.note else []),
        task_list(visit, assignment),
        Buttons(ways),
        Text("After a change, give out the new link. The old one stays as it was.", "quiet"),
    ]
    roster = Button("Open the roster", address("teach", roster=assignment.id))
    so_far = f"{counted(pupils, 'pupil')} so far." if pupils else "Each pupil sends you a link."
    blocks = [
        Heading(assignment.title, dotted(due, class_rules(assignment))),
        *_warning(visit),
        Row([Section("Send it", sending, "By email or text."), Section("Or show it", printing)]),
        Section("What your pupils will do", contents),
        Section("What they hand in", [Buttons([roster])], so_far),
        removing(visit, assignment),
        Buttons([Button("All assignments", address("teach"), tone="quiet")]),
    ]
    return Screen(blocks, view=f"giving out {assignment.id}")


def sheet_screen(visit: Visit, assignment: Assignment) -> Screen:
    due = f"Due {day_in_words(assignment.due)}" if assignment.due else ""
    code = _code(visit, assignment)
    how = [code, Text(_WITH_A_CODE)] if isinstance(code, QrCode) else [Text(_WITH_NO_CODE)]
    ticks = [Tick(dotted(it.title, *_about(visit, it)), ["Done"], "") for it in assignment.tasks]
    sheet = [
        Heading(assignment.title, dotted("Euchre homework", due)),
        *([Quote("From your teacher", assignment.note)] if assignment.note else []),
        Section("How to do it", how),
        Section("Your tasks", ticks),
    ]
    bar = [Button("Back", keeping.address_of(assignment)), *_warning(visit)]
    bar += [] if isinstance(code, QrCode) else [code]
    return Screen([PrintBar(bar), Paper(sheet)], view=f"sheet {assignment.id}")


def task_list(visit: Visit, assignment: Assignment) -> Grid:
    return Grid((), [(task.title, *_about(visit, task)) for task in assignment.tasks])


def removing(visit: Visit, assignment: Assignment) -> Fold:
    words = "This cannot be undone. Its link goes on working, and its hand-ins stay in the roster."
    remove = Button("Remove it for good", partial(keeping.remove, visit, assignment), tone="wrong")
    return Fold("Remove this assignment", [Text(words), Buttons([remove])])


def _about(visit: Visit, task: Task) -> tuple[str, str]:
    kind = "Lesson" if isinstance(task, LessonTask) else kind_in_words(task)
    return kind, f"{minutes_for(visit, task)}\xa0min"


def _link(assignment: Assignment) -> Address:
    return address("homework").carrying(assignment.packed())


def _warning(visit: Visit) -> list[Block]:
    words = _WARNINGS.get(reach_of(visit))
    return [Text(words, "hint")] if words else []


def _code(visit: Visit, assignment: Assignment) -> QrCode | Text:
    link = visit.base + _link(assignment).href
    if len(link) <= LONGEST_IN_A_CODE:
        return QrCode("A QR code of the link", _squares(link))
    has_own = any(isinstance(it, LessonTask) and it.shared for it in assignment.tasks)
    return Text(f"Your own lesson travels inside the link. {_TOO_LONG}" if has_own else _TOO_LONG)


@lru_cache(maxsize=16)
def _squares(link: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in segno.make_qr(link, error="L").matrix)
