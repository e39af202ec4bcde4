"""Checks on the small parts of an assignment or a hand-in, which may come from anyone."""

import re

from ...errors import UnreadableError
from ..progress.progress import LAST_MOMENT, Moment

_ID = re.compile(r"[0-9a-z]{1,16}")


def checked_id(id: object) -> str:
    if isinstance(id, str) and _ID.fullmatch(id):
        return id
    raise UnreadableError("an id must be up to 16 small letters and digits.")


def checked_moment(at: object) -> Moment:
    if type(at) is int and 0 <= at <= LAST_MOMENT:
        return at
    raise UnreadableError("its time is missing or impossible.")


def named(keys: tuple[str, ...], values: object) -> dict[str, object]:
    """A link leaves out the names of its fields, to be short."""
    if isinstance(values, list) and len(values) == len(keys):
        return dict(zip(keys, values, strict=True))
    raise UnreadableError("it lacks some of its parts.")
