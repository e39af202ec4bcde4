"""A view, replayed on one table that holds no cards but those the view has shown."""

from typing import NamedTuple

from ...actions import Kind
from ...cards import Suit
from ...position import Phase
from ...seats import Seat
from ...unseen import shown_by
from ...view import View
from . import bits
from .bits import ints
from .tables import Stage, Tables, after, begin, mix_of

_NO_CARD = 7
"""A bit that no card has, which stands in for an unseen discard."""


class Moment(NamedTuple):
    """A move, and the table just before it."""

    table: Tables
    stage: Stage
    seat: Seat
    move: int


class Replay(NamedTuple):
    moments: list[Moment]
    table: Tables
    """As it stands now."""


def seats_in_order(view: View) -> tuple[Seat, ...]:
    return view.dealer.left.clockwise()


def top_suit(view: View) -> Suit:
    """The suit in the trump byte: trump, or whatever stands in for it."""
    return view.trump or view.upcard.suit or Suit.S


def first_top_suit(view: View) -> Suit:
    """The same, as the hand began."""
    return view.upcard.suit or top_suit(view)


def stage_of(view: View) -> Stage:
    return {Phase.DISCARD: Stage.DISCARD, Phase.PLAY: Stage.PLAY}.get(view.phase, Stage.BID)


def replay(view: View) -> Replay:
    suit, seats = first_top_suit(view), seats_in_order(view)
    table = begin(
        mix=ints([mix_of(view.rules)]),
        needs=ints([[view.rules.target - view.score.of(seat.side)] for seat in seats[:2]]),
        hands=ints([[bits.mask_of(view.dealt.get(s) or shown_by(view, s), suit)] for s in seats]),
        upcard=ints([bits.mask_of([view.upcard], suit)]),
    )
    bids = view.bids if view.upcard.suit else view.bids[1:]  # a blind call comes before the table
    moves = [(Stage.BID, seat, bits.move_of(action, suit)) for seat, action in bids]
    if any(action.kind is Kind.DISCARD for action in view.actions):
        thrown = bits.places(suit)[view.discard] if view.discard else _NO_CARD
        moves.append((Stage.DISCARD, view.dealer, thrown))
    moves += [(Stage.PLAY, s, bits.places(top_suit(view))[card]) for s, card in view.plays]
    moments = []
    for stage, seat, move in moves:
        moments.append(Moment(table, stage, seat, move))
        table = after(table, stage, ints([move]))
    return Replay(moments, table)
