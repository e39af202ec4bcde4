"""The hands of a chart: a row for each trump holding, and a column for each kind of side cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...actions import ways_under
from ...cards import BENNY, NINES_AND_TENS, SUITS, Card, Suit, ranking, role
from ...deal import may_claim
from ...text.prose import capital, spelled
from ...tricks import TRICKS
from .spot import BidSpot

_HOLDINGS = (
    *("", "x", "1"),
    *("xx", "3x", "2x", "1x", "12"),
    *("xxx", "2xx", "1xx", "13x", "12x", "123"),
    *("xxxx", "1xxx", "123x"),
)
"""By length. 1 is the best trump that is not the upcard, 2 the next, and x a lowest one."""
_LOW_CARDS = ("Q9TK", "9QTK", "9QTK")
"""The ranks that fill each side suit. There is no jack, which is a bower in some other call."""
_LENGTHS = {1: (1,), 2: (1, 1), 3: (1, 1, 1), 4: (2, 1, 1), 5: (2, 2, 1)}
_LENGTHS_WITH_A_VOID = {2: (2,), 3: (2, 1), 4: (2, 2), 5: (3, 2)}
"""Of the side suits, by the number of side cards."""


class SideStrength(NamedTuple):
    name: str
    aces: int
    void: bool
    """Do the side cards lie in one suit fewer than they might?"""


COLUMNS = (
    SideStrength("No ace", 0, False),
    SideStrength("No ace + void", 0, True),
    SideStrength("One ace", 1, False),
    SideStrength("One ace + void", 1, True),
    SideStrength("Two aces", 2, False),
)


class ChartHand(NamedTuple):
    holding: str
    column: SideStrength
    trumps: tuple[Card, ...]
    sides: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.trumps + self.sides

    @property
    def name(self) -> str:
        """`Right + small, one ace`."""
        return f"{self.holding}, {self.column.name.lower()}"


class ChartRow(NamedTuple):
    holding: str
    trumps: tuple[Card, ...]
    hands: tuple[ChartHand | None, ...]
    """One for each of `COLUMNS`, or None where too few side cards are left for it."""


@lru_cache(maxsize=50)
def rows_of(spot: BidSpot) -> tuple[ChartRow, ...]:
    """In round two, a hand with no trump would be about some other suit."""
    ladder = [c for c in ranking(spot.trump, spot.trump, spot.rules.benny) if c != spot.upcard]
    rows = []
    for pattern in _HOLDINGS if spot.round == 1 else filter(None, _HOLDINGS):
        high = [ladder[int(place) - 1] for place in pattern.rstrip("x")]
        trumps = (*high, *ladder[len(ladder) - pattern.count("x") :])
        name = holding_name(trumps, spot.trump)
        hands = tuple(
            ChartHand(name, column, trumps, sides)
            if (sides := _side_cards(spot, trumps, column))
            else None
            for column in COLUMNS
        )
        rows.append(ChartRow(name, trumps, hands))
    return tuple(rows)


def hands_of(spot: BidSpot) -> list[ChartHand]:
    return [hand for row in rows_of(spot) for hand in row.hands if hand]


def holding_name(trumps: Sequence[Card], trump: Suit) -> str:
    """As players say it: `Both bowers + ace`, `Left + two small`. Small is a queen or lower."""
    honours = [name for card in trumps if (name := _honour(card, trump))]
    small = spelled(len(trumps) - len(honours), "small").removesuffix("s")
    if not honours:
        return capital(small) if trumps else "No trumps"
    if len(trumps) == 1:
        return f"Bare {honours[0]}"
    if len(trumps) > len(honours):
        honours.append(small.removeprefix("one "))
    return capital(" + ".join(honours).replace("right + left", "both bowers"))


def _honour(card: Card, trump: Suit) -> str | None:
    if bower := role(card, trump):
        return bower.removesuffix(" bower")
    return "Benny" if card == BENNY else {"A": "ace", "K": "king"}.get(card.rank)


def _side_cards(spot: BidSpot, trumps: tuple[Card, ...], column: SideStrength) -> tuple[Card, ...]:
    """Aces lie in the suits of the other colour, where they are trumped least."""
    count, up = TRICKS - len(trumps), spot.upcard
    lengths = (_LENGTHS_WITH_A_VOID if column.void else _LENGTHS).get(count, ())
    if column.aces > len(lengths):
        return ()
    suits = sorted(
        (suit for suit in SUITS if suit is not spot.trump),
        key=lambda suit: (up == "A" + suit, suit is spot.trump.next, suit is up.suit),
    )
    sides = []
    for index, (suit, length) in enumerate(zip(suits, lengths, strict=False)):
        cards = [Card(rank + suit) for rank in _LOW_CARDS[index] if rank + suit != up][:length]
        sides += [Card("A" + suit), *cards[1:]] if index < column.aces else cards
    plain = next(each for each in _ever_higher(sides, up) if _only_bids(spot, (*trumps, *each)))
    order = [card for suit in suits for card in ranking(suit, spot.trump, False)]
    return tuple(sorted(plain, key=order.index))


def _ever_higher(cards: list[Card], upcard: Card) -> Iterator[list[Card]]:
    """These cards, and then with one more nine or ten each time turned into a queen or king."""
    yield cards
    for low in sorted(NINES_AND_TENS.intersection(cards), key=cards.index):
        faces = [Card(rank + low[1]) for rank in "QK"]
        face = next((face for face in faces if face not in (*cards, upcard)), low)
        cards = [face if card == low else card for card in cards]
        yield cards


def _only_bids(spot: BidSpot, cards: tuple[Card, ...]) -> bool:
    """A hand that may ask for a redeal, or go under, would be about that choice instead."""
    may_go_under = spot.rules.going_under and spot.round == 1 and spot.upcard != BENNY
    return not may_claim(spot.rules, cards) and not (may_go_under and ways_under(cards))
