"""Where the cards that a record does not name can have been dealt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple, TypeVar

from .actions import CARDS_UNDER, KEEP, REDEAL, UNSEEN_DISCARD, Action, Kind, exchange, ways_under
from .cards import NINES_AND_TENS, Card, pack
from .deal import CardExchange, Deal
from .errors import UnreadableError
from .places import CardPlace, Places, filled, with_claims, with_natural_trump
from .seats import SEATS, Seat
from .tricks import TRICKS

T = TypeVar("T")

_tries_left: ContextVar[int | None] = ContextVar("tries_left", default=None)


class Layout(NamedTuple):
    """One way in which all four hands can have been dealt."""

    dealt: dict[Seat, tuple[Card, ...]]
    kitty: tuple[Card, ...]
    exchanges: tuple[Action, ...]
    """Each with its cards."""


def could_have_happened(hand: Deal) -> bool:
    return next(layouts(hand), None) is not None


@contextmanager
def searching_at_most(tries: int) -> Iterator[None]:
    """For a stranger's input. Under house rules, one hand of unknown cards can take seconds."""
    before = _tries_left.set(tries)
    try:
        yield
    finally:
        _tries_left.reset(before)


def _counted(tries: Iterable[T]) -> Iterator[T]:
    for one in tries:
        if (left := _tries_left.get()) == 0:
            raise UnreadableError(
                "The cards that are not known take too long to work out. Give all four hands."
            )
        _tries_left.set(left and left - 1)
        yield one


def shown_by(hand: Deal, seat: Seat) -> tuple[Card, ...]:
    """The cards that a seat has played or parted with, but for the upcard and a known gift."""
    return _shown(hand, seat, hand.gift)


def named(hand: Deal) -> dict[Seat, tuple[Card, ...]]:
    """The cards that each seat is known to have been dealt, or taken from the kitty.

    Where a gift is not known, it may be one of the maker's.
    """
    return {seat: _named(hand, seat, hand.gift) for seat in SEATS}


def unnamed(hand: Deal) -> list[Card]:
    """The cards that the record places nowhere."""
    placed = {hand.upcard, *hand.kitty, *(c for cards in named(hand).values() for c in cards)}
    return [card for card in pack(hand.rules.benny) if card not in placed]


def layouts(hand: Deal, rng: Random | None = None) -> Iterator[Layout]:
    """Deals that fit a record: at least one if any does, and a random one first given `rng`."""
    claims = hand.actions.count(KEEP) + hand.actions.count(REDEAL)
    for gift, away in _guesses(hand, rng):
        known = {seat: _named(hand, seat, gift) for seat in SEATS}
        placed = [hand.upcard, *(card for cards in known.values() for card in cards)]
        placed += () if hand.went_under else hand.kitty
        if len(set(placed)) < len(placed):
            continue
        unseen = [card for card in pack(hand.rules.benny) if card not in placed]
        for claimants in _counted(combinations(_shuffled(SEATS, rng) if claims else (), claims)):
            if rng:
                rng.shuffle(unseen)
            for places in _counted(_arrangements(hand, known, unseen, gift, away, claimants, rng)):
                cards = filled(places, rng)
                if cards and (layout := _layout(hand, cards, unseen, gift, rng)):
                    yield layout


def _shown(hand: Deal, seat: Seat, gift: Card | None) -> tuple[Card, ...]:
    used = [*hand.played_by(seat), *hand.parted_with(seat)]
    if seat is hand.dealer and hand.picked_up and hand.upcard in used:
        used.remove(hand.upcard)
    if gift and seat is hand.maker and gift not in (*hand.put_away, hand.discard):
        return tuple(card for card in used if card != gift)
    return tuple(dict.fromkeys((*used, gift) if gift and seat.partner is hand.maker else used))


def _named(hand: Deal, seat: Seat, gift: Card | None) -> tuple[Card, ...]:
    taken = hand.kitty if seat is hand.went_under else ()
    return tuple(dict.fromkeys((*hand.dealt.get(seat, ()), *taken, *_shown(hand, seat, gift))))


def _guesses(hand: Deal, rng: Random | None) -> Iterator[tuple[Card | None, tuple[Card, ...]]]:
    """Each card that can have been given, with each three that a known hand can have put under."""
    gifts: Sequence[Card | None] = [hand.gift]
    if hand.was_given and not hand.gift:
        gifts = _shuffled(pack(hand.rules.benny), rng)
    seat = hand.went_under
    for gift in gifts:
        if seat in hand.dealt and seat and not hand.put_away:
            unused = set(hand.dealt[seat]).difference(_shown(hand, seat, gift))
            yield from ((gift, way.cards) for way in _shuffled(ways_under(unused), rng))
        else:
            yield gift, hand.put_away


def _arrangements(
    hand: Deal,
    known: dict[Seat, tuple[Card, ...]],
    unseen: list[Card],
    gift: Card | None,
    away: tuple[Card, ...],
    claimants: tuple[Seat, ...],
    rng: Random | None,
) -> Iterator[Places]:
    """Each way to set out the places so that every claim and the call were allowed."""
    if gift in away:
        return
    places = {}
    for seat in SEATS:
        five = tuple(
            card for card in known[seat] if seat is not hand.went_under or card not in away
        )
        if len(five) > TRICKS:
            return
        places[seat] = (*map(CardPlace.of, five), *_gaps(hand, seat, five, unseen, gift))
    for before in _counted(_before_going_under(hand, places, unseen, away, rng)):
        for claimed in with_claims(before, hand.rules, claimants):
            yield from with_natural_trump(claimed, hand)
        if hand.went_under not in claimants:
            return  # only a claim cares which two cards were kept


def _gaps(
    hand: Deal, seat: Seat, five: tuple[Card, ...], unseen: list[Card], gift: Card | None
) -> list[CardPlace]:
    """A discard need not respect a shown void, so each hidden one can take a card that does not."""
    if len(five) == TRICKS:
        return []
    barred = sum(hand.has_shown_void(seat, card) for card in _left(hand, seat, five, gift))
    spare = len(_hidden_discards(hand, seat)) - barred
    holdable = [card for card in unseen if not hand.has_shown_void(seat, card)]
    return [CardPlace(unseen if gap < spare else holdable) for gap in range(TRICKS - len(five))]


def _before_going_under(
    hand: Deal, places: Places, unseen: list[Card], away: tuple[Card, ...], rng: Random | None
) -> Iterator[Places]:
    """The seat that went under gets eight places: three taken, two kept, and three put away."""
    seat = hand.went_under
    if seat is None:
        yield places
        return
    dealt, five = set(hand.dealt.get(seat, ())), places[seat]
    if not NINES_AND_TENS.issuperset(away) or set(away) & set(hand.kitty):
        return
    low = [CardPlace([card for card in unseen if card in NINES_AND_TENS])] * CARDS_UNDER
    for taken in _shuffled(list(combinations(range(TRICKS), CARDS_UNDER)), rng):
        eight = (
            *(five[at] for at in taken),
            *(five[at] for at in range(TRICKS) if at not in taken),
            *(map(CardPlace.of, away) if away else low),
        )
        cards = [place.card for place in eight]
        if set(hand.kitty) <= set(cards[:CARDS_UNDER]) and dealt <= set(cards[CARDS_UNDER:]):
            yield {**places, seat: eight}


def _layout(
    hand: Deal,
    cards: dict[Seat, tuple[Card, ...]],
    unseen: list[Card],
    gift: Card | None,
    rng: Random | None,
) -> Layout | None:
    """None if no discards would rid each seat of the suits that it failed to follow."""
    thrown: dict[int, Card] = {}
    for seat in SEATS:
        left, hidden = _left(hand, seat, cards[seat][:TRICKS], gift), _hidden_discards(hand, seat)
        barred = {card for card in left if hand.has_shown_void(seat, card)}
        ways = [
            dict(zip(hidden, way, strict=True))
            for way in permutations(left, len(hidden))
            if barred <= set(way)
        ]
        last = len(hand.exchanges) - 1
        ways = [way for way in ways if all(at == last or way[at] != gift for at in way)]
        if not ways:
            return None
        thrown |= rng.choice(ways) if rng and hidden else ways[0]
    exchanges = []
    for at, (seat, action) in enumerate(hand.exchanges):
        card = gift if action.kind is Kind.GIVE else thrown.get(at, action.card)
        exchanges.append(exchange(action.kind, [card] if card else cards[seat][TRICKS:]))
    dealt = {seat: hand.dealt.get(seat) or cards[seat][-TRICKS:] for seat in SEATS}
    return Layout(dealt, hand.kitty or _kitty(hand, cards, unseen), tuple(exchanges))


def _kitty(hand: Deal, cards: dict[Seat, tuple[Card, ...]], unseen: list[Card]) -> tuple[Card, ...]:
    if not hand.rules.going_under:
        return ()
    rest = [card for card in unseen if not any(card in held for held in cards.values())]
    three = (cards[hand.went_under] if hand.went_under else rest)[:CARDS_UNDER]
    return tuple(card for card in pack(hand.rules.benny) if card in three)


def _left(hand: Deal, seat: Seat, five: tuple[Card, ...], gift: Card | None) -> list[Card]:
    """What a seat that bid with these cards still holds, or has discarded unseen."""
    upcard = [hand.upcard] if hand.picked_up and seat is hand.dealer else []
    given = [gift] if gift and seat is hand.maker else []
    gone = (*hand.played_by(seat), *hand.parted_with(seat))
    return [card for card in (*five, *upcard, *given) if card not in gone]


def _hidden_discards(hand: Deal, seat: Seat) -> list[int]:
    """Their places among the hand's exchanges."""
    hidden = CardExchange(seat, UNSEEN_DISCARD)
    return [at for at, each in enumerate(hand.exchanges) if each == hidden]


def _shuffled(items: Sequence[T], rng: Random | None) -> Sequence[T]:
    return rng.sample(items, len(items)) if rng else items
