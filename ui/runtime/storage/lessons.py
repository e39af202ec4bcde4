"""The steps that a learner has passed, in each lesson that is begun and not finished."""

from typing import Any

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Format


def _read(fields: dict[str, Any]) -> frozenset[int]:
    match fields:
        case {"passed": list(steps)} if all(type(step) is int for step in steps):
            return frozenset(steps)
    raise UnreadableError("These are not the steps of a lesson.")


STEPS_PASSED = Format("steps", 1, _read, lambda steps: {"passed": sorted(steps)})
"""Named after the lesson. Each step is an index."""
