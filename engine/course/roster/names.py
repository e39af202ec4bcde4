"""What to call each pupil, so that no two are called the same."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...text.lines import checked_line
from ..homework.checks import checked_moment
from ..homework.hand_in import LONGEST_PUPIL_NAME
from ..progress.progress import Moment

_TAG = 3


class Renaming(NamedTuple):
    """The teacher's own name for a pupil. Of two, the greater stands."""

    at: Moment
    name: str
    """Empty to go back to the pupil's."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Renaming":
        name = checked_line(fields.get("name"), "a name", LONGEST_PUPIL_NAME)
        return cls(checked_moment(fields.get("at")), name)


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """By id, in alphabetical order. Namesakes get the start of their id: `Pat #3fa`."""
    plain = {id: _plain(name) for id, name in names.items()}
    namesakes = Counter(plain.values())
    tags = Counter((name, id[:_TAG]) for id, name in plain.items())

    def label(id: str) -> str:
        if namesakes[plain[id]] == 1:
            return names[id]
        return f"{names[id]} #{id[:_TAG] if tags[plain[id], id[:_TAG]] == 1 else id}"

    return {id: label(id) for id in sorted(names, key=lambda id: (plain[id], id))}


def _plain(name: str) -> str:
    """Zoë and zoe are easily taken for each other, and belong together in a list."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
