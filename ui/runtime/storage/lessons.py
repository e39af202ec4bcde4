"""How far a learner has come in each lesson, and the lessons that they have been sent."""

from typing import Any, NamedTuple

from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Format


class Run(NamedTuple):
    """One time through a lesson. Each step is an index."""

    passed: frozenset[int] = frozenset()
    shown: frozenset[int] | None = frozenset()
    """The questions whose answers were shown. Version 1 did not know."""

    def after(self, step: int, *, shown: bool) -> "Run":
        return Run(self.passed | {step}, frozenset([step] * shown).union(self.shown or ()))


def _steps(steps: object) -> frozenset[int]:
    if isinstance(steps, list) and all(type(step) is int for step in steps):
        return frozenset(steps)
    raise UnreadableError("These are not the steps of a lesson.")


def _read(fields: dict[str, Any]) -> Run:
    shown = fields.get("shown")
    return Run(_steps(fields.get("passed")), None if shown is None else _steps(shown))


def _fields(run: Run) -> dict[str, object]:
    return {"passed": sorted(run.passed), "shown": None if run.shown is None else sorted(run.shown)}


STEPS_PASSED = Format("steps", 2, _read, _fields)
"""Named after the lesson."""
SHARED_LESSONS = Format[SharedLesson](
    "lesson",
    1,
    lambda fields: SharedLesson.read(fields.get("script")),
    lambda shared: {"script": shared.data},
    most=40,
)
"""Each is under its id."""
