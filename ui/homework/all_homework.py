"""All the homework in this browser, and opening more from a file."""

from functools import partial

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.finding import (
    FILE_LIMIT,
    assignment_in,
    assignment_in_file,
)
from euchre_tutor.ui.parts.blocks import (
    Block,
    Buttons,
    Fold,
    Heading,
    Paste,
    Text,
    Upload,
)
from euchre_tutor.ui.parts.homework.home import homework_door
from euchre_tutor.ui.parts.homework.homework import as_homework, held_homework
from euchre_tutor.ui.parts.journey_blocks import Caption, Doors
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit

_NONE = "If you are in a class, open the link that your teacher sent, or scan the code."


def list_screen(visit: Visit) -> Screen:
    held = held_homework(visit)
    to_do = [homework_door(it) for it in held if it.is_open]
    latest_first = sorted(held, key=lambda it: -it.received.at)
    earlier = [homework_door(it) for it in latest_first if not it.is_open]
    blocks: list[Block] = [Heading("Homework")]
    blocks.append(Doors(to_do) if to_do else Text("You have none to do." if held else _NONE))
    if earlier:
        blocks += [Caption("", "Earlier"), Doors(earlier)]
    opening = [
        Buttons([Upload("Open a homework file", partial(_from_file, visit), FILE_LIMIT)]),
        Paste("Or paste its link", "Open the link", partial(_from_text, visit), FILE_LIMIT),
    ]
    return Screen([*blocks, Fold("Were you sent a file?", opening, open=not held)], view="all")


def _from_file(visit: Visit, name: str, data: bytes) -> None:
    _open(visit, assignment_in_file(data, name))


def _from_text(visit: Visit, text: str) -> None:
    _open(visit, assignment_in(text))


def _open(visit: Visit, assignment: Assignment) -> None:
    homework = as_homework(visit, assignment)
    homework.keep()
    visit.go(homework.address)
