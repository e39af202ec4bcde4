"""The name that a learner puts to challenges."""

from typing import Any

from euchre_tutor.engine.course.set_deals.challenge import checked_name
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Format


def _read(fields: dict[str, Any]) -> str:
    if not isinstance(name := fields.get("name"), str):
        raise UnreadableError("This is not a name.")
    return checked_name(name)


SIGNATURE = Format("signature", 1, _read, lambda name: {"name": name})
