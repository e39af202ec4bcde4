"""Checks on the small parts of an assignment or a hand-in, which may come from anyone."""

import re

from ...errors import UnreadableError
from ..progress.progress import LAST_MOMENT, Moment

_ID = re.compile(r"[0-9a-z]{1,16}")
_JOINERS = "\u200c\u200d"
"""Unprintable by themselves, but a part of Persian words and of emoji."""


def checked_id(id: object) -> str:
    if isinstance(id, str) and _ID.fullmatch(id):
        return id
    raise UnreadableError("an id must be up to 16 small letters and digits.")


def checked_moment(at: object) -> Moment:
    if type(at) is int and 0 <= at <= LAST_MOMENT:
        return at
    raise UnreadableError("its time is missing or impossible.")


def checked_line(text: object, what: str, longest: int) -> str:
    """Without stray spaces, or the unseen marks that a phone may put around a name."""
    return " ".join(checked_lines(text, what, longest).split())


def checked_lines(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise UnreadableError(f"{what} must be text of at most {longest} characters.")
    seen = "".join(it for it in text if it.isprintable() or it.isspace() or it in _JOINERS)
    lines = "\n".join(" ".join(line.split()) for line in seen.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines).strip() if lines.strip(f" \n{_JOINERS}") else ""


def named(keys: tuple[str, ...], values: object) -> dict[str, object]:
    """A link leaves out the names of its fields, to be short."""
    if isinstance(values, list) and len(values) == len(keys):
        return dict(zip(keys, values, strict=True))
    raise UnreadableError("it lacks some of its parts.")
