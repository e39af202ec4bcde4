"""A deal while it is being tapped in. The learner sits South."""

from __future__ import annotations

from dataclasses import dataclass, field

from euchre_tutor.engine.cards import BENNY, Card
from euchre_tutor.engine.hand import Hand, begin
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import NIL, Seat, Side, Tally
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.engine.tricks import TRICKS

YOU = Seat.S
UPCARD = "upcard"
PILES = {YOU.value: "Yours", UPCARD: "Upcard"} | {
    seat.value: seat_name(seat, YOU) for seat in YOU.clockwise()[1:]
}
"""Where a tapped card can go, in the order in which they fill."""


def size_of(pile: str) -> int:
    return 1 if pile == UPCARD else TRICKS


@dataclass
class Draft:
    rules: Rules
    dealer: Seat = YOU.right
    score: Tally = NIL
    filling: str = YOU.value
    piles: dict[str, list[Card]] = field(default_factory=lambda: {pile: [] for pile in PILES})

    def tap(self, card: Card) -> None:
        """Take a card back if it is placed already, or else put it on the pile being filled."""
        for pile, cards in self.piles.items():
            if card in cards:
                cards.remove(card)
                self.filling = pile
                return
        cards = self.piles[self.filling]
        cards[size_of(self.filling) - 1 :] = [card]
        if self._is_full(self.filling):
            self.filling = next(iter(self._unfinished()), self.filling)

    def use_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.score = Tally(*(min(points, rules.target - 1) for points in self.score))
        if not rules.benny and any(BENNY in cards for cards in self.piles.values()):
            self.tap(BENNY)

    def set_score(self, side: Side, points: str) -> None:
        self.score = self.score._replace(**{side.value: int(points)})

    def wanted(self) -> str:
        """What is still to be tapped; empty once the deal can be analysed."""
        unfinished = self._unfinished()
        if not unfinished:
            return ""
        pile = self.filling if self.filling in unfinished else unfinished[0]
        if pile == UPCARD:
            return "Tap the upcard"
        whose = "your" if pile == YOU else f"{PILES[pile]}'s"
        missing = TRICKS - len(self.piles[pile])
        return (
            f"Tap {whose} five cards"
            if missing == TRICKS
            else f"Tap {missing} more of {whose} cards"
        )

    def hand(self) -> Hand:
        dealt = {seat: self.piles[seat] for seat in Seat if self.piles[seat]}
        return begin(self.rules, self.dealer, self.piles[UPCARD][0], dealt, self.score)

    def _is_full(self, pile: str) -> bool:
        return len(self.piles[pile]) == size_of(pile)

    def _unfinished(self) -> list[str]:
        """Another seat's hand may be left out, but not left half done."""
        begun = (pile for pile, cards in self.piles.items() if cards or pile in (YOU, UPCARD))
        return [pile for pile in begun if not self._is_full(pile)]
