"""Deals that fit what one seat has seen, weighted by what the others' bids and cards imply."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...actions import Action, Kind
from ...cards import Card, Suit, pack
from ...position import Phase
from ...seats import Seat
from ...tricks import TRICKS
from ...view import View
from . import bits
from .bits import Floats, Ints
from .policy import Policy, leanings
from .sight import choices, sight_of, stand_in
from .tables import DEALER, Stage, Tables, after, begin, mix_of

_DISCARD, _KITTY = 4, 5
"""The places where a card can lie, after the four seats."""
_TEMPERATURES = {Stage.BID: 0.1, Stage.DISCARD: 0.04, Stage.PLAY: 0.03}
_WHIM = 0.03
"""People stray from the policy, so no move rules a deal out."""


class Deals(NamedTuple):
    tables: Tables
    weights: Floats
    """They add up to 1."""
    worth: float
    """How many independent deals these are as good as."""


def seats_in_order(view: View) -> tuple[Seat, ...]:
    return view.dealer.left.clockwise()


def trump_byte(view: View) -> Suit:
    """The suit that is trump, or that stands in for it."""
    return view.trump or view.upcard.suit or Suit.S


def likely_deals(policy: Policy, view: View, count: int, rng: np.random.Generator) -> Deals:
    """Deal `count` times, and replay the hand on each deal, thinning out the unlikely ones."""
    tables, discards = _as_dealt(view, count, rng)
    weights = np.ones(count)
    for seat, stage, move in _moves_made(view):
        moves = discards[tables.number] if move is None else np.full(tables.size, move)
        if seat is not view.seat:
            weights = weights * _likelihood(policy, tables, stage, moves)
            # Russian roulette: a light deal is dropped, or takes on the weight of those that are.
            floor = (weights**2).sum() / weights.sum() / 2
            kept = np.flatnonzero(rng.random(tables.size) * floor < weights)
            tables, moves, weights = tables.pick(kept), moves[kept], weights[kept].clip(min=floor)
        tables = after(tables, stage, moves)
    weights /= weights.sum()
    return Deals(tables, weights, 1 / float(weights @ weights))


def fewer(deals: Deals, most: int, rng: np.random.Generator) -> Deals:
    """At most so many deals, drawn by weight. A deal that comes up twice is played out once."""
    tables, weights, worth = deals
    if tables.size > most:
        rungs = (np.arange(most) + rng.random()) / most
        drawn = np.searchsorted(weights.cumsum(), rungs).clip(max=tables.size - 1)
        weights = np.bincount(drawn, minlength=tables.size) / most
        tables, weights = tables.where(weights > 0), weights[weights > 0]
        worth = 1 / float(weights @ weights)
    cards = np.vstack([tables.hands, tables.discard]).T
    _, first, same = np.unique(cards, axis=0, return_index=True, return_inverse=True)
    return Deals(tables.pick(first), np.bincount(same.ravel(), weights).astype(float), worth)


def any_deal(view: View) -> Tables:
    """One table that fits the view. What the seat to act can see there is true."""
    tables, discards = _as_dealt(view, 1, np.random.default_rng(0))
    for _, stage, move in _moves_made(view):
        tables = after(tables, stage, discards if move is None else np.array([move]))
    return tables


def _moves_made(view: View) -> Iterator[tuple[Seat, Stage, int | None]]:
    """Each move so far, and who made it. None is a discard, which each deal has for itself."""
    suit = view.upcard.suit or trump_byte(view)
    for seat, action in view.bids[view.upcard.suit is None :]:
        yield seat, Stage.BID, bits.move_of(action, suit)
    if _has_discarded(view):
        yield view.dealer, Stage.DISCARD, None
    for seat, card in view.plays:
        yield seat, Stage.PLAY, bits.move_of(Action(card), trump_byte(view))


def _likelihood(policy: Policy, tables: Tables, stage: Stage, moves: Ints) -> Floats:
    """The chance of a move at each table. Tables that look the same to its maker share the work."""
    seen = tables.hand << 5 | bits.highest(tables.discard * (tables.turn == DEALER)) & 31
    _, first, same = np.unique(seen, return_index=True, return_inverse=True)
    distinct = tables.pick(first)
    offered = choices(distinct, stage)
    free = np.flatnonzero(offered & offered - 1)
    chances = np.ones((distinct.size, bits.WIDTH))
    swapped = np.zeros(distinct.size, np.int64)
    if not len(free):
        return np.ones(tables.size)
    sight = sight_of(distinct.pick(free), stage, offered[free])
    chances[free] = leanings(policy[stage].ratings(sight), _TEMPERATURES[stage], _WHIM)
    swapped[free] = sight.swapped
    standing_in = stand_in(tables, stage, moves)
    likely = chances[same, sight._replace(swapped=swapped[same]).turned(standing_in)]
    # Of cards that come to the same, most players choose the one that the policy would.
    return np.where(standing_in == moves, likely, likely / 4)


def _has_discarded(view: View) -> bool:
    return any(action.kind is Kind.DISCARD for action in view.actions)


def _as_dealt(view: View, count: int, rng: np.random.Generator) -> tuple[Tables, Ints]:
    """Tables before the first bid, and the discard that the dealer will make at each."""
    suit, seats = view.upcard.suit or trump_byte(view), seats_in_order(view)
    played = [view.played_by(seat) for seat in seats]
    gone = {card for cards in played for card in cards}
    loose = [card for card in pack(view.rules.benny) if card not in gone]
    if not _has_discarded(view):
        loose.remove(view.upcard)
    room = [*(TRICKS - len(cards) for cards in played), int(_has_discarded(view))]
    allowed = {bits.places(suit)[card]: _places_for(view, card) for card in loose}
    shares = _share_out(allowed, [*room, len(loose) - sum(room)], count, rng)
    upcard = bits.mask_of([view.upcard], suit)
    hands = shares[:4] | np.array([[bits.mask_of(cards, suit)] for cards in played])
    hands[DEALER] = (hands[DEALER] | shares[_DISCARD]) & ~upcard
    needs = [[view.rules.target - view.score.of(seat.side)] for seat in seats[:2]]
    tables = begin(
        np.full(count, mix_of(view.rules)), np.tile(needs, count), hands, np.full(count, upcard)
    )
    return tables, bits.highest(shares[_DISCARD])


def _places_for(view: View, card: Card) -> list[int]:
    """Where a card that has not been played can lie."""
    if card == view.discard:
        return [_DISCARD]
    seats = seats_in_order(view)
    owner = next((seat for seat in seats if card in view.received(seat)), None)
    holders = [owner] if owner else [seat for seat in seats if seat not in view.dealt]
    places = [seats.index(seat) for seat in holders if not view.has_shown_void(seat, card)]
    if view.dealer in holders and view.phase is not Phase.DISCARD and view.discard is None:
        places.append(_DISCARD)  # a discard need not respect a shown void
    return places if owner else [*places, _KITTY]


def _share_out(
    allowed: dict[int, list[int]], room: list[int], count: int, rng: np.random.Generator
) -> Ints:
    """Fill each place with cards allowed there, every way being equally likely.

    Counting the ways to finish from each state of the places means that no draw is ever rejected.
    """
    shares, room = np.zeros((len(room), count), np.int64), list(room)
    for card, places in allowed.items():
        if len(places) == 1:
            shares[places[0]] |= 1 << card
            room[places[0]] -= 1
    open_cards = [(card, np.array(places)) for card, places in allowed.items() if len(places) > 1]
    # A state is the room left in each place, plus 1: an overfull place is at 0, with no way on.
    ways = [np.zeros([size + 2 for size in room])]
    ways[0][(1,) * len(room)] = 1
    for _, options in open_cards[:0:-1]:
        ways.append(np.zeros_like(ways[0]))
        for place in options:
            ways[-1].swapaxes(0, place)[1:] += ways[-2].swapaxes(0, place)[:-1]
    strides = np.array(ways[0].strides) // ways[0].itemsize
    state, each = np.full(count, ways[0].size - 1), np.arange(count)
    for (card, options), onward in zip(open_cards, reversed(ways), strict=False):
        ladder = onward.take(state - strides[options, None]).cumsum(axis=0)
        chosen = options[(ladder <= rng.random(count) * ladder[-1]).sum(axis=0)]
        shares[chosen, each] |= 1 << card
        state -= strides[chosen]
    return shares
