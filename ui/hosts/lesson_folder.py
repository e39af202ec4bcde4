"""The lessons that a server offers: its own, and those in a teacher's folder."""

from __future__ import annotations

import logging
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from euchre_tutor.engine.course.lessons.catalogue import Catalogue, CatalogueReader

REREAD_SECONDS = 1.0
_log = logging.getLogger(__name__)


class LessonFolder:
    """It is read once for everyone, and watched apart from any learner's step."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._catalogue: Catalogue | None = None

    def catalogue(self) -> Catalogue:
        with self._lock:
            if self._catalogue is not None:
                return self._catalogue
            # Here, so that the home page waits for no lesson's code.
            from euchre_tutor.engine.course.lessons.catalogue import CatalogueReader

            reader = CatalogueReader(self._folder)
            catalogue = self._take(reader.read())
            if self._folder:
                threading.Thread(target=self._watch, args=(reader,), daemon=True).start()
            return catalogue

    def _watch(self, reader: CatalogueReader) -> None:
        while True:
            time.sleep(REREAD_SECONDS)
            self._take(reader.read())

    def _take(self, catalogue: Catalogue) -> Catalogue:
        """What is wrong with a file is for the teacher, at the console, and not for learners."""
        known = set(self._catalogue.problems if self._catalogue else ())
        for problem in catalogue.problems:
            if problem not in known:
                _log.warning("Left out of the lessons: %s", problem)
        self._catalogue = catalogue
        return catalogue
