"""The lessons that this server offers."""

import os
import time
from functools import lru_cache
from pathlib import Path

from euchre_tutor.engine.course.lessons.catalogue import Catalogue, load_catalogue
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.runtime.addresses import address

REREAD_SECONDS = 2


def catalogue() -> Catalogue:
    """A teacher's folder is read again now and then, so that an edit shows without a restart."""
    folder = os.environ.get("EUCHRE_TUTOR_LESSONS")
    return _catalogue(folder, int(time.monotonic() / REREAD_SECONDS) if folder else 0)


@lru_cache(maxsize=1)
def _catalogue(folder: str | None, period: int) -> Catalogue:
    return load_catalogue(Path(folder) if folder else None)


def lesson_button(lesson_id: str) -> list[Button]:
    """A link to a lesson, or nothing if this server does not have it."""
    lesson = catalogue().lessons.get(lesson_id)
    to = address("learn", lesson=lesson_id)
    return [Button(f"Lesson: {lesson.title}", to, tone="quiet")] if lesson else []
