"""The browser's `localStorage`, as the server sees it: read once, then written through."""

import json
import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from euchre_tutor.engine.errors import EuchreError, UnreadableError

T = TypeVar("T")

ASIDE = "aside."


class Browser:
    def __init__(self) -> None:
        self.loaded = False
        self.entries: dict[str, str] = {}
        self._writes: list[tuple[int, str, str | None]] = []
        self._written = 0

    def receive(self, entries: Mapping[str, object]) -> None:
        """Take what the browser holds, or what another tab has changed."""
        self.loaded = True
        for key, text in entries.items():
            self._hold(key, text if isinstance(text, str) else None)

    def write(self, key: str, text: str | None) -> None:
        """The browser makes writes in order, and none after one that fails."""
        if self.loaded and self.entries.get(key) != text:
            self._hold(key, text)
            self._written += 1
            self._writes.append((self._written, key, text))

    def _hold(self, key: str, text: str | None) -> None:
        if text is None:
            self.entries.pop(key, None)
        else:
            self.entries[key] = text

    def unconfirmed(self) -> list[tuple[int, str, str | None]]:
        return list(self._writes)

    def confirm(self, count: int) -> None:
        self._writes = [write for write in self._writes if write[0] > count]

    def save(self, key: str, version: int, fields: Mapping[str, object]) -> None:
        self.write(key, json.dumps({"version": version, **fields}, separators=(",", ":")))

    def open(self, key: str, version: int, read: Callable[[dict[str, Any]], T]) -> T | None:
        """A saved value. One that cannot be read is set aside, where nothing overwrites it."""
        if key not in self.entries:
            return None
        try:
            return read(_fields(self.entries[key], version))
        except EuchreError:
            self.write(f"{ASIDE}{key}.{secrets.token_hex(4)}", self.entries[key])
            self.write(key, None)
            return None

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self.entries.items() if key.startswith(prefix)}


def _fields(text: str, version: int) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError("This is not JSON.") from None
    if not isinstance(fields, dict) or fields.get("version") != version:
        raise UnreadableError(f"This is not version {version}.")
    return fields
