"""Set deals: given cards, one seat and given bots, so that two players can be compared.

Each deal is played once. One that is thrown in or redealt scores nothing, and the next follows.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...bots.replies import LevelChange, Levels
from ...errors import UnreadableError
from ...hand import Hand
from ...rules import Rules
from ...seats import NIL, SEATS, Seat

MOST_DEALS = 100
CLUB_BOTS = (LevelChange(0, 0, "club", "club"),)


@dataclass(frozen=True)
class SetDeals:
    deals: tuple[Hand, ...]
    """Each with all four hands, and the score that it starts from."""
    seat: Seat = Seat.S
    bots: tuple[LevelChange, ...] = CLUB_BOTS

    def __post_init__(self) -> None:
        if not 0 < len(self.deals) <= MOST_DEALS:
            raise UnreadableError(f"There must be from 1 to {MOST_DEALS} deals.")
        if not self.bots:
            raise UnreadableError("The bots are not named.")
        for number, deal in enumerate(self.deals, 1):
            if len(deal.dealt) < len(SEATS):
                raise UnreadableError(f"Deal {number} must have all four hands.")
            if deal.rules != self.rules:
                raise UnreadableError(f"Deal {number} has other rules than the first.")

    @property
    def rules(self) -> Rules:
        return self.deals[0].rules

    @property
    def keeps_tally(self) -> bool:
        """Are these a whole fixed-deal game? The score, which sways no move, is then one's own."""
        return self.rules.deals == len(self.deals)

    def dealt_after(self, played: Sequence[Hand]) -> Hand:
        deal = self.deals[len(played)]
        if not self.keeps_tally:
            return deal
        return replace(deal, score=played[-1].score_after if played else NIL)

    def levels_at(self, deal: int, at: int) -> Levels:
        """Those of the bots that make this action of this deal. Both are indexes."""
        made = [change for change in self.bots if change[:2] <= (deal, at)]
        return (made or self.bots[:1])[-1].levels

    def are_begun_by(self, hands: Sequence[Hand]) -> bool:
        """Are these hands the first of these deals, with all but the last played out?"""
        if len(hands) > len(self.deals) or not all(hand.over for hand in hands[:-1]):
            return False
        return all(
            hand.prefix(len(self.deals[index].actions)) == self.dealt_after(hands[:index])
            for index, hand in enumerate(hands)
        )

    def are_finished_by(self, hands: Sequence[Hand]) -> bool:
        return len(hands) == len(self.deals) and hands[-1].over

    def were_played_as(self, hands: Sequence[Hand]) -> bool:
        return self.are_finished_by(hands) and self.are_begun_by(hands)


def points_for(hand: Hand, seat: Seat) -> int:
    """What a hand was worth to a seat's side. Points beyond the game's target count for nothing."""
    net = hand.points.net(seat.side) if hand.points else 0
    needed = hand.needs(seat.side if net > 0 else seat.side.other)
    return net if needed is None else max(-needed, min(net, needed))
