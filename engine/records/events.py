"""YAML and JSON as one flat run of events, each with its line, read only as far as is asked."""

import json
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import yaml

from ..errors import UnreadableError
from .syntax import LINE_BREAK, LayoutError, diagnosis, needs_quotes


class Mark(Enum):
    TEXT = auto()
    LIST = auto()
    MAPPING = auto()
    END = auto()


class Event(NamedTuple):
    mark: Mark
    line: int
    text: str = ""


LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_YAML_MARKS: dict[type, Mark] = {
    yaml.ScalarEvent: Mark.TEXT,
    yaml.SequenceStartEvent: Mark.LIST,
    yaml.MappingStartEvent: Mark.MAPPING,
    yaml.SequenceEndEvent: Mark.END,
    yaml.MappingEndEvent: Mark.END,
}

_GAP = r"(?:\s++|(?:#|//)[^\n]*+)*+"
_QUOTED_KEY_FIRST = re.compile(rf'{_GAP}(?:\[\s*+)?\{{\s*+["“]')
_MAPPING_A_LINE = re.compile(rf"{_GAP}\{{[^\n]*\}}[ \t\r]*+\n{_GAP}\{{")
_JSON_TOKEN = re.compile(
    _GAP + r'(?:(?P<sign>[][{}:,])|(?P<string>"(?:[^"\\\n]++|\\.)*+")|(?P<curly>“[^”\n]*+”)'
    r"""|(?P<single>'[^'\n]*+')|(?P<bare>[^][{}:,"\n#]++)|(?P<end>\Z)|(?P<unclosed>"))"""
)
_FENCED = re.compile(r"(\s*+)```\w*+[ \r]*+(\n.*\n)```\s*+", re.DOTALL)
_LAYOUT_SPACES = re.compile("^[ \xa0]*\xa0|(?<=[:-])\xa0", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")


def unwrapped(text: str) -> str:
    """A text without what pasting adds: a code fence, and hard spaces in its layout."""
    text = text.removeprefix("\ufeff")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if "\xa0" in text:
        text = _LAYOUT_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    return text


def is_json(text: str) -> bool:
    """Is this JSON or JSON Lines? YAML cannot read all JSON: tabs and surrogate escapes fail."""
    looks_it = _QUOTED_KEY_FIRST.match(text) or _MAPPING_A_LINE.match(text)
    return bool(looks_it) and "\n---" not in text


def events(text: str, source: str, first_line: int = 1) -> Iterator[Event]:
    text = unwrapped(text)
    if is_json(text):
        return _Json(text, source, first_line).events()
    return _yaml_events(text, source, first_line)


def _refusal(source: str, line: int, cause: str) -> UnreadableError:
    return UnreadableError(f"{source}, line {line}: {cause}")


def _yaml_events(text: str, source: str, first_line: int) -> Iterator[Event]:
    try:
        for event in yaml.parse(text, Loader=LOADER):
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                cause = needs_quotes(LINE_BREAK.split(text)[line - first_line]) or (
                    "text that starts with *, & or ! must be in quotes."
                )
                raise _refusal(source, line, cause)
            if mark := _YAML_MARKS.get(type(event)):
                yield Event(mark, line, getattr(event, "value", ""))
    except yaml.MarkedYAMLError as error:
        if "nesting" in str(error.problem):
            raise _refusal(source, first_line, "the brackets here are nested too deep.") from None
        line, cause = diagnosis(error, text)
        raise LayoutError(f"{source}, line {first_line + line}: {cause}") from None
    except (yaml.YAMLError, UnicodeError):
        raise UnreadableError(f"{source}: this holds characters that are not text.") from None


class _Json:
    """JSON values one after another, with the slips that people make when they type it: missing
    or curly quotes, a comma before a closing bracket, and comments."""

    def __init__(self, text: str, source: str, first_line: int) -> None:
        self._text, self._source, self._line = text, source, first_line
        self._at = 0
        self._kind = self._token = ""

    def events(self) -> Iterator[Event]:
        while self._advance() != "end":
            yield from self._value()

    def _advance(self) -> str:
        """Move to the next token. Its kind is the sign itself, or the name of its pattern."""
        match = _JSON_TOKEN.match(self._text, self._at)
        assert match and match.lastgroup  # every character starts some token
        self._line += self._text.count("\n", self._at, match.end())
        self._at, self._token = match.end(), match[match.lastgroup]
        self._kind = self._token if match.lastgroup == "sign" else match.lastgroup
        return self._kind

    def _value(self) -> Iterator[Event]:
        if self._kind not in ("[", "{"):
            yield self._scalar("a value")
            return
        closing = "]" if self._kind == "[" else "}"
        yield Event(Mark.LIST if closing == "]" else Mark.MAPPING, self._line)
        while self._advance() != closing:
            if closing == "}":
                yield self._scalar("a key")
                if self._advance() != ":":
                    raise self._expected("a colon")
                self._advance()
            yield from self._value()
            if self._advance() == closing:
                break
            if self._kind != ",":
                raise self._expected(f"a comma or {closing}")
        yield Event(Mark.END, self._line)

    def _scalar(self, what: str) -> Event:
        if self._kind == "bare":
            return Event(Mark.TEXT, self._line, self._token.rstrip())
        if self._kind not in ("string", "curly", "single"):
            raise self._expected(what)
        text = self._token[1:-1]
        if self._kind == "string" and "\\" in text:
            try:
                text = _SURROGATE.sub("\ufffd", json.loads(self._token, strict=False))
            except ValueError:
                raise self._invalid("a backslash in this text must be doubled") from None
        return Event(Mark.TEXT, self._line, text)

    def _expected(self, what: str) -> UnreadableError:
        if self._kind == "end":
            return self._invalid("it stops before its brackets are closed")
        if self._kind == "unclosed":
            return self._invalid("a quotation mark is not closed")
        return self._invalid(f"expected {what} before {self._token[:20]!r}")

    def _invalid(self, cause: str) -> UnreadableError:
        return _refusal(self._source, self._line, f"this is not valid JSON: {cause}.")
