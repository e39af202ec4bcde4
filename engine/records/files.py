"""A file of records, told apart by its content."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ..errors import UnreadableError
from ..hand import Hand
from ..seats import Seat
from ..text.prose import listed
from .egn.export import write_egn
from .egn.files import is_egn, read_egn
from .entry import Entry
from .record import to_json_lines, to_yaml
from .remarks import remarks
from .texts import entries_in
from .typed.words import HOW_TO_WRITE

UPLOAD_LIMIT = 1 << 20
FILE_LIMIT = 50 << 20


@dataclass(frozen=True)
class RecordFile:
    """All that a file holds. Only EGN has more than `hands`, and its words are plain text."""

    hands: tuple[Hand, ...]
    title: str
    players: Mapping[Seat, str]
    comments: tuple[Mapping[int, str], ...]
    """For each hand, the comment on the move at each index of its `actions`."""
    notes: tuple[str, ...]
    """Whatever could not be taken over from the file as it stands."""


def read_file(text: str, source: str = "records") -> RecordFile:
    """The whole of a file in any format. It has at least one hand."""
    entries = list(read_entries(text, source))
    return RecordFile(
        hands=tuple(entry.hand for entry in entries),
        title=entries[0].title,
        players=entries[0].players,
        comments=tuple(entry.comments for entry in entries),
        notes=tuple(note for entry in entries for note in entry.notes),
    )


def read_records(text: str, source: str = "records") -> Iterator[Hand]:
    """Each hand in a file of YAML, JSON, EGN or players' words, as soon as it has been read."""
    return (entry.hand for entry in read_entries(text, source))


def read_entries(text: str, source: str = "records") -> Iterator[Entry]:
    entries = read_egn(text, source) if is_egn(text) else entries_in(text, source)
    if (first := next(entries, None)) is None:
        raise UnreadableError(f"{source}: there is no record here. {HOW_TO_WRITE}")
    yield first
    yield from entries


def write_entries(
    entries: Sequence[Entry], form: Literal["yaml", "jsonl", "egn"]
) -> tuple[str, list[str]]:
    """The text of a file, and a note on whatever the form cannot hold."""
    if form == "egn":
        text, notes = write_egn(entries)
        return text, list(notes)
    words = _words_in(entries)
    if form == "jsonl":
        note = f"JSON Lines has no place for {words}, so only the hands are written."
        return to_json_lines(entry.hand for entry in entries), [note] if words else []
    records = (
        remarks(entry, before) + to_yaml([entry.hand])
        for before, entry in zip([None, *entries], entries, strict=False)
    )
    note = f"In YAML, {words} can only be lines to read, after a #. To open them again, use EGN."
    return "---\n".join(records), [note] if words else []


def _words_in(entries: Sequence[Entry]) -> str:
    """Which of other people's words these hands have: `the title and the comments`."""
    kinds = {
        "the title": any(entry.title for entry in entries),
        "the players' names": any(entry.names for entry in entries),
        "the comments": any(entry.comments for entry in entries),
    }
    found = [kind for kind, there in kinds.items() if there]
    return listed(found) if found else ""
