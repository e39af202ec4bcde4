"""A `#` in a teacher's words, kept from YAML, which would take it for the start of a comment."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

import yaml

from ...errors import UnreadableError
from ...records.events import LOADER, is_json
from ...records.nodes import MAX_DEPTH, quoted
from ...records.syntax import in_quotes

PROSE_KEYS = {"title", "summary", "say", "ask", "hint", "right", "otherwise"}
PROSE_WITHIN = {"choices", "wrong", "also"}
_FEWEST_PASSES, _MOST_PASSES = 2, 40
_MOST_REREAD = 256 << 10
"""Characters, in all passes. So a long text gets few."""
_THIN_SPACE = "\u2009"
"""YAML starts no comment after this, and `prose` takes it for any other space."""

_AFTER_TEXT = re.compile(r"(?P<gap>[ \t]++|[ \t]*+\r?\n(?P<indent> ++))#(?P<rest>.{0,300})")
_SENTENCE_ENDS = re.compile(r"[.!?…][*\"'’”)]*$")
_WANTS_MORE = re.compile(
    r"(?:\b(?:the|an?|your|my|their|our|its|this|that|what|which|any|each|of|in|on|at|to|for|with|by"
    r"|and|or|is|are|was|use|press|type)|[,(])$",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r" ?(?:[0-9]|(?:of|sign|symbol|key)\b)|[,.;:?)]")
_A_TASK = re.compile("(?:todo|fixme|note|xxx)\\b", re.IGNORECASE)


class _Hash(NamedTuple):
    """A `#` that ends some prose."""

    at: int
    line: int
    before: str
    rest: str
    gap: str

    @property
    def is_text(self) -> bool:
        """`Rule #1` and `the # of trumps` are text. `Well done.  # check this` has a comment."""
        if self.rest[:1].isdigit():
            return True
        if self.is_set_apart or _A_TASK.match(self.rest.lstrip()):
            return False
        finishes = self.rest.lstrip()[:1].islower() and _SENTENCE_ENDS.search(self.rest.rstrip())
        joined = self.rest[:1].isalpha()
        return bool(
            joined or finishes or _GOES_ON.match(self.rest) or _WANTS_MORE.search(self.before)
        )

    @property
    def is_set_apart(self) -> bool:
        return self.gap != " " or not self.before or bool(_SENTENCE_ENDS.search(self.before))


def with_hashes_kept(text: str, source: str) -> tuple[str, list[str]]:
    """Each pass keeps the first `#` of each text. Words that it brings back may hold another."""
    if "#" not in text or is_json(text):
        return text, []
    for _ in range(min(max(_MOST_REREAD // len(text), _FEWEST_PASSES), _MOST_PASSES)):
        hashes = list(_hashes_in(text))
        if not (kept := sorted(one.at for one in hashes if one.is_text)):
            return text, [
                f"{source}, line {one.line}: {quoted('#' + one.rest)} is taken as a comment. "
                "If it is part of the text, put the whole text in quotes."
                for one in hashes
                if not one.is_set_apart
            ]
        text = _THIN_SPACE.join(
            text[a:b] for a, b in zip([0, *kept], [*kept, len(text)], strict=True)
        )
    last = next(one for one in hashes if one.is_text)
    whole = in_quotes(f"{last.before} #{last.rest}".replace(_THIN_SPACE, ""))
    raise UnreadableError(
        f"{source}, line {last.line}: text that has a # in it must be in quotes. Write: {whole}"
    )


@dataclass
class _Level:
    """A list or a mapping that is being read."""

    under: str
    is_mapping: bool
    column: int
    key: str | None = None
    """The key whose value comes next."""
    keys: set[str] = field(default_factory=set)
    answers: list[_Hash] = field(default_factory=list)
    """An `answer` is prose only beside `choices`, which may come after it."""


def _hashes_in(text: str) -> Iterator[_Hash]:
    """As far as the text is YAML: a `#` inside brackets hides the one that closes them."""
    starts = [0, *accumulate(map(len, re.findall(".*?(?:\r\n|[\n\r\x85\u2028\u2029]|$)", text)))]
    levels, closed = [_Level("", False, 0)], list[_Level]()
    with suppress(yaml.YAMLError, UnicodeError):
        for event in yaml.parse(text, Loader=LOADER):
            level = levels[-1]
            under = (
                level.under if level.under in PROSE_WITHIN or not level.is_mapping else level.key
            )
            if isinstance(event, yaml.CollectionStartEvent):
                column = event.start_mark.column if event.start_mark else 0
                levels.append(
                    _Level(under or "", isinstance(event, yaml.MappingStartEvent), column)
                )
                level.key = None
                if len(levels) > MAX_DEPTH:
                    break
            elif isinstance(event, yaml.CollectionEndEvent):
                closed.append(levels.pop())
            elif isinstance(event, yaml.ScalarEvent):
                if level.is_mapping:
                    level.key = event.value.lower() if level.key is None else None
                    level.keys.add(level.key or "")
                if found := _hash_after(event, text, starts, level.column):
                    if under in PROSE_KEYS | PROSE_WITHIN:
                        yield found
                    elif under == "answer":
                        (level if level.is_mapping else levels[-2]).answers.append(found)
    yield from (
        one for level in closed + levels if "choices" in level.keys for one in level.answers
    )


def _hash_after(event: yaml.ScalarEvent, text: str, starts: list[int], column: int) -> _Hash | None:
    if event.style or not event.end_mark or event.end_mark.line >= len(starts):
        return None
    match = _AFTER_TEXT.match(text, starts[event.end_mark.line] + event.end_mark.column)
    if not match or (match["indent"] and len(match["indent"]) <= column):
        return None
    line = event.end_mark.line + 1 + bool(match["indent"])
    return _Hash(match.start("rest") - 1, line, event.value[-80:], match["rest"], match["gap"])
