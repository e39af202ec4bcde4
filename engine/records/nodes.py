"""YAML and JSON read as plain text, lists and mappings that each know their line.

Nothing is guessed to be a number or a boolean. Aliases, tags, repeated keys, deep nesting and
outsize values are refused while the text is still being read.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from unicodedata import normalize

from ..errors import UnreadableError, blame
from .events import Event, Mark, events
from .syntax import no_space

MAX_DEPTH = 20
MAX_VALUES = 100_000
"""In one lesson, record or EGN deal."""
MAX_TEXT = 256 << 10
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True, slots=True)
class Node:
    value: str | list[Node] | dict[str, Node]
    source: str
    line: int
    """0 for a value that never stood in a text."""

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source

    def error(self, cause: str) -> UnreadableError:
        return UnreadableError(f"{self.place}: {cause}")

    def blamed(self, what: str = "") -> AbstractContextManager[None]:
        """Put this node's place, and `what` it is, before any error raised inside."""
        return blame(f"{self.place}: {what}" if what else self.place)

    @property
    def blank(self) -> bool:
        """Is this a way of writing nothing?"""
        return isinstance(self.value, str) and self.value.lower() in ("", "null", "~")

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(
                f"{what} must be plain text. Put quotes round text that has a colon in it, "
                "or that starts with [, { or a dash."
            )
        return self.value.strip()

    def word(self, what: str) -> str:
        """A name or a number in plain letters, without curly quotes or a full stop."""
        return normalize("NFKC", self.text(what)).strip(_QUOTES).strip().removesuffix(".")

    def number(self, what: str) -> int:
        text = self.word(what).removesuffix(".0")
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise self.error(f"{what} must be a whole number, not {quoted(text)}.")
        return int(text)

    def truth(self, what: str) -> bool:
        text = self.word(what)
        if text.lower() not in _TRUTHS:
            raise self.error(f"{what} must be yes or no, not {quoted(text)}.")
        return _TRUTHS[text.lower()]

    def items(self, what: str) -> list[Node]:
        if not isinstance(self.value, list):
            raise self.error(f"{what} must be a list, with a dash and a space before each item.")
        return self.value

    def mapping(self, what: str) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            slip = isinstance(self.value, str) and no_space(self.value[:1000])
            raise self.error(slip or f"{what} needs a name, a colon and a space before each value.")
        return self.value

    def fields(
        self, what: str, allowed: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Node]:
        """A mapping's values under the `allowed` spelling of each key, whatever its case."""
        spellings = _spellings(tuple(allowed))
        found: dict[str, Node] = {}
        for key, node in self.mapping(what).items():
            if folded_key(key) not in spellings:
                raise node.error(no_space(key[:1000]) or _unknown(what, key, node, allowed))
            if spellings[folded_key(key)] in found:
                raise node.error(f"{quoted(key)} is given twice.")
            found[spellings[folded_key(key)]] = node
        for key in required:
            if key not in found:
                raise self.error(f"{what} needs {quoted(key)}.")
        return found


def _unknown(what: str, key: str, node: Node, allowed: Collection[str]) -> str:
    advice = suggestion(key, allowed)
    if node.value == "" and advice.startswith("Use"):
        advice = "Inside { }, a comma ends a text: put quotes round text that has one."
    return f"{what} has no key {quoted(key)}. {advice}"


@cache
def _spellings(keys: tuple[str, ...]) -> dict[str, str]:
    return {folded_key(key): key for key in keys}


def folded_key(key: str) -> str:
    return key.strip().strip(_QUOTES).lower().replace("-", "_").replace(" ", "_")


def quoted(text: str) -> str:
    """A user's text, cut short enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def suggestion(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word[:40].lower(), list(choices), n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(choices)}."


def decode(data: bytes, source: str, limit: int) -> str:
    """A file's text, in UTF-8 or as Windows saves it."""
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >= 1 << 20 else f"{limit >> 10} KB"
        raise UnreadableError(f"{source}: this is larger than the limit of {size}.")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text, 0, 4096):
            return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise UnreadableError(
        f"{source}: this is not a text file. Save it as plain text in UTF-8. "
        "A binary game (.egnb) needs converting to .egn first."
    )


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if data[1:4:2] == b"\0\0":
        return ("utf-16-le",)
    return ("utf-16-be",) if data[0:4:2] == b"\0\0" else ("utf-8-sig", "cp1252")


def documents(text: str, source: str, first_line: int = 1) -> Iterator[Node]:
    """Each YAML document or JSON value in a text, as soon as it has been read."""
    stream = Stream(text, source, first_line)
    while stream.ahead():
        yield stream.node()


class Stream:
    """A text that is read a value at a time, so that a long list is never held whole."""

    def __init__(self, text: str, source: str, first_line: int = 1) -> None:
        self.source = source
        self._events = events(text, source, first_line)
        self._peeked: Event | None = None
        self._depth = 0
        self._room = 0

    def ahead(self) -> Mark | None:
        """What comes next; None at the end of the text."""
        self._peeked = self._peeked or next(self._events, None)
        return self._peeked.mark if self._peeked else None

    def node(self) -> Node:
        """The whole of the next value."""
        self._room = MAX_VALUES
        return self._compose()

    def members(self) -> Iterator[int]:
        """Step into the list or mapping ahead, and count from 1 while it has more to read."""
        return self._members(self._take())

    def _take(self) -> Event:
        event, self._peeked = self._peeked or next(self._events), None
        return event

    def _members(self, opening: Event) -> Iterator[int]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._error(opening, f"this is nested more than {MAX_DEPTH} levels deep.")
        count = 0
        while self.ahead() is not Mark.END:
            yield (count := count + 1)
        self._take()
        self._depth -= 1

    def _compose(self) -> Node:
        event = self._take()
        self._room -= 1
        if self._room < 0:
            raise self._error(event, f"one entry may hold at most {MAX_VALUES:,} values.")
        if len(event.text) > MAX_TEXT:
            raise self._error(event, f"one text may be at most {MAX_TEXT >> 10} KB long.")
        if event.mark is Mark.TEXT:
            return Node(event.text, self.source, event.line)
        if event.mark is Mark.LIST:
            return Node([self._compose() for _ in self._members(event)], self.source, event.line)
        mapping: dict[str, Node] = {}
        for _ in self._members(event):
            key = self._compose()
            if (name := key.text("a key")) in mapping:
                raise key.error(f"{quoted(name)} is given twice.")
            mapping[name] = self._compose()
        return Node(mapping, self.source, event.line)

    def _error(self, event: Event, cause: str) -> UnreadableError:
        return Node("", self.source, event.line).error(cause)
