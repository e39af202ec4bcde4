"""What a careful player knows from the cards so far, with nothing guessed."""

from dataclasses import dataclass

from ..bots.sight import Sight
from ..cards import SUITS, Card, Suit
from ..seats import Seat
from ..view import View


@dataclass(frozen=True)
class Knowledge:
    trumps_out: tuple[Card, ...]
    """The trumps that others may still hold, highest first. Some may be in the kitty."""
    voids: dict[Seat, tuple[Suit, ...]]
    """The suits that each other seat has failed to follow. A seat with none is left out."""
    highest: dict[Suit, Card]
    """The highest card that may yet be played in each suit, the seat's own included."""


def what_we_know(view: View) -> Knowledge:
    """Empty until trump is made, since the suits depend on it."""
    if view.trump is None:
        return Knowledge((), {}, {})
    sight = Sight(view)
    live = {suit: sight.low_to_high(sight.out(suit) + sight.in_suit(suit)) for suit in SUITS}
    return Knowledge(
        trumps_out=tuple(reversed(sight.out(sight.trump))),
        voids={
            seat: tuple(suit for suit in SUITS if suit in shown)
            for seat, shown in view.voids.items()
            if shown and seat is not view.seat
        },
        highest={suit: cards[-1] for suit, cards in live.items() if cards},
    )
