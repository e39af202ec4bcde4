"""A lesson that travels, in a link, a file or an assignment."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ...errors import EuchreError, UnreadableError
from ...records.nodes import Node
from ...records.packing import Packing
from ...unseen import searching_at_most
from .lesson import Lesson
from .plain import LARGEST, MOST_TRIES, Plain, as_json, as_node, checked, plain_in_file
from .reader import OTHER_COURSE, replayed

PACKING = Packing(mark="lesson", name="lesson's link", version=1, longest=30_000, largest=LARGEST)
_PREFIX = "shared."
"""No lesson's own id can have a dot."""
LONGEST_TITLE, LONGEST_SUMMARY = 120, 300


def is_shared(lesson_id: str) -> bool:
    return lesson_id.startswith(_PREFIX)


@dataclass(frozen=True)
class SharedLesson:
    text: str
    """Its script, as JSON."""

    @classmethod
    def read(cls, data: object) -> SharedLesson:
        """From any JSON at all. Only `lesson` tells whether it is a true one."""
        return cls(as_json(checked(data)))

    @classmethod
    def in_link(cls, packed: str) -> SharedLesson:
        return cls.read(PACKING.unpack(packed).data)

    @classmethod
    def in_file(cls, data: bytes, name: str) -> SharedLesson:
        return cls.read(plain_in_file(data, name))

    def packed(self) -> str:
        return PACKING.pack(self.data)

    @property
    def data(self) -> Plain:
        script: Plain = json.loads(self.text)
        return script

    @cached_property
    def id(self) -> str:
        """It follows from the whole script, so no other lesson can be given it."""
        return _PREFIX + hashlib.sha256(self.text.encode()).hexdigest()[:20]

    @property
    def title(self) -> str:
        return self._line("title", LONGEST_TITLE) or "A lesson"

    @property
    def summary(self) -> str:
        return self._line("summary", LONGEST_SUMMARY)

    def _line(self, key: str, longest: int) -> str:
        text = self.data.get(key)
        line = " ".join(text.split()) if isinstance(text, str) else ""
        return line if len(line) <= longest else f"{line[: longest - 1]}…"

    @property
    def lesson(self) -> Lesson:
        found = _replayed(self)
        if isinstance(found, str):
            raise UnreadableError(found)
        return found


@lru_cache(maxsize=64)
def _replayed(shared: SharedLesson) -> Lesson | str:
    """A refusal is remembered too, since it may have cost as much."""
    script, place = shared.data, "This lesson has a mistake"
    steps = [as_node(step, f"{place} in step {n}") for n, step in enumerate(script["steps"], 1)]
    fields = as_node(script, place).mapping("a lesson") | {"steps": Node(steps, place, 0)}
    try:
        with searching_at_most(MOST_TRIES):
            lesson = replayed(Node(fields, place, 0))
    except EuchreError as error:
        return str(error)
    return replace(
        lesson, id=shared.id, title=shared.title, summary=shared.summary, course=OTHER_COURSE
    )
