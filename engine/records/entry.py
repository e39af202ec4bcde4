"""A hand as a file gives it, with what the file says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..hand import Hand
from ..seats import Seat


@dataclass(frozen=True)
class Entry:
    """Titles, names and comments are other people's words: show them as text, never as markup."""

    hand: Hand
    title: str = ""
    players: Mapping[Seat, str] = field(default_factory=dict)
    comments: Mapping[int, str] = field(default_factory=dict)
    """Under the index, in `hand.actions`, of the move that each is about."""
    notes: tuple[str, ...] = ()
    """Whatever could not be taken over from the file as it stands."""
    readings: tuple[str, ...] = ()
    """For a hand in a player's own words: a sentence on each thing that had to be interpreted."""

    @property
    def names(self) -> dict[Seat, str]:
        """The players who are called something other than their seat."""
        return {seat: name for seat, name in self.players.items() if name not in ("", seat.word)}
