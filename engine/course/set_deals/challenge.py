"""A game sent to a friend to play, and the link back with both of their plays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ...bots.replies import LevelChange, read_level_change
from ...errors import EuchreError, UnreadableError
from ...hand import Hand
from ...records.links import from_link, to_link
from ...records.packing import Packing
from ...seats import SEATS, Seat
from ...text.lines import checked_line
from .daily import daily_deals, read_day
from .deals import MOST_DEALS, SetDeals
from .plays import read_plays, write_plays

LONGEST_NAME = 20
PACKING = Packing(mark="challenge", name="challenge", version=1, longest=10_000, largest=20_000)
_DAMAGED = "This challenge is damaged, or comes from a newer Euchre Tutor. Ask for it again."


class Entrant(NamedTuple):
    name: str
    """It may be empty."""
    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class Challenge:
    deals: SetDeals
    sender: Entrant
    friend: Entrant | None = None
    """In the link back."""
    day: date | None = None
    """If these are a day's deals, of which everyone has only one try."""

    @classmethod
    def of_game(
        cls, hands: Sequence[Hand], seat: Seat, bots: Sequence[LevelChange], day: date | None = None
    ) -> Challenge:
        whole = SetDeals((hands[0].prefix(0),), seat, tuple(bots))
        kept = [index for index, hand in enumerate(hands) if _counts(hand, seat)]
        if len(kept) > MOST_DEALS:
            raise UnreadableError(f"A challenge can hold at most {MOST_DEALS} hands.")
        changes: list[LevelChange] = []
        for deal, index in enumerate(kept):
            for at in (0, *(change.at for change in bots if change.hand == index)):
                levels = whole.levels_at(index, at)
                if not changes or changes[-1].levels != levels:
                    changes.append(LevelChange(deal, at, *levels))
        played = tuple(hands[index] for index in kept)
        return cls(_deals_of(played, seat, tuple(changes), day), Entrant("", played), day=day)

    @property
    def title(self) -> str:
        return f"{self.sender.name or 'A friend'}'s challenge"

    def signed(self, name: str) -> Challenge:
        return replace(self, sender=self.sender._replace(name=checked_name(name)))

    def answered(self, name: str, hands: Sequence[Hand]) -> Challenge:
        return replace(self, friend=Entrant(checked_name(name), tuple(hands)))


def _counts(hand: Hand, seat: Seat) -> bool:
    """A hand that nobody played is kept if the friend might do better, and the game counted it."""
    had_a_say = any(before.to_act is seat for before in hand.history())
    return hand.maker is not None or (had_a_say and not hand.rules.deals)


def _deals_of(
    hands: tuple[Hand, ...], seat: Seat, bots: tuple[LevelChange, ...], day: date | None
) -> SetDeals:
    deals = daily_deals(day) if day else SetDeals(tuple(it.prefix(0) for it in hands), seat, bots)
    if (seat, bots) != (deals.seat, deals.bots) or not deals.were_played_as(hands):
        raise UnreadableError("The record of this game is damaged, so it cannot be sent.")
    return deals


def checked_name(text: str) -> str:
    return checked_line(text, "A name", LONGEST_NAME)


def write_challenge(challenge: Challenge) -> str:
    sender, friend = challenge.sender, challenge.friend
    return PACKING.pack(
        {
            "seat": challenge.deals.seat,
            "bots": challenge.deals.bots,
            "day": challenge.day.isoformat() if challenge.day else "",
            "sender": [sender.name, " ".join(map(to_link, sender.hands))],
            "friend": friend and [friend.name, write_plays(friend.hands)],
        }
    )


@lru_cache(maxsize=100)
def read_challenge(text: str) -> Challenge:
    """Raises `UnreadableError`, with words for the person who opened the link."""
    data = PACKING.unpack(text).data
    try:
        return _challenge(data)
    except EuchreError:
        raise UnreadableError(_DAMAGED) from None


def _challenge(data: object) -> Challenge:
    match data:
        case {
            "seat": str(seat),
            "bots": list(bots),
            "day": str(day),
            "sender": [str(name), str(links)],
            "friend": friend,
        } if seat in SEATS and links.count(" ") < MOST_DEALS:
            sender = Entrant(checked_name(name), tuple(map(from_link, links.split(" "))))
            changes, when = tuple(map(read_level_change, bots)), read_day(day) if day else None
            deals = _deals_of(sender.hands, Seat(seat), changes, when)
            return Challenge(deals, sender, _friend(deals, friend), when)
    raise UnreadableError(_DAMAGED)


def _friend(deals: SetDeals, row: object) -> Entrant | None:
    match row:
        case None:
            return None
        case [str(name), str(plays)] if deals.are_finished_by(hands := read_plays(deals, plays)):
            return Entrant(checked_name(name), hands)
    raise UnreadableError(_DAMAGED)
