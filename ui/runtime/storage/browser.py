"""The browser's `localStorage`, as Python sees it: read once, then written through."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from euchre_tutor.engine.errors import EuchreError, UnreadableError
from euchre_tutor.ui.runtime.protocol import Write

T = TypeVar("T")

ASIDE = "aside."
SEED = "seed"
"""Random text that the browser makes for itself, once."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of saved value. Where there are several, each is under `key.name`."""

    key: str
    version: int
    """The one that is written. `read` also takes all before it."""
    read: Callable[[dict[str, Any]], T]
    fields: Callable[[T], Mapping[str, object]]
    most: int | None = None
    """How many are kept. The one that was saved longest ago gives way."""

    def key_of(self, name: str) -> str:
        return f"{self.key}.{name}" if name else self.key


class Browser:
    def __init__(self) -> None:
        self.loaded = False
        self.entries: dict[str, str] = {}
        self._opened: dict[str, Any] = {}
        """By key: the value of each entry that has been read, or None if it could not be."""
        self._changes: list[tuple[str, str | None]] | None = None
        self._writes: list[Write] = []
        self._written = 0

    def receive(self, entries: Mapping[str, object]) -> None:
        """Take what the browser holds, or what another tab has changed."""
        self.loaded = True
        for key, text in entries.items():
            self._hold(key, text if isinstance(text, str) else None)

    @contextmanager
    def unlocked(self) -> Iterator[None]:
        """While a press is handled. Its changes go to the browser together."""
        changes = self._changes = []
        try:
            yield
        finally:
            self._changes = None
            if changes:
                self._written += 1
                self._writes.append({"number": self._written, "changes": changes})

    def check_unlocked(self) -> None:
        if self._changes is None:
            raise RuntimeError("A page must change nothing while it is drawn.")

    def write(self, key: str, text: str | None) -> None:
        self.check_unlocked()
        if self._changes is not None and self.entries.get(key) != text:
            self._hold(key, text)
            self._changes.append((key, text))

    def _hold(self, key: str, text: str | None) -> None:
        self._opened.pop(key, None)
        if text is None:
            self.entries.pop(key, None)
        else:
            self.entries[key] = text

    def unconfirmed(self) -> list[Write]:
        return list(self._writes)

    def confirm(self, count: int) -> None:
        self._writes = [write for write in self._writes if write["number"] > count]

    def open(self, form: Format[T], name: str = "") -> T | None:
        """None if there is no such value, or if it cannot be read."""
        key = form.key_of(name)
        if key in self.entries and key not in self._opened:
            try:
                self._opened[key] = form.read(_fields(self.entries[key], form.version))
            except EuchreError:
                self._opened[key] = None
        return self._opened.get(key)

    def save(self, form: Format[T], value: T, name: str = "") -> None:
        """What was there and cannot be read is first set aside, where nothing overwrites it."""
        key, fields = form.key_of(name), {"version": form.version, **form.fields(value)}
        if key in self.entries and self.open(form, name) is None:
            self.write(f"{ASIDE}{key}.{secrets.token_hex(4)}", self.entries[key])
        if form.most:
            fields["saved"] = time.time()
            if key not in self.entries:
                self._make_room(form, form.most - 1)
        self.write(key, json.dumps(fields, separators=(",", ":")))
        self._opened[key] = value

    def remove(self, form: Format[T], name: str = "") -> None:
        if self.open(form, name) is not None:
            self.write(form.key_of(name), None)

    def _make_room(self, form: Format[T], keep: int) -> None:
        def saved_at(name: str) -> float:
            saved = json.loads(self.entries[form.key_of(name)]).get("saved")
            return saved if isinstance(saved, float) else 0.0

        readable = [name for name in self.names(form) if self.open(form, name) is not None]
        for name in sorted(readable, key=saved_at, reverse=True)[keep:]:
            self.remove(form, name)

    def names(self, form: Format[T]) -> list[str]:
        parts = (key.partition(".") for key in self.entries)
        return [name for key, _, name in parts if key == form.key]

    def unreadable(self) -> dict[str, str]:
        """What is set aside, and what has been opened and could not be read."""
        failed = {key: self.entries[key] for key, value in self._opened.items() if value is None}
        return failed | {key: text for key, text in self.entries.items() if key.startswith(ASIDE)}


def _fields(text: str, newest: int) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError("This is not JSON.") from None
    if not isinstance(fields, dict) or fields.get("version") not in range(1, newest + 1):
        raise UnreadableError("This is not a version that we know.")
    return fields
