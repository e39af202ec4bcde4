"""A file of records, told apart by its content."""

from collections.abc import Iterator

from ..errors import UnreadableError
from ..hand import Hand
from .nodes import documents
from .record import hand_from

UPLOAD_LIMIT = 1 << 20
FILE_LIMIT = 50 << 20


def read_records(text: str, source: str = "records") -> Iterator[Hand]:
    """Each hand in a file of YAML, JSON or JSON Lines."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise UnreadableError(f"{source}: there is no record here.")
    if all(line.strip()[0] + line.strip()[-1] == "{}" for _, line in lines):
        nodes = (node for number, line in lines for node in documents(line, source, number))
        yield from map(hand_from, nodes)
        return
    for node in documents(text, source):
        if node.value != "":
            yield from map(hand_from, node.value if isinstance(node.value, list) else [node])
