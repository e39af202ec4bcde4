"""Text that is not EGN: records, or else hands in a player's own words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from ..errors import EuchreError, UnreadableError
from .entry import Entry
from .events import Mark, is_json, unwrapped
from .fields import RECORD_KEYS, entry_from, is_record
from .nodes import Node, Stream
from .syntax import LayoutError
from .typed.messages import read_message
from .typed.quoting import unquoted
from .typed.words import HOW_TO_WRITE, has_a_card

_MAX_EMPTY_DOCUMENTS = 1000
_ONLY_IN_A_RECORD = re.compile(
    r"^[ \t-]*+(?:\{|(?:hands|version) ?:)", re.MULTILINE | re.IGNORECASE
)
_KEY_FIRST = re.compile(rf"(?:\s++|#.*+|-)*+(?:{'|'.join(RECORD_KEYS)}) ?:", re.IGNORECASE)


def entries_in(text: str, source: str) -> Iterator[Entry]:
    text, readings = unquoted(unwrapped(text))
    for entry in _entries(text, source):
        yield replace(entry, readings=readings + entry.readings) if readings else entry


def _entries(text: str, source: str) -> Iterator[Entry]:
    nodes = _records(Stream(text, source))
    try:
        first = next(nodes, None)
    except UnreadableError as error:
        if is_json(text) or (isinstance(error, LayoutError) and _ONLY_IN_A_RECORD.search(text)):
            raise
        own_words = isinstance(error, LayoutError) or has_a_card(text)
        yield from _message(text, source, None if own_words and not _is_keyed(text) else error)
        return
    if first is None:
        return
    if is_record(first) or is_json(text):
        yield from map(any_entry_from, chain([first], nodes))
    else:
        yield from _message(text, source, _why_no_record(first))


def _is_keyed(text: str) -> bool:
    """Does it open with a record's key, and go on with a record's actions?"""
    return bool(_KEY_FIRST.match(text) and re.search(r"(?im)^[ \t]*+(?:actions|rules) ?:", text))


def any_entry_from(node: Node) -> Entry:
    """The hand in one value of a file: a record, or a player's words."""
    if is_record(node):
        return entry_from(node)
    entries = list(_message(_as_a_line(node), node.source, _why_no_record(node), node.line))
    if len(entries) != 1:
        raise _why_no_record(node) or node.error(f"there is no hand here. {HOW_TO_WRITE}")
    return entries[0]


def _message(text: str, source: str, instead: EuchreError | None, line: int = 1) -> Iterator[Entry]:
    """The hands in a player's words. `instead` is the better refusal if there is not even one."""
    entries = read_message(text, source, line)
    try:
        first = next(entries, None)
    except UnreadableError as error:
        raise instead or error from None
    if first is None and instead:
        raise instead
    yield from chain([first] if first else [], entries)


def _why_no_record(node: Node) -> EuchreError | None:
    """What is wrong with a mapping that was plainly meant as a record."""
    keys = [key.lower() for key in node.value] if isinstance(node.value, dict) else []
    known = set(keys) & set(RECORD_KEYS)
    if isinstance(node.value, dict) and len(known) < len(keys):
        others = (value for key, value in node.value.items() if key.lower() not in known)
        if "actions" in known and all(value.blank for value in others):
            return None  # commas between the actions, inside { }
    if not known or 2 * len(known) < len(keys) or (len(keys) == 1 and has_a_card(_as_a_line(node))):
        return None
    try:
        entry_from(node)
    except EuchreError as error:
        return error
    return None


def _as_a_line(node: Node) -> str:
    if isinstance(node.value, str):
        return " ".join(node.value.split())
    if isinstance(node.value, list):
        return ", ".join(map(_as_a_line, node.value))
    return ", ".join(f"{key}: {_as_a_line(value)}" for key, value in node.value.items())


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
