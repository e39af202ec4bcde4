"""A file of records, told apart by its content."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..errors import UnreadableError
from ..hand import Hand
from ..seats import Seat
from .egn.game import is_egn, read_egn
from .entry import Entry
from .events import Mark
from .nodes import Node, Stream
from .record import hand_from

UPLOAD_LIMIT = 1 << 20
FILE_LIMIT = 50 << 20
_MAX_EMPTY_DOCUMENTS = 1000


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
    """Each hand in a file of YAML, JSON, JSON Lines or EGN, as soon as it has been read."""
    return (entry.hand for entry in read_entries(text, source))


def read_entries(text: str, source: str = "records") -> Iterator[Entry]:
    if is_egn(text):
        entries = read_egn(text, source)
    else:
        entries = (Entry(hand_from(node)) for node in _records(Stream(text, source)))
    if (first := next(entries, None)) is None:
        raise UnreadableError(f"{source}: there is no record here.")
    yield first
    yield from entries


def _records(stream: Stream) -> Iterator[Node]:
    """Each document is a record, a list of records, or empty."""
    empty = 0
    while stream.ahead():
        empty += 1
        if stream.ahead() is Mark.LIST:
            nodes: Iterable[Node] = (stream.node() for _ in stream.members())
        else:
            nodes = [node for node in [stream.node()] if not node.blank]
        for node in nodes:
            empty = 0
            yield node
        if empty > _MAX_EMPTY_DOCUMENTS:
            raise UnreadableError(f"{stream.source}: document after document here is empty.")
