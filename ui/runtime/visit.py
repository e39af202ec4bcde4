"""One learner in one tab: where they are, and what their browser has saved."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage import settings
from euchre_tutor.ui.runtime.storage.browser import ASIDE, Browser
from euchre_tutor.ui.runtime.storage.journal import Journal

T = TypeVar("T")


class Visit:
    def __init__(self) -> None:
        self.address = Address("", {})
        self.arrivals = 0
        """Goes up with each change of address. As a key for `kept`, it means "for this stay"."""
        self.going: Address | None = None
        self.notice = ""
        """A message above the page, until the next press."""
        self.browser = Browser()
        self.settings = settings.Settings()
        self._journal = Journal(self.browser)
        self._kept: dict[str, tuple[object, Any]] = {}
        self._download: dict[str, str] | None = None

    def param(self, name: str) -> str:
        """A value from the address. It can be anything at all."""
        return self.address.params.get(name, "")

    def number(self, name: str, low: int, high: int) -> int:
        """A number from the address, brought within bounds; `low` if there is none."""
        text = self.param(name)
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else low
        return max(low, min(number, high))

    def go(self, to: Address) -> None:
        self.going = to

    def take_going(self) -> Address | None:
        going, self.going = self.going, None
        return going

    def kept(self, slot: str, key: object, make: Callable[[], T]) -> T:
        """A page's working state: made once, and made afresh whenever `key` changes."""
        if slot not in self._kept or self._kept[slot][0] != key:
            self._kept[slot] = (key, make())
        value: T = self._kept[slot][1]
        return value

    def forget(self, slot: str) -> None:
        self._kept.pop(slot, None)

    def start_again(self) -> None:
        self._kept.clear()
        self.go(address(self.address.page))

    def receive(self, entries: Mapping[str, object]) -> None:
        """Take in the browser's storage, or another tab's changes to it."""
        first = not self.browser.loaded
        self.browser.receive(entries)
        self._journal.read(entries)
        if "settings" in entries:
            saved = self.browser.open("settings", settings.VERSION, settings.Settings.read)
            self.settings = saved or self.settings
        for key in entries:
            self.forget(key)  # a slot named after a stored key is read again
        if first:
            self._journal.tidy()

    def change_settings(self, **changes: Any) -> None:
        if (changed := replace(self.settings, **changes)) != self.settings:
            self.settings = changed
            self.browser.save("settings", settings.VERSION, changed.fields())

    @property
    def progress(self) -> Progress:
        return self._journal.progress

    def record(self, change: Progress) -> None:
        self._journal.record(change)

    def kept_aside(self) -> dict[str, str]:
        """Saved data that is damaged or comes from a newer release, by its key."""
        return self.browser.under(ASIDE) | self._journal.unreadable()

    def download(self, name: str, text: str) -> None:
        self._download = {"name": name, "text": text}

    def take_download(self) -> dict[str, str] | None:
        download, self._download = self._download, None
        return download
