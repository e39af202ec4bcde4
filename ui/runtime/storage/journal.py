"""Progress in the browser, as a journal of pieces that merge.

Each change is written under a key of its own, so two tabs never overwrite each other and a move
never rewrites a year's history. A piece that cannot be read stays where it is.
"""

import secrets
from collections.abc import Iterable

from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.runtime.storage.browser import Browser

PREFIX = "progress."
MAX_PIECES = 100
MAX_CHARACTERS = 2_000_000
"""A browser keeps about five million. Tidying needs room for two copies, and games need some."""


class Journal:
    def __init__(self, browser: Browser) -> None:
        self.progress = Progress()
        self._browser = browser
        self._pieces: dict[str, Progress] = {}
        self._unreadable: set[str] = set()

    def read(self, keys: Iterable[str]) -> None:
        """Take in the pieces that have just come from the browser, or gone from it."""
        changed = [key for key in keys if key.startswith(PREFIX)]
        for key in changed:
            self._pieces.pop(key, None)
            self._unreadable.discard(key)
            if key in self._browser.entries:
                try:
                    self._pieces[key] = from_json(self._browser.entries[key])
                except EuchreError:
                    self._unreadable.add(key)
        if changed:
            self.progress = merged(self._pieces.values())

    def record(self, change: Progress, name: str = "") -> None:
        """Two tabs that record one event give it the same `name`, so that it counts once."""
        key = PREFIX + (name or secrets.token_hex(6))
        again = key in self._pieces
        self._browser.write(key, to_json(change))
        self._pieces[key] = change
        self.progress = merged(self._pieces.values()) if again else self.progress.merge(change)

    def has_room_for(self, change: Progress) -> bool:
        return len(to_json(self.progress.merge(change).thinned())) <= MAX_CHARACTERS

    def unreadable(self) -> dict[str, str]:
        entries = self._browser.entries
        return {key: entries[key] for key in sorted(self._unreadable) if key in entries}

    def tidy(self) -> None:
        """Replace many pieces by one. The old ones go only once the new one is written."""
        if len(self._pieces) > MAX_PIECES:
            old, whole = self._pieces, self.progress.thinned()
            self._pieces, self.progress = {}, Progress()
            self.record(whole)
            for key in old:
                self._browser.write(key, None)
