"""One hand of Euchre, from the deal to the score, as an immutable value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Self

from . import judge
from .actions import BID_KINDS, KEEP, UNSEEN_DISCARD, Action, Kind
from .cards import Card, is_farmers_hand, pack, suit_of
from .errors import IllegalError
from .position import Phase, Position, bidding_opens
from .rules import Rules
from .seats import NIL, SEATS, Seat, Tally
from .tricks import TRICKS


@dataclass(frozen=True, kw_only=True)
class Hand(Position):
    """A position, with as much of the deal as is known. Start one with `begin` or `deal`."""

    dealt: Mapping[Seat, tuple[Card, ...]] = field(hash=False)
    """The five cards as dealt, for each seat whose cards are known."""
    actions: tuple[Action, ...] = ()

    def apply(self, action: str) -> Self:
        """The hand after an action word. Raises `IllegalError`, with the judge's reason."""
        move = Action(action)
        if reason := self.why_illegal(move):
            raise IllegalError(reason)
        return self.after(move)

    def apply_recorded(self, action: str) -> Self:
        """As `apply`, for an action from a record, where a first bid implies a farmer's `keep`."""
        bids = Action(action).kind in BID_KINDS
        return (self.after(KEEP) if bids and self.phase is Phase.FARMER else self).apply(action)

    def after(self, action: Action) -> Self:
        return replace(super().after(action), actions=(*self.actions, action))

    def why_illegal(self, action: str) -> str | None:
        """Why the seat to act may not do this, in a learner's words; None if it may."""
        return judge.why_illegal(self, Action(action))

    @cached_property
    def legal(self) -> tuple[Action, ...] | None:
        """What the seat to act may do; None when that depends on cards that are not known."""
        offered = judge.offered(self)
        if offered is None:
            return None
        return tuple(action for action in offered if not judge.why_illegal(self, action))

    @property
    def farmer(self) -> Seat | None:
        """The seat that is known to have been dealt a farmer's hand, where that rule is played."""
        return _farmer(self.rules, self.dealt)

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

    def history(self) -> Iterator[Hand]:
        """The hand as dealt, and then after each action: `len(actions) + 1` hands in all."""
        hand = begin(self.rules, self.dealer, self.upcard, self.dealt, self.score)
        yield hand
        for action in self.actions:
            hand = hand.after(action)
            yield hand

    def prefix(self, count: int) -> Hand:
        """The hand as it stood after its first `count` actions."""
        hand = begin(self.rules, self.dealer, self.upcard, self.dealt, self.score)
        for action in self.actions[:count]:
            hand = hand.after(action)
        return hand


def _farmer(rules: Rules, dealt: Mapping[Seat, tuple[Card, ...]]) -> Seat | None:
    farmers = (seat for seat, cards in dealt.items() if is_farmers_hand(cards))
    return next(farmers, None) if rules.farmers_hand else None


def begin(
    rules: Rules,
    dealer: Seat,
    upcard: Card,
    dealt: Mapping[Seat, Iterable[Card]],
    score: Tally = NIL,
) -> Hand:
    """A hand before its first action. Raises `IllegalError` if it cannot have been dealt."""
    known = {seat: tuple(dealt[seat]) for seat in SEATS if seat in dealt}
    if reason := judge.why_misdealt(rules, upcard, known, score):
        raise IllegalError(reason)
    farmer = _farmer(rules, known)
    phase, first = (Phase.FARMER, farmer) if farmer else bidding_opens(dealer, upcard)
    return Hand(
        rules=rules,
        dealer=dealer,
        score=score,
        upcard=upcard,
        phase=phase,
        to_act=first,
        dealt=known,
    )


def deal(rules: Rules, dealer: Seat, rng: Random, score: Tally = NIL) -> Hand:
    """Shuffle and deal. The cards depend on the pack and `rng`, and on nothing else."""
    cards = list(pack(rules.benny))
    rng.shuffle(cards)
    dealt = {seat: cards[i * TRICKS : (i + 1) * TRICKS] for i, seat in enumerate(SEATS)}
    return begin(rules, dealer, cards[4 * TRICKS], dealt, score)
