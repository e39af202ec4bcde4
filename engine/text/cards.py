"""Cards and suits within a sentence."""

from collections.abc import Iterable

from ..cards import Card, Suit, left_bower, right_bower, role
from .prose import listed


def the(card: Card, trump: Suit | None = None) -> str:
    """`the J♦`. Given trump, a bower is pointed out: `the J♦ (the left bower)`."""
    bower = role(card, trump)
    return f"the {card.label} (the {bower})" if bower else f"the {card.label}"


def labels(cards: Iterable[Card], joiner: str = "and") -> str:
    """`J♥, J♦ and A♥`."""
    return listed([card.label for card in cards] or ["no card"], joiner)


def the_cards(cards: Iterable[Card], joiner: str = "and") -> str:
    return f"the {labels(cards, joiner)}"


def card_name(card: Card, trump: Suit | None) -> str:
    """As spoken: `jack of hearts, left bower`."""
    return ", ".join(filter(None, (card.name, role(card, trump))))


def suit_noun(suit: Suit, trump: Suit | None) -> str:
    """`club`, or `trump`."""
    return "trump" if suit is trump else suit.singular


def your_trumps(count: int) -> str:
    return "your trump" if count == 1 else "your trumps"


def bowers(trump: Suit, joiner: str = "and") -> str:
    """`the J♥ and J♦`. They are not called red or black, which a four-colour pack would belie."""
    return the_cards((right_bower(trump), left_bower(trump)), joiner)
