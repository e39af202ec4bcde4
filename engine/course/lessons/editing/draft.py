"""A lesson that is being written, with what can be undone."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ....errors import UnreadableError
from ..plain import Plain, as_json, checked
from ..reader import MOST_STEPS

MOST_UNDONE, UNDO_ROOM = 60, 16_000
"""Changes, and their characters. The latest is kept whatever its size."""


class Splice(NamedTuple):
    """Makes one script of another: `steps` take the place of some, and `head` of all the rest."""

    head: Plain
    start: int
    stop: int
    steps: list[Plain]
    box: str = ""
    """The one that was typed in, if that was the change."""

    @classmethod
    def between(cls, old: Plain, new: Plain, box: str = "") -> Splice:
        before, after = old["steps"], new["steps"]
        start = _in_common(before, after)
        tail = _in_common(before[start:][::-1], after[start:][::-1])
        head = {key: value for key, value in new.items() if key != "steps"}
        return cls(head, start, len(before) - tail, after[start : len(after) - tail], box)

    def on(self, script: Plain) -> Plain:
        steps = script["steps"]
        return {**self.head, "steps": [*steps[: self.start], *self.steps, *steps[self.stop :]]}


def _in_common(one: list[Plain], other: list[Plain]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


@dataclass(frozen=True)
class Draft:
    """Nothing in its script is ever changed in place."""

    script: Plain = field(default_factory=lambda: {"steps": []})
    ready: bool = False
    """It was a true lesson when it was saved, so a list of drafts need replay none."""
    undo: tuple[Splice, ...] = ()
    redo: tuple[Splice, ...] = ()

    @property
    def steps(self) -> list[Plain]:
        steps: list[Plain] = self.script["steps"]
        return steps

    def changed(self, script: Plain, box: str = "") -> Draft:
        """All that is typed in one box at one go is undone together."""
        script = json.loads(as_json(script))  # a card or a move becomes plain text, as when stored
        if script == self.script:
            return self
        before, undo = self.script, self.undo
        if box and undo and undo[-1].box == box and not self.redo:
            before, undo = undo[-1].on(before), undo[:-1]
        back = Splice.between(_editable(script), before, box)
        return Draft(script, undo=_latest((*undo, back)))

    def undone(self) -> Draft:
        script = self.undo[-1].on(self.script)
        redo = (*self.redo, Splice.between(script, self.script))
        return Draft(_editable(script), undo=self.undo[:-1], redo=_latest(redo))

    def redone(self) -> Draft:
        turned = replace(self, undo=self.redo, redo=self.undo).undone()
        return replace(turned, undo=turned.redo, redo=turned.undo)

    def fields(self) -> dict[str, object]:
        return {"script": self.script, "ready": self.ready, "undo": self.undo, "redo": self.redo}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Draft:
        undo, redo = (_splices(fields.get(name, [])) for name in ("undo", "redo"))
        return cls(_editable(fields.get("script")), fields.get("ready") is True, undo, redo)


def _editable(data: object) -> Plain:
    script = checked(data)
    if not all(isinstance(step, dict) for step in script["steps"]):
        raise UnreadableError("This lesson is damaged.")
    if len(script["steps"]) > MOST_STEPS:
        raise UnreadableError(f"A lesson can have {MOST_STEPS} steps at most. Split it in two.")
    return script


def _latest(splices: tuple[Splice, ...]) -> tuple[Splice, ...]:
    room = UNDO_ROOM
    for count, splice in enumerate(reversed(splices)):
        room -= len(as_json({"splice": splice}))
        if count == MOST_UNDONE or (room < 0 and count):
            return splices[-count:]
    return splices


def _splices(data: object) -> tuple[Splice, ...]:
    if not isinstance(data, list) or len(data) > MOST_UNDONE:
        raise UnreadableError("These are not a lesson's changes.")
    return tuple(map(_splice, data))


def _splice(data: object) -> Splice:
    match data:
        case [dict(head), int(start), int(stop), list(steps), str(box)] if 0 <= start <= stop:
            _editable({**head, "steps": steps})
            return Splice(head, start, stop, steps, box)
    raise UnreadableError("This is not a change to a lesson.")
