"""Where the cards that a record does not name can have been dealt."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .actions import KEEP, REDEAL, UNSEEN_DISCARD
from .cards import NINES_AND_TENS, Card, is_farmers_hand, pack
from .deal import Deal
from .seats import SEATS, Seat
from .tricks import TRICKS


class Layout(NamedTuple):
    """One way in which all four hands can have been dealt."""

    dealt: dict[Seat, tuple[Card, ...]]
    discard: Card | None


class _Gap(NamedTuple):
    """A place in an unknown hand, and the cards that would fit it."""

    seat: Seat
    fits: list[Card]


def could_have_happened(hand: Deal) -> bool:
    return next(layouts(hand), None) is not None


def shown_by(hand: Deal, seat: Seat) -> tuple[Card, ...]:
    """The cards that a seat's plays and discard prove it was dealt."""
    thrown = (hand.discard,) if seat is hand.dealer and hand.discard else ()
    return tuple(card for card in (*hand.played_by(seat), *thrown) if card != hand.upcard)


def named(hand: Deal) -> dict[Seat, tuple[Card, ...]]:
    """The cards that each seat is known to have been dealt."""
    return {seat: hand.dealt.get(seat) or shown_by(hand, seat) for seat in SEATS}


def unnamed(hand: Deal) -> list[Card]:
    """The cards that the record places nowhere."""
    placed = {hand.upcard, *(card for cards in named(hand).values() for card in cards)}
    return [card for card in pack(hand.rules.benny) if card not in placed]


def layouts(hand: Deal, rng: Random | None = None) -> Iterator[Layout]:
    """Deals that fit a record: at least one if any does, and a random one first given `rng`."""
    known, unseen = named(hand), unnamed(hand)
    if any(len(cards) > TRICKS for cards in known.values()):
        return
    for farmer in _farmers(hand, known, rng):
        if rng:
            rng.shuffle(unseen)
        gaps = _gaps(hand, known, unseen, farmer)
        filled = _fill(gaps, rng)
        if filled is None:
            continue
        dealt = dict(known)
        for card, gap in filled.items():
            dealt[gaps[gap].seat] += (card,)
        discards = _possible_discards(hand, dealt[hand.dealer])
        if discards:
            yield Layout(dealt, rng.choice(discards) if rng else discards[0])


def _farmers(
    hand: Deal, known: dict[Seat, tuple[Card, ...]], rng: Random | None
) -> list[Seat | None]:
    """Who can have spoken for a farmer's hand; `[None]` if nobody did."""
    if not hand.actions or hand.actions[0] not in (KEEP, REDEAL):
        return [None]
    seats = rng.sample(SEATS, len(SEATS)) if rng else SEATS
    return [seat for seat in seats if is_farmers_hand(known[seat])]


def _gaps(
    hand: Deal, known: dict[Seat, tuple[Card, ...]], unseen: list[Card], farmer: Seat | None
) -> list[_Gap]:
    gaps: list[_Gap] = []
    for seat in SEATS:
        dealable = [card for card in unseen if seat is not farmer or card in NINES_AND_TENS]
        holdable = [card for card in dealable if not hand.has_shown_void(seat, card)]
        places = [_Gap(seat, holdable)] * (TRICKS - len(known[seat]))
        if places and seat is hand.dealer and _discard_is_open(hand):
            places[0] = _Gap(seat, dealable)  # a discard need not respect a shown void
        gaps += places
    return gaps


def _discard_is_open(hand: Deal) -> bool:
    return UNSEEN_DISCARD in hand.actions and hand.discard is None


def _fill(gaps: list[_Gap], rng: Random | None) -> dict[Card, int] | None:
    """Give each gap a card of its own, moving earlier cards along where that makes room."""
    placed: dict[Card, int] = {}

    def place(gap: int, tried: set[Card]) -> bool:
        for card in sorted(gaps[gap].fits, key=placed.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in placed or place(placed[card], tried):
                    placed[card] = gap
                    return True
        return False

    order = rng.sample(range(len(gaps)), len(gaps)) if rng else range(len(gaps))
    return placed if all(place(gap, set()) for gap in order) else None


def _possible_discards(hand: Deal, dealers_cards: tuple[Card, ...]) -> list[Card | None]:
    """The discards that would leave the dealer no card of a suit that they failed to follow."""
    if not hand.picked_up:
        return [None]
    played = hand.played_by(hand.dealer)
    left = [card for card in (*dealers_cards, hand.upcard) if card not in played]
    barred = {card for card in left if hand.has_shown_void(hand.dealer, card)}
    if not _discard_is_open(hand):
        return [hand.discard] if barred <= {hand.discard} else []
    return [card for card in left if barred <= {card}]
