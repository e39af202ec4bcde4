"""Names, titles and notes that a person has typed, and that may come from anyone."""

import re

from ..errors import UnreadableError

_JOINERS = "\u200c\u200d"
"""Unprintable by themselves, but a part of Persian words and of emoji."""


def checked_line(text: object, what: str, longest: int) -> str:
    """Without stray spaces, or the unseen marks that a phone may put around a name."""
    return " ".join(checked_lines(text, what, longest).split())


def checked_lines(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise UnreadableError(f"{what} must be text of at most {longest} characters.")
    seen = "".join(it for it in text if it.isprintable() or it.isspace() or it in _JOINERS)
    lines = "\n".join(" ".join(line.split()) for line in seen.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines).strip() if lines.strip(f" \n{_JOINERS}") else ""
