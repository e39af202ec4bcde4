"""A position together with the cards that are known: who holds what. It asks no judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from .actions import UNSEEN_DISCARD, Action, Kind
from .cards import Card, is_farmers_hand, suit_of
from .position import Phase, Position
from .rules import Rules
from .seats import Seat
from .tricks import TRICKS


@dataclass(frozen=True, kw_only=True)
class Deal(Position):
    """A position, with as much of the deal as is known."""

    dealt: Mapping[Seat, tuple[Card, ...]] = field(hash=False)
    """The five cards as dealt, for each seat whose cards are known."""
    actions: tuple[Action, ...] = ()

    def after(self, action: Action) -> Self:
        return replace(super().after(action), actions=(*self.actions, action))

    @property
    def farmer(self) -> Seat | None:
        """The seat that is known to have been dealt a farmer's hand, where that rule is played."""
        return farmer_among(self.rules, self.dealt)

    @cached_property
    def discard(self) -> Card | None:
        """The dealer's discard, if the record names it or the dealer's play gives it away."""
        thrown = next((action for action in self.actions if action.kind is Kind.DISCARD), None)
        if thrown is None or thrown.card is not None:
            return thrown.card if thrown else None
        played = self.played_by(self.dealer)
        left = [c for c in (*self.dealt.get(self.dealer, ()), self.upcard) if c not in played]
        if len(played) < TRICKS:
            left = [card for card in left if self.has_shown_void(self.dealer, card)]
        return left[0] if len(left) == 1 else None

    def has_shown_void(self, seat: Seat, card: Card) -> bool:
        """Has this seat failed to follow the suit of this card?"""
        return self.trump is not None and suit_of(card, self.trump) in self.voids[seat]

    def received(self, seat: Seat) -> tuple[Card, ...]:
        """The cards known to have reached a seat: those dealt, and an upcard picked up."""
        cards = self.dealt.get(seat, ())
        return (*cards, self.upcard) if self.picked_up and seat is self.dealer else cards

    def held(self, seat: Seat) -> tuple[Card, ...] | None:
        """The cards in a seat's hand now; None unless all of them are known."""
        if seat not in self.dealt:
            return None
        gone: tuple[Card | None, ...] = self.played_by(seat)
        if seat is self.dealer and self.picked_up:
            if self.discard is None and UNSEEN_DISCARD in self.actions:
                return None
            gone = (*gone, self.discard)
        return tuple(card for card in self.received(seat) if card not in gone)

    def count_held(self, seat: Seat) -> int:
        extra = self.phase is Phase.DISCARD and seat is self.dealer
        return TRICKS + extra - len(self.played_by(seat))


def farmer_among(rules: Rules, dealt: Mapping[Seat, tuple[Card, ...]]) -> Seat | None:
    farmers = (seat for seat, cards in dealt.items() if is_farmers_hand(cards))
    return next(farmers, None) if rules.farmers_hand else None
