"""A game under way, as it is saved: whole records, so that it outlives any change of shuffle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from euchre_tutor.engine.bots.replies import LevelChange, read_level_change
from euchre_tutor.engine.coach.helped import read_help
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.records.spelling import read_seat
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.browser import Browser, Format

_MAX_HANDS = 500
_LONGEST_ID = 32


@dataclass(frozen=True)
class SavedGame:
    game: Game
    id: str
    """Names the game in the learner's progress, and seeds its deals."""
    seat: Seat = Seat.S
    link: str = ""
    """For a practice hand: the position that it was played from."""
    levels: tuple[LevelChange, ...] = ()
    """Version 1 has none."""
    guided: bool = False
    helped: str = ""
    """See `coach.helped`."""

    def fields(self) -> dict[str, object]:
        hands = [to_record(hand) for hand in self.game.hands]
        names = {"id": self.id, "seat": self.seat, "link": self.link}
        since_2 = {"levels": self.levels, "guided": self.guided, "helped": self.helped}
        return {**names, "hands": hands, **since_2}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> SavedGame:
        match {"levels": [], "guided": False, "helped": ""} | fields:
            case {
                "id": str(name),
                "seat": str(seat),
                "link": str(link),
                "hands": list(records),
                "levels": list(levels),
                "guided": bool(guided),
                "helped": str(helped),
            } if name.isalnum() and len(name) <= _LONGEST_ID:
                changes = tuple(map(read_level_change, levels))
                game, helped = _game_of(records), " ".join(map(str, read_help(helped)))
                return cls(game, name, read_seat(seat), link, changes, guided, helped)
        raise UnreadableError("This is not a saved game.")


GAME = Format("game", 2, SavedGame.read, SavedGame.fields)
PRACTICE = Format("practice", 2, SavedGame.read, SavedGame.fields, most=20)
"""Named by `practice_name`. Version 1 kept one, with no name."""


def practice_name(link: str, seat: Seat, attempt: int) -> str:
    return digest(link, seat, attempt)


def saved_practice(browser: Browser, link: str, seat: Seat, attempt: int) -> SavedGame | None:
    saved = browser.open(PRACTICE, practice_name(link, seat, attempt))
    if saved is None and attempt == 1:
        saved = browser.open(PRACTICE)
    return saved if saved and (saved.link, saved.seat) == (link, seat) else None


def played_in(browser: Browser, hand: Hand) -> Iterator[SavedGame]:
    """The last game and the practice hands, as far as they hold this hand."""
    practice = (browser.open(PRACTICE, name) for name in browser.names(PRACTICE))
    kept = chain([browser.open(GAME)], practice)
    return (saved for saved in kept if saved and hand in saved.game.hands)


def was_played(browser: Browser, hand: Hand, seat: Seat) -> bool:
    return any(saved.seat is seat for saved in played_in(browser, hand))


def _game_of(records: list[Any]) -> Game:
    if not 0 < len(records) <= _MAX_HANDS or not all(isinstance(one, dict) for one in records):
        raise UnreadableError("A saved game needs a record for each of its hands.")
    game = Game(tuple(map(read_record, records)))
    if not all(hand.over for hand in game.hands[:-1]):
        raise UnreadableError("Only the last hand of a game can be unfinished.")
    if any(game.hand.held(seat) is None for seat in SEATS):
        raise UnreadableError("The hand on the table must have all its cards.")
    return game
