"""A hand as one seat sees it. Bots and hints get this, never the deal."""

from __future__ import annotations

from dataclasses import dataclass, fields

from .actions import KEEP, UNSEEN_DISCARD, Action, Kind, discard
from .cards import Card
from .errors import IllegalError
from .hand import Hand
from .position import Phase, Position, bidding_opens
from .seats import Seat


@dataclass(frozen=True, kw_only=True)
class View(Hand):
    """An ordinary hand in which no cards but those of `seat` are known."""

    seat: Seat

    @property
    def cards(self) -> tuple[Card, ...]:
        """The seat's own cards. A dealer who must name trump for the Benny has seen none."""
        return self.held(self.seat) or ()

    @property
    def moves(self) -> tuple[Action, ...]:
        """The legal actions, on this seat's turn."""
        return (self.legal or ()) if self.to_act is self.seat else ()


def view_of(hand: Hand, seat: Seat) -> View:
    public = {field.name: getattr(hand, field.name) for field in fields(Position)}
    if hand.phase is Phase.FARMER and hand.to_act is not seat:
        public["phase"], public["to_act"] = bidding_opens(hand.dealer, hand.upcard)
    blind = public["phase"] is Phase.BLIND_CALL and seat is hand.dealer
    dealt = {seat: hand.dealt[seat]} if seat in hand.dealt and not blind else {}
    own_discard = discard(hand.discard) if seat is hand.dealer and hand.discard else UNSEEN_DISCARD
    actions = tuple(
        own_discard if action.kind is Kind.DISCARD else action
        for action in hand.actions
        if action != KEEP or (hand.farmer is seat and not blind)
    )
    return View(**public, dealt=dealt, actions=actions, seat=seat)


def view_to_act(hand: Hand) -> View:
    """The view of the seat that must move. Raises `IllegalError` if there is no move to choose."""
    seat = hand.to_act
    if seat is None:
        raise IllegalError("The hand is over, so there is no move to choose.")
    naming_trump_blind = hand.phase is Phase.BLIND_CALL
    if seat not in hand.dealt and not naming_trump_blind:
        raise IllegalError(f"It is {seat.word}'s turn, and {seat.word}'s cards are not given.")
    if hand.legal is None:
        raise IllegalError(
            f"It is {seat.word}'s turn, and {seat.word}'s discard is not given. "
            "Name it, as in discard-9C."
        )
    return view_of(hand, seat)
