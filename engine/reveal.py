"""Filling in a record's unknown cards: from what the tricks show, or by dealing the rest."""

from collections.abc import Mapping
from random import Random

from .actions import UNSEEN_DISCARD, discard
from .cards import Card
from .hand import Hand, begin
from .seats import Seat
from .tricks import TRICKS
from .unseen import layouts, named


def revealed(hand: Hand, more: Mapping[Seat, tuple[Card, ...]] | None = None) -> Hand:
    """The same hand, with every hand and discard filled in that the play makes certain.

    `more` are hands known from elsewhere. Raises `IllegalError` if the play does not fit them.
    """
    if more and more.keys() - hand.dealt.keys():
        hand = _with_cards(hand, {**more, **hand.dealt}, None)
    whole = {seat: cards for seat, cards in named(hand).items() if len(cards) == TRICKS}
    if whole == hand.dealt and not (hand.discard and UNSEEN_DISCARD in hand.actions):
        return hand
    return _with_cards(hand, whole, hand.discard)


def deal_the_rest(hand: Hand, rng: Random) -> Hand:
    """The same hand, with all unknown cards dealt at random in a way that fits the play.

    If that gives someone a farmer's hand after the bidding began, the actions gain its `keep`.
    """
    return _with_cards(hand, *next(layouts(hand, rng)))


def _with_cards(hand: Hand, dealt: Mapping[Seat, tuple[Card, ...]], thrown: Card | None) -> Hand:
    filled = begin(hand.rules, hand.dealer, hand.upcard, dealt, hand.score)
    for action in hand.actions:
        move = discard(thrown) if action == UNSEEN_DISCARD and thrown else action
        filled = filled.apply_recorded(move)
    return filled
