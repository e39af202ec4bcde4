"""One card of a hand swapped for another, to see what it was worth.

In the address, `out=9C` is the card to give up, and `in=AS` the card to take for it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

from euchre_tutor.engine.cards import BENNY, RANKS, SUITS, Card, Suit, arranged, pack
from euchre_tutor.engine.coach.charts.advice import ChartBid
from euchre_tutor.engine.coach.charts.spot import PLACES, BidSpot
from euchre_tutor.engine.coach.pooling import NO_MATTER
from euchre_tutor.engine.text.actions import do
from euchre_tutor.ui.parts.blocks import Block, Cards, Text
from euchre_tutor.ui.runtime.visit import Visit


@dataclass(frozen=True)
class Swap:
    visit: Visit
    spot: BidSpot
    held: tuple[Card, ...]
    out: Card | None
    taken: Card | None

    @classmethod
    def in_address(cls, visit: Visit, spot: BidSpot, held: Sequence[Card]) -> Swap:
        """A card that makes no sense there is passed over."""
        spare = (card for card in pack(spot.rules.benny) if card not in (*held, spot.upcard))
        out = next((card for card in held if card == visit.param("out")), None)
        taken = next((card for card in spare if out and card == visit.param("in")), None)
        return cls(visit, spot, arranged(held, _trump(spot)), out, taken)

    def hands(self) -> dict[str, tuple[Card, ...]]:
        """By name: the hand as it was dealt, and then as it is after the swap."""
        hands = {"As dealt": self.held}
        if self.out and self.taken:
            swapped = tuple(self.taken if card == self.out else card for card in self.held)
            hands[f"{self.taken.label} for {self.out.label}"] = swapped
        return hands

    def controls(self) -> list[Block]:
        spot, chosen = self.spot, [self.out] if self.out else []
        label = "Tap a card to swap it."
        hand = Cards(label, [self.held], self._give_up, chosen=chosen, trump=_trump(spot))
        if self.taken or not self.out:
            return [hand]
        rows = [[Card(rank + suit) for rank in reversed(RANKS)] for suit in SUITS]
        rows += [[BENNY]] * spot.rules.benny
        label, barred = f"In place of the {self.out.label}", (*self.held, spot.upcard)
        return [hand, Cards(label, rows, self._take, barred=barred, short=True)]

    def verdict(self, was: ChartBid | None, now: ChartBid | None) -> list[Block]:
        """The two hands meet different deals, so a small gap says nothing."""
        if not (self.out and self.taken and was and was.played_out and now and now.played_out):
            return []
        spot, gain = self.spot, now.played_out.points - was.played_out.points
        luck = 2 * hypot(was.played_out.error, now.played_out.error)
        worth = f"about {abs(gain):.1f} points {'more' if gain > 0 else 'less'} than"
        if abs(gain) <= max(luck, NO_MATTER):
            worth = "about the same as"
        where = f"{'As' if spot.you is spot.dealer else 'In'} {PLACES[spot.place - 1]}"
        still = "still" if now.best == was.best else "now"
        said = f"**{where}, the {self.taken.label} is worth {worth} the {self.out.label}.**"
        advice = f"The advice is {still} to {do(spot.holding(self.held), now.best)}."
        return [Text(f"{said} {advice}", "hint")]

    def _give_up(self, card: Card) -> None:
        changed_mind = card == self.out and not self.taken
        self.visit.amend(**{"out": None if changed_mind else card, "in": None})

    def _take(self, card: Card) -> None:
        if card not in (*self.held, self.spot.upcard):
            self.visit.amend(**{"in": card})


def _trump(spot: BidSpot) -> Suit | None:
    return spot.trump if spot.round == 1 else None
