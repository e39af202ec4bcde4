"""Progress in the browser, as a journal of pieces that merge.

Each change is written under a key of its own, so two tabs never overwrite each other and a move
never rewrites a year's history. A piece that cannot be read stays where it is.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.runtime.storage.browser import Browser

PREFIX = "progress."
MAX_PIECES = 100


class Journal:
    def __init__(self, browser: Browser) -> None:
        self.progress = Progress()
        self._browser = browser
        self._read: set[str] = set()

    def read(self, keys: Iterable[str]) -> None:
        """Merge in the pieces that have just come from the browser."""
        pieces, held = [self.progress], self._browser.under(PREFIX)
        for key in held.keys() & keys:
            self._read.discard(key)
            with suppress(EuchreError):
                pieces.append(from_json(held[key]))
                self._read.add(key)
        self._read &= held.keys()
        self.progress = merged(pieces)

    def record(self, change: Progress) -> None:
        self.progress = self.progress.merge(change)
        self._append(change)

    def unreadable(self) -> dict[str, str]:
        pieces = self._browser.under(PREFIX)
        return {key: text for key, text in pieces.items() if key not in self._read}

    def tidy(self) -> None:
        """Replace many pieces by one. The old ones go only once the new one is written."""
        if len(self._read) > MAX_PIECES:
            old, self._read = self._read, set()
            self.progress = self.progress.thinned()
            self._append(self.progress)
            for key in old:
                self._browser.write(key, None)

    def _append(self, piece: Progress) -> None:
        key = PREFIX + secrets.token_hex(6)
        self._browser.write(key, to_json(piece))
        self._read.add(key)
