"""A lesson's script as plain texts, lists and mappings: what a link holds, and the editor edits.

Anyone can hand one to a shared server, so it has tighter limits than a file in a folder.
"""

import json
from collections.abc import Iterator
from typing import Any

from ...errors import UnreadableError
from ...records.nodes import MAX_DEPTH, Node, decode
from .reader import STEP_KEYS, lesson_fields, lesson_node

Plain = dict[str, Any]
"""A lesson, a step or a deal, with the keys of a lesson file."""

LARGEST = 64 << 10
"""In bytes of JSON."""
MOST_VALUES = 3_000
MOST_TRIES = 10_000
"""At placing unknown cards, in one replay."""
FILE_LIMIT = 128 << 10


def checked(data: object) -> Plain:
    """Any JSON at all, if it has a script's shape and is within the limits."""
    for count, _ in enumerate(_values(data, 0)):
        if count == MOST_VALUES:
            raise _too_large(f"{MOST_VALUES:,} values")
    if not isinstance(data, dict) or not isinstance(data.get("steps"), list):
        raise UnreadableError("This is not a lesson: it has no steps.")
    if len(as_json(data).encode()) > LARGEST:
        raise _too_large(f"{LARGEST >> 10} KB")
    return data


def _values(data: object, depth: int) -> Iterator[object]:
    if not isinstance(data, str | list | dict) or depth > MAX_DEPTH:
        raise UnreadableError("This lesson is damaged.")
    yield data
    for part in () if isinstance(data, str) else data.values() if isinstance(data, dict) else data:
        yield from _values(part, depth + 1)


def _too_large(limit: str) -> UnreadableError:
    return UnreadableError(f"This lesson is too large. The limit is {limit}. Split it in two.")


def as_json(script: Plain) -> str:
    """Half of a character, which no file could hold, becomes a question mark."""
    text = json.dumps(script, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()


def as_node(value: Any, place: str) -> Node:
    if isinstance(value, dict):
        return Node({key: as_node(part, place) for key, part in value.items()}, place, 0)
    if isinstance(value, list):
        return Node([as_node(part, place) for part in value], place, 0)
    return Node(value, place, 0)


def plain_in_file(data: bytes, name: str) -> Plain:
    """A lesson file's script, which may yet be a false one. Its keys get their usual spelling."""
    node, _ = lesson_node(decode(data, name, FILE_LIMIT), name)
    fields = lesson_fields(node)
    steps = [
        {key: _plain(value) for key, value in step.fields("a step", STEP_KEYS).items()}
        for step in fields["steps"].items("steps")[:MOST_VALUES]
    ]
    return checked({**{key: _plain(value) for key, value in fields.items()}, "steps": steps})


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(part) for key, part in node.value.items()}
    return node.value if isinstance(node.value, str) else [_plain(part) for part in node.value]
