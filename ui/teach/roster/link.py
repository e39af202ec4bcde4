"""What a hand-in's link opens."""

from functools import partial

from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.roster.marks import Marks
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Section, Text
from euchre_tutor.ui.parts.roster_blocks import MarksGrid, Receipt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.exchange import Then
from euchre_tutor.ui.runtime.storage.assignments import ASSIGNMENTS
from euchre_tutor.ui.runtime.storage.roster import pupils_in
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.grid import cell_of, moment_in_words
from euchre_tutor.ui.teach.roster.intake import inbox, take_text

_WHO_IS_IT_FOR = (
    "**If you are the teacher,** add it to your roster, which is kept in this browser.\n\n"
    "**If this is your own work,** it is not handed in until you send this link to your teacher."
)


def link_screen(visit: Visit) -> Screen:
    """In the teacher's browser, to open it is to take it in. Anywhere else it asks first."""
    try:
        hand_in = HandIn.unpacked(visit.address.fragment)
    except UnreadableError as error:
        again = Section("Paste the whole email", [inbox(visit)], "That often mends a broken link.")
        fault = Receipt([str(error)], "wrong")
        return Screen([Heading("This link will not open"), fault, again], view="hand-in")
    assignment, browser = hand_in.assignment, visit.browser
    take = partial(take_text, visit, hand_in.packed(), in_place=True)
    heading = Heading(f"{hand_in.pupil.name}'s hand-in", assignment.title)
    if browser.open(ASSIGNMENTS, assignment.id) or pupils_in(browser, assignment.id):
        return Screen([heading], then=Then(take), view="hand-in")
    grid = MarksGrid(
        "Task",
        [("First answers", "")],
        [(task.title, "", None) for task in assignment.tasks],
        [[cell_of(Marks.of(task, hand_in.work_on(task)))] for task in assignment.tasks],
    )
    add = Buttons([Button("Add it to my roster", take, primary=True)])
    work = Section("What it holds", [grid], f"Made on {moment_in_words(visit, hand_in.at)}.")
    return Screen([heading, Text(_WHO_IS_IT_FOR), add, work], view="hand-in")
