"""The static site's lessons. They are replayed when it is built, and not by every learner."""

from __future__ import annotations

import io
import pickle
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from euchre_tutor.engine.course.lessons.catalogue import Catalogue

LESSONS_FILE = "lessons.pickle"


class _SortingPickler(pickle.Pickler):
    """A set's order differs from run to run, and the same lessons must make the same release."""

    def persistent_id(self, value: Any) -> Any:
        return tuple(sorted(value)) if type(value) is frozenset else None


class _SetUnpickler(pickle.Unpickler):
    def persistent_load(self, items: Any) -> Any:
        return frozenset(items)


def pickled_lessons(catalogue: Catalogue) -> bytes:
    data = io.BytesIO()
    _SortingPickler(data, protocol=5).dump(catalogue)
    return data.getvalue()


def unpickled_lessons(data: bytes) -> Catalogue:
    catalogue: Catalogue = _SetUnpickler(io.BytesIO(data)).load()
    return catalogue


@cache
def built_lessons() -> Catalogue:
    return unpickled_lessons((files("euchre_tutor") / LESSONS_FILE).read_bytes())
