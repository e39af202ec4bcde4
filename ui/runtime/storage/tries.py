"""A try at set deals, as it is saved: each hand so far, as a link."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from euchre_tutor.engine.course.progress.progress import LAST_MOMENT, Moment
from euchre_tutor.engine.course.set_deals.deals import MOST_DEALS
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Format


@dataclass(frozen=True)
class SavedTry:
    hands: str
    """Links with spaces between. They are decoded only when the try is opened."""
    at: Moment
    """Of the last move."""
    played: int
    """How many deals are finished."""
    finished: bool
    source: str = ""
    """Where the deals came from, if the try's name does not say: a challenge's link."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> SavedTry:
        match fields:
            case {
                "hands": str(hands),
                "at": int(at),
                "played": int(played),
                "finished": bool(finished),
                "source": str(source),
            } if 0 <= at <= LAST_MOMENT and 0 <= played <= MOST_DEALS:
                return cls(hands, at, played, finished, source)
        raise UnreadableError("This is not a saved try.")


def tries(key: str, most: int) -> Format[SavedTry]:
    """Each kind of set deals has a key of its own, so that none crowds another out."""
    return Format(key, 1, SavedTry.read, asdict, most)


DAILY_TRIES = tries("daily", 60)
"""Named by the date, with `again` after it for a replay. A finished day is in progress too."""
CHALLENGE_TRIES = tries("challenge", 30)
"""Named by a digest of the deals."""
