"""Taking a roster out of the browser: on paper, as a spreadsheet, or as a file to load again."""

import re
from collections.abc import Callable
from functools import partial

from euchre_tutor.engine.course.roster.class_file import class_file
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.homework.words import dotted
from euchre_tutor.ui.parts.paper import Paper, PrintBar
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.storage.roster import saved_gradebook
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.grid import EXPLAINED


def ways_to_keep(visit: Visit, title: str, spreadsheet: Callable[[], str]) -> Buttons:
    name = "-".join(re.findall(r"[^\W_]+", f"euchre roster {title.lower()}"))
    export = Button("Export as CSV", lambda: visit.send_file(f"{name}.csv", spreadsheet()))
    return Buttons([Button("Print", visit.address.changed(print=1)), export, save_button(visit)])


def save_button(visit: Visit) -> Button:
    return Button("Save the class to a file", partial(_save, visit))


def _save(visit: Visit) -> None:
    visit.send_file(f"euchre-class-{visit.today}.json", class_file(saved_gradebook(visit.browser)))
    visit.notice = (
        "The file holds all your assignments and hand-ins. "
        "To load it, on any computer, add it as you would a hand-in."
    )


def on_paper(visit: Visit, heading: Heading, grids: list[Block], *more: Block) -> Screen:
    back = Button("Back to the roster", visit.address.changed(print=None))
    today = f"printed {visit.today.day} {visit.today:%B %Y}"
    top = Heading(heading.text, dotted(heading.detail, today))
    paper = Paper([top, Text(EXPLAINED, "quiet"), *grids, *more])
    return Screen([PrintBar([back]), paper], view="paper")
