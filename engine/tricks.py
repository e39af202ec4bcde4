"""A trick: who played what, and who takes it."""

from typing import NamedTuple

from .cards import Card, Suit, beats
from .seats import Seat

TRICKS = 5


class Play(NamedTuple):
    seat: Seat
    card: Card


Trick = tuple[Play, ...]


def winning(trick: Trick, trump: Suit) -> Play:
    """The play that is winning a trick so far."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best
