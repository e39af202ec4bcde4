"""A hand that is quoted in a reply, with `>` before each of its lines."""

import re

from .words import has_a_card

_QUOTED = re.compile(r"^[ \xa0]{0,8}>(?:[ \xa0]?>)*+(?![-+]?[0-9]? +#)(?=.*?\w{2})", re.MULTILINE)
_MARKS = re.compile(r"[ \xa0]{0,8}>(?:[ \xa0]?>)*+")
_A_KEY_OR_SEAT = re.compile(
    r"^\s*+(?:rules|dealer|score|upcard|hands?|actions|seat)\s*+:|\bs[1-4]\b", re.IGNORECASE
)
_ATTRIBUTION = re.compile(r"(?:wrote|writes|said)\s*+:\s*+$")
_LEFT_OUT = "The quoted lines are taken as the hand, and the words around them are left out."


def unquoted(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its quotation marks, line for line, and a reading if it had any."""
    if ">" not in text or not _QUOTED.search(text):
        return text, ()
    lines = text.replace("\xa0", " ").split("\n")
    quoted = {
        at: line[marks.end() :] for at, line in enumerate(lines) if (marks := _MARKS.match(line))
    }
    indent = min(
        (len(line) - len(line.lstrip(" ")) for line in quoted.values() if line.strip()), default=0
    )
    kept, left_out = [], False
    for at, line in enumerate(lines):
        line = quoted[at][indent:] if at in quoted else line
        chat = _ATTRIBUTION.search(line) or not (
            at in quoted or _A_KEY_OR_SEAT.search(line) or has_a_card(line)
        )
        left_out |= bool(chat and line.strip())
        kept.append("" if chat else line)
    return "\n".join(kept), (_LEFT_OUT if left_out else "The > marks of a quotation are left out.",)
