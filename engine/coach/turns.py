"""The choices in a record that can be reviewed, each with what its seat could see at the time."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..actions import UNSEEN_DISCARD, Action, Kind
from ..cards import Card, strength
from ..errors import IllegalError
from ..hand import Hand
from ..reveal import revealed
from ..seats import Seat
from ..tricks import TRICKS
from ..unseen import shown_by, unnamed
from ..view import View, view_of


class Turn(NamedTuple):
    at: int
    """The index of the action in the record."""
    view: View
    action: Action


def turns(hand: Hand, seat: Seat) -> list[Turn]:
    """Each move of a seat that was not forced, and for which its cards are known."""
    rebuilt = revealed(hand)
    guessed = seat not in rebuilt.dealt
    if guessed and seat is hand.dealer:
        rebuilt = with_likely_discard(rebuilt)
    implied = len(rebuilt.actions) - len(hand.actions)  # a rebuilt farmer's hand gains its `keep`
    moves = zip(rebuilt.history(), rebuilt.actions, strict=False)
    return [
        Turn(at, view_of(before, seat), action)
        for at, (before, action) in enumerate(moves, -implied)
        if at >= 0 and before.to_act is seat and seat in rebuilt.dealt
        if len(before.legal or ()) > 1 and action != UNSEEN_DISCARD
        if not guessed or action.kind is Kind.PLAY
    ]


def known_seats(hand: Hand) -> list[Seat]:
    """The seats whose cards the record gives, or the tricks reveal."""
    return [s for s in Seat if s in hand.dealt or len(hand.played_by(s)) == TRICKS]


def discard_is_guessed(hand: Hand) -> bool:
    """Did the dealer play five cards, the upcard among them, and never show the one thrown away?"""
    return hand.dealer in known_seats(hand) and hand.dealer not in revealed(hand).dealt


def with_likely_discard(hand: Hand) -> Hand:
    """Where only the discard is missing from the dealer's cards, the weakest card that fits.

    That is enough to judge the dealer's card play, but not their bid.
    """
    if not discard_is_guessed(hand):
        return hand
    for card in _never_seen(hand):
        with suppress(IllegalError):
            guess = revealed(hand, {hand.dealer: (*shown_by(hand, hand.dealer), card)})
            if len(guess.actions) == len(hand.actions):  # a guess must not make a farmer's hand
                return guess
    return hand


def in_hindsight(hand: Hand, at: int) -> Hand:
    """A `revealed` hand after `at` actions. A guessed discard is only ever seen as thrown away."""
    discarded = UNSEEN_DISCARD in hand.actions[:at]
    return (with_likely_discard(hand) if discarded else hand).prefix(at)


def _never_seen(hand: Hand) -> list[Card]:
    """Weakest first."""
    trump = hand.trump
    assert trump is not None
    return sorted(unnamed(hand), key=lambda card: strength(card, trump))
