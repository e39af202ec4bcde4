"""YAML and JSON read as plain text, lists and mappings that each know their line.

Nothing is guessed to be a number or a boolean, and aliases, tags, repeated keys and deep
nesting are refused while the text is still being read.
"""

from __future__ import annotations

import codecs
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from difflib import get_close_matches

import yaml

from ..errors import UnreadableError, blame

MAX_DEPTH = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True, slots=True)
class Node:
    value: str | list[Node] | dict[str, Node]
    source: str
    line: int

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}"

    def error(self, cause: str) -> UnreadableError:
        return UnreadableError(f"{self.place}: {cause}")

    def blamed(self, what: str = "") -> AbstractContextManager[None]:
        """Put this node's place, and `what` it is, before any error raised inside."""
        return blame(f"{self.place}: {what}" if what else self.place)

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be plain text, not a list or a mapping.")
        return self.value.strip()

    def number(self, what: str) -> int:
        text = self.text(what)
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise self.error(f"{what} must be a whole number, not {quoted(text)}.")
        return int(text)

    def truth(self, what: str) -> bool:
        text = self.text(what)
        if text.lower() not in _TRUTHS:
            raise self.error(f"{what} must be yes or no, not {quoted(text)}.")
        return _TRUTHS[text.lower()]

    def items(self, what: str) -> list[Node]:
        if not isinstance(self.value, list):
            raise self.error(f"{what} must be a list.")
        return self.value

    def mapping(self, what: str) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            raise self.error(
                f"{what} must be a mapping, with a name and a colon before each value."
            )
        return self.value

    def fields(
        self, what: str, allowed: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Node]:
        """A mapping's values under the `allowed` spelling of each key, whatever its case."""
        spellings = {_folded(key): key for key in allowed}
        found: dict[str, Node] = {}
        for key, node in self.mapping(what).items():
            if _folded(key) not in spellings:
                raise node.error(f"{what} has no key {quoted(key)}. {suggestion(key, allowed)}")
            if spellings[_folded(key)] in found:
                raise node.error(f"{quoted(key)} is given twice.")
            found[spellings[_folded(key)]] = node
        for key in required:
            if key not in found:
                raise self.error(f"{what} needs {quoted(key)}.")
        return found


def _folded(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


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
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise UnreadableError(f"{source}: this is not a text file. Save it as UTF-8.")


def documents(text: str, source: str, first_line: int = 1) -> Iterator[Node]:
    """Each YAML document in a text, as soon as it has been read."""
    try:
        events = yaml.parse(text, Loader=_LOADER)
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                yield _compose(event, events, source, first_line, depth=1)
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise UnreadableError(f"{source}, line {line}: this is not valid YAML: {cause}.") from None
    except (yaml.YAMLError, UnicodeError):
        raise UnreadableError(f"{source}: this holds characters that are not text.") from None


def _compose(
    event: yaml.Event, events: Iterator[yaml.Event], source: str, first_line: int, depth: int
) -> Node:
    line = first_line + (event.start_mark.line if event.start_mark else 0)
    here = Node("", source, line)
    if getattr(event, "anchor", None):
        raise here.error("YAML anchors and aliases (& and *) are not allowed. Quote the text.")
    if getattr(event, "tag", None):
        raise here.error("YAML tags (!) are not allowed. Quote the text.")
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, source, line)
    if depth > MAX_DEPTH:
        raise here.error(f"this is nested more than {MAX_DEPTH} levels deep.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_compose(child, events, source, first_line, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(children, source, line)
    mapping: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text("a key")
        if name in mapping:
            raise key.error(f"{quoted(name)} is given twice.")
        mapping[name] = value
    return Node(mapping, source, line)
