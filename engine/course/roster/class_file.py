"""A gradebook as a file, to keep or to take to another computer."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from ...errors import EuchreError, UnreadableError, blame
from ...records.nodes import decode
from ..homework.assignment import Assignment
from ..homework.checks import checked_id
from ..homework.hand_in import HandIn
from .gradebook import Gradebook
from .names import Renaming

T = TypeVar("T")

FORMAT, VERSION = "euchre-tutor-class", 1
CLASS_FILE_LIMIT = 6 << 20
"""More than a browser can keep, so any file that one has saved will load."""
_DAMAGED = "this class file is damaged or cut short. Nothing was taken from it."


class OpenedClass(NamedTuple):
    gradebook: Gradebook
    faults: list[str]
    """One for each entry that had to be left out."""


def class_file(gradebook: Gradebook) -> str:
    """JSON in plain ASCII, which no editor or mail program takes for another encoding."""
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "assignments": [it.fields() for it in gradebook.assignments],
        "hand_ins": [it.fields() for it in gradebook.standing],
        "names": [{"pupil": id, **it._asdict()} for id, it in sorted(gradebook.renamings.items())],
    }
    return json.dumps(fields, separators=(",", ":")) + "\n"


def is_class_file(data: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in data.replace(b"\0", b"")  # as UTF-16 has between letters


def refuse_class_file(data: bytes, name: str) -> None:
    """For a page that opens other files."""
    if is_class_file(data[:400]):
        where = "This is a teacher's class. It opens on the Teach page, in the roster."
        raise UnreadableError(f"{name}: {where} Nothing was changed.")


def open_class_file(data: bytes, name: str) -> OpenedClass:
    fields, faults = _fields(data, name), []

    def each(key: str, what: str, read: Callable[[Any], T]) -> Iterator[T]:
        for number, entry in enumerate(fields[key], 1):
            try:
                yield read(entry)
            except EuchreError as error:
                faults.append(f"{name}, {what} {number}: {error}")

    gradebook = Gradebook(
        list(each("assignments", "assignment", Assignment.read)),
        list(each("hand_ins", "hand-in", HandIn.read)),
        dict(each("names", "name", _renaming)),
    )
    return OpenedClass(gradebook, faults)


def _fields(data: bytes, name: str) -> dict[str, Any]:
    try:
        fields = json.loads(decode(data, name, CLASS_FILE_LIMIT))
        json.dumps(fields, ensure_ascii=False, allow_nan=False).encode()  # no half of a character
    except (ValueError, RecursionError):
        if len(data) > CLASS_FILE_LIMIT:
            raise
        fields = None
    with blame(name):
        match fields:
            case {"version": int(version)} if version > VERSION:
                raise UnreadableError(
                    "it comes from a newer Euchre Tutor. Update the app to open it."
                )
            case {"version": 1, "assignments": list(), "hand_ins": list(), "names": list()}:
                return dict(fields)
        raise UnreadableError(_DAMAGED)


def _renaming(entry: object) -> tuple[str, Renaming]:
    if not isinstance(entry, dict):
        raise UnreadableError("it lacks some of its parts.")
    return checked_id(entry.get("pupil")), Renaming.read(entry)
