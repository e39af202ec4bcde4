"""One learner in one tab: where they are, and what their browser has saved.

A page reads all of this as it is drawn. Only its controls may change any of it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any, TypeVar

from euchre_tutor.engine.course.my_table.table import MyTable
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import Moment, Progress
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.history import History
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.protocol import Download
from euchre_tutor.ui.runtime.storage.browser import SEED, Browser
from euchre_tutor.ui.runtime.storage.journal import Journal
from euchre_tutor.ui.runtime.storage.settings import IN_ADDRESS, SETTINGS, Settings
from euchre_tutor.ui.runtime.storage.tables import TABLES
from euchre_tutor.ui.runtime.work import Work

if TYPE_CHECKING:
    from euchre_tutor.engine.course.lessons.catalogue import Catalogue

T = TypeVar("T")


class Visit:
    def __init__(self, host: Host, first: Address) -> None:
        self.history = History(first)
        self.browser = Browser()
        self.journal = Journal(self.browser)
        self.work = Work(host.workers)
        self.notice = ""
        """A message above the page, about the last press."""
        self.download: Download | None = None
        self.pressed = False
        """The last message came of a press in this tab, and not of a load, Back or another tab."""
        self.zone = UTC
        """The learner's time zone, as their browser tells it."""
        self.base = ""
        """What goes before an `href`, to make a whole link."""
        self._host = host
        self._fleeting: dict[type, Any] = {}

    @property
    def catalogue(self) -> Catalogue:
        return self._host.catalogue()

    @property
    def address(self) -> Address:
        return self.history.address

    @property
    def today(self) -> date:
        return self.time_at(changes.now()).date()

    def time_at(self, moment: Moment) -> datetime:
        return datetime.fromtimestamp(moment / 1000, self.zone)

    def param(self, name: str) -> str:
        """A value from the address. It can be anything at all."""
        return self.address.params.get(name, "")

    def number(self, name: str, low: int, high: int) -> int:
        """A number from the address, brought within bounds; `low` if there is none."""
        text = self.param(name)
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else low
        return max(low, min(number, high))

    def open(self, address: Address, state: str) -> None:
        """The browser has gone somewhere by itself: a load, Back or Forward."""
        self.history, self._fleeting = History(address, state), {}

    def go(self, to: Address, *, in_place: bool = False) -> None:
        """`in_place` leaves no entry behind, for a screen that Back could not show again."""
        self.browser.check_unlocked()
        if to.page != self.address.page:
            self._fleeting = {}
        if in_place or to != self.address:
            self.history.start_entry(to, "replace" if in_place else "push")

    def amend(self, **params: object) -> None:
        """Change the address of this screen. A parameter that is None is left out."""
        self.browser.check_unlocked()
        self.history.amend(self.address.changed(**params))

    def start_again(self) -> None:
        self._fleeting = {}
        self.work.forget()
        self.go(self.address, in_place=True)

    def state(self, kind: type[T]) -> T:
        """The working state that goes with this history entry, and so outlives a reload.

        `kind` is a frozen dataclass of texts, numbers, flags and tuples of texts, with defaults.
        """
        return self.history.state(kind)

    def set_state(self, state: object) -> None:
        self.browser.check_unlocked()
        self.history.set_state(state)

    def fleeting(self, kind: type[T]) -> T:
        """What must not outlive a reload or a change of page, such as what is in motion."""
        value: T = self._fleeting.setdefault(kind, kind())
        return value

    def seed(self, *purpose: object) -> str:
        """Chance for what is shown before anything is saved. Every tab of a browser agrees."""
        return digest(self.browser.entries.get(SEED), *purpose)

    def receive(self, entries: Mapping[str, object]) -> None:
        """Take in the browser's storage, or another tab's changes to it."""
        self.browser.receive(entries)
        self.journal.read(entries)

    @property
    def settings(self) -> Settings:
        saved, table = self.browser.open(SETTINGS) or Settings(), self.table
        return replace(
            saved, rules=table.rules if table else saved.rules, **self._settings_in_address()
        )

    @property
    def table(self) -> MyTable | None:
        """The learner's own, if its rules are the ones in use."""
        saved = self.browser.open(SETTINGS)
        return self.browser.open(TABLES, saved.table) if saved and saved.table else None

    def change_settings(self, **chosen: Any) -> None:
        """This also saves those that the address gave, so that they override no later choice.

        To choose `rules` is to leave a table.
        """
        saved, given = self.browser.open(SETTINGS) or Settings(), self._settings_in_address()
        changed = replace(saved, **given | chosen)
        if "rules" in chosen:
            changed = replace(changed, table="")
        self.amend(**dict.fromkeys(given))
        if changed != saved:
            self.browser.save(SETTINGS, changed)

    def _settings_in_address(self) -> dict[str, Any]:
        asked = {name: self.param(name).lower() for name in IN_ADDRESS}
        given = {name: value for name, value in asked.items() if value in IN_ADDRESS[name]}
        return given | {"partner_level": ""} if "level" in given else given  # it is all three bots'

    @property
    def progress(self) -> Progress:
        return self.journal.progress

    def record(self, change: Progress) -> None:
        self.journal.record(change)

    def kept_aside(self) -> dict[str, str]:
        """Saved data found to be damaged, or to come from a newer release, by its key."""
        return self.browser.unreadable() | self.journal.unreadable()

    def send_file(self, name: str, text: str) -> None:
        self.download = {"name": name, "text": text}
