"""A game under way, as it is saved: whole records, so that it outlives any change of shuffle."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from typing import Any

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.records.spelling import read_seat
from euchre_tutor.engine.seats import SEATS, Seat

VERSION = 1
GAME = "game"
PRACTICE = "practice"
"""Each is a key in the browser's storage, so a practice hand leaves the game under way alone."""
_MAX_HANDS = 500
_LONGEST_ID = 32


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class SavedGame:
    game: Game
    id: str = field(default_factory=new_id)
    """Names the game in the learner's progress, and seeds its deals and its bots."""
    seat: Seat = Seat.S
    link: str = ""
    """For a practice hand: the position that it was played from."""

    def fields(self) -> dict[str, object]:
        hands = [to_record(hand) for hand in self.game.hands]
        return {"id": self.id, "seat": self.seat, "link": self.link, "hands": hands}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> SavedGame:
        match fields:
            case {"id": str(name), "seat": str(seat), "link": str(link), "hands": list(records)}:
                if name.isalnum() and len(name) <= _LONGEST_ID:
                    return cls(_game_of(records), name, read_seat(seat), link)
        raise UnreadableError("This is not a saved game.")


def _game_of(records: list[Any]) -> Game:
    if not 0 < len(records) <= _MAX_HANDS or not all(isinstance(one, dict) for one in records):
        raise UnreadableError("A saved game needs a record for each of its hands.")
    game = Game(tuple(map(read_record, records)))
    if not all(hand.over for hand in game.hands[:-1]):
        raise UnreadableError("Only the last hand of a game can be unfinished.")
    if any(game.hand.held(seat) is None for seat in SEATS):
        raise UnreadableError("The hand on the table must have all its cards.")
    return game
