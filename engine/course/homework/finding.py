"""Assignments and hand-ins as files, and in whatever text they come: a whole mail, or many."""

import re
from collections.abc import Iterator

from ...errors import UnreadableError, blame
from ...records.nodes import decode
from ...records.packing import Packing
from ..lessons.shared import PACKING as LESSON
from ..progress.saving import FORMAT as PROGRESS
from .assignment import ASSIGNMENT, Assignment
from .hand_in import HAND_IN, HandIn

FILE_LIMIT = 2 << 20
_WHERE_IT_OPENS = {
    ASSIGNMENT: "This is an assignment. A pupil opens it under Practice, on the Homework page.",
    HAND_IN: "This is a pupil's hand-in. The teacher opens it on the Teach page, in the roster.",
    LESSON: "This is a lesson. It opens on the Learn page.",
}
_PROGRESS_OPENS = "This is someone's whole progress. It opens on the Progress page."
_LESSON_FILE = re.compile(r"^steps:", re.MULTILINE)
_LINE = 72


def assignment_file(assignment: Assignment) -> tuple[str, str]:
    """Its name and its text."""
    return _file(ASSIGNMENT, assignment.packed(), assignment.title)


def hand_in_file(hand_in: HandIn) -> tuple[str, str]:
    return _file(HAND_IN, hand_in.packed(), f"{hand_in.assignment.title} {hand_in.pupil.name}")


def _file(packing: Packing, packed: str, about: str) -> tuple[str, str]:
    words = "-".join(re.findall(r"[^\W_]+", f"euchre {packing.name} {about.lower()}"))
    lines = (packed[at : at + _LINE] for at in range(0, len(packed), _LINE))
    text = "\n".join(["Euchre Tutor", _WHERE_IT_OPENS[packing], "", *lines, ""])
    return f"{words[:80]}.txt", text


def assignment_in(text: str) -> Assignment:
    """The first."""
    return Assignment.unpacked(_found(ASSIGNMENT, text)[0])


def assignment_in_file(data: bytes, name: str) -> Assignment:
    text = _text(data, name)
    with blame(name):
        return assignment_in(text)


def hand_ins_in(text: str) -> Iterator[HandIn | UnreadableError]:
    """Each, or why it cannot be opened. Raises `UnreadableError` if there is none at all."""
    return map(_opened, _found(HAND_IN, text))


def hand_ins_in_file(data: bytes, name: str) -> Iterator[HandIn | UnreadableError]:
    text = _text(data, name)
    with blame(name):
        found = hand_ins_in(text)
    return (it if isinstance(it, HandIn) else UnreadableError(f"{name}: {it}") for it in found)


def refuse_homework(data: bytes, name: str) -> None:
    """For a page that opens other files: say where an assignment or a hand-in belongs."""
    start = data[:400].decode(errors="replace")
    for packing in (ASSIGNMENT, HAND_IN):
        if start.startswith("Euchre Tutor") and packing.found_in(start):
            raise UnreadableError(f"{name}: {_WHERE_IT_OPENS[packing]} Nothing was changed.")


def _text(data: bytes, name: str) -> str:
    if PROGRESS.encode() in data[:200]:  # it may be over our limit
        raise UnreadableError(f"{name}: {_PROGRESS_OPENS} Nothing was changed.")
    try:
        return decode(data, name, FILE_LIMIT)
    except UnreadableError:
        if len(data) > FILE_LIMIT:
            raise
    raise UnreadableError(f"{name}: this is not a text file from Euchre Tutor.")


def _found(wanted: Packing, text: str) -> list[str]:
    if len(text) > FILE_LIMIT:
        raise UnreadableError(f"This is longer than the limit of {FILE_LIMIT:,} characters.")
    if found := wanted.found_in(text):
        return found
    other = next((words for it, words in _WHERE_IT_OPENS.items() if it.found_in(text)), "")
    if PROGRESS in text:
        other = _PROGRESS_OPENS
    elif _LESSON_FILE.search(text):
        other = _WHERE_IT_OPENS[LESSON]
    none = f"There is no {wanted.name} here. Its link has “#{wanted.mark}” in it."
    raise UnreadableError(f"{other} Nothing was changed." if other else none)


def _opened(packed: str) -> HandIn | UnreadableError:
    try:
        return HandIn.unpacked(packed)
    except UnreadableError as error:
        return error
