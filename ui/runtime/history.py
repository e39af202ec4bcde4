"""The entry that a tab is at in its history: an address, and the page's working state."""

import json
from dataclasses import asdict
from typing import Any, Literal, TypeVar

from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.protocol import HistoryEntry

State = TypeVar("State")


class History:
    def __init__(self, address: Address, state: str = "") -> None:
        self.address = address
        self.changes: list[HistoryEntry] = []
        """What the browser must do to its own history, for the last message."""
        self._states = _read(state)

    def state(self, kind: type[State]) -> State:
        """It has been in the browser, so each field must have the type of its default."""
        default: Any = kind()
        saved, fields = self._states.get(kind.__name__), {}
        for name, empty in asdict(default).items():
            value = saved.get(name) if isinstance(saved, dict) else None
            if isinstance(value, list) and all(isinstance(item, str) for item in value):
                value = tuple(value)
            fields[name] = value if type(value) is type(empty) else empty
        return kind(**fields)

    def set_state(self, state: Any) -> None:
        self._states[type(state).__name__] = json.loads(json.dumps(asdict(state)))
        self._note("replace")

    def amend(self, address: Address) -> None:
        if address != self.address:
            self.address = address
            self._note("replace")

    def start_entry(self, address: Address, how: Literal["push", "replace"]) -> None:
        self.address, self._states = address, {}
        self._note(how)

    def _note(self, how: Literal["push", "replace"]) -> None:
        """However a press gets to where it leads, it adds at most one entry."""
        if self.changes and (how == "replace" or self.changes[-1]["how"] == "push"):
            how = self.changes.pop()["how"]
        state = json.dumps(self._states) if self._states else ""
        self.changes.append({"how": how, "href": self.address.href, "state": state})


def _read(state: str) -> dict[str, object]:
    try:
        states = json.loads(state)
    except (ValueError, RecursionError):
        return {}
    return states if isinstance(states, dict) else {}
