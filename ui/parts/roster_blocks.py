"""The blocks of the roster. ui/web/roster.js draws them, and takes no `**` in them for bold."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from euchre_tutor.ui.parts.blocks import Block, Control, Tone
from euchre_tutor.ui.runtime.addresses import Address

GridCell = tuple[str, str, Sequence[int]]
"""A figure, a line beneath it, and a bar: how much is right, wrong, shown, played and not done."""
_LONGEST_NAME = 100


class SentFile(NamedTuple):
    name: str
    data: bytes
    fault: str
    """Why the browser sent no data: `large`, `crowded` out by the others, or `unread`."""


@dataclass(frozen=True)
class Inbox(Control):
    """Takes pasted text, and any number of files, picked or dropped anywhere on the page."""

    label: str
    on_text: Callable[[str], object]
    on_files: Callable[[list[SentFile]], object]
    limit: int
    """Bytes of files in one go. `on_text` gets at most one more character than this."""

    def use(self, value: object) -> None:
        if isinstance(value, str):
            self.on_text(value[: self.limit + 1])
        elif isinstance(value, list):
            self.on_files([_file(each) for each in value])


def _file(value: object) -> SentFile:
    match value:
        case {"name": str(name), "data": str(data)}:
            return SentFile(name[:_LONGEST_NAME], base64.b64decode(data), "")
        case {"name": str(name), "fault": str(fault)}:
            return SentFile(name[:_LONGEST_NAME], b"", fault)
    return SentFile("A file", b"", "unread")


@dataclass(frozen=True)
class Receipt(Block):
    """What became of the things that were put in an `Inbox`."""

    lines: Sequence[str]
    tone: Tone


@dataclass(frozen=True)
class MarksGrid(Block):
    """A table where there is room, and a card for each row on a phone."""

    corner: str
    columns: Sequence[tuple[str, str]]
    rows: Sequence[tuple[str, str, Address | None]]
    """Each has a title and a line beneath it, and a row may have a link."""
    cells: Sequence[Sequence[GridCell]]


@dataclass(frozen=True)
class QuestionLine(Block):
    """A question, and what was answered."""

    figure: str
    beneath: str
    tone: Tone
    title: str
    prompt: str
    answers: str
    to: Address | None


@dataclass(frozen=True)
class SlideHeading(Block):
    """On a wide screen, it puts the menu away and makes the page large enough for a projector."""

    text: str
    detail: str
