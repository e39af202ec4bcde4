"""Cards, players, numbers and moves, as a learner reads them."""

import re
from collections.abc import Iterable

from ...actions import Action, Kind
from ...cards import Card, Suit, role
from ...position import Position
from ...seats import Seat

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOVES = {
    Kind.REDEAL: "asking for a redeal",
    Kind.KEEP: "keeping these cards",
    Kind.PASS: "passing",
    Kind.ALONE: "going alone",
    Kind.TOGETHER: "playing with your partner",
}


def the(card: Card, trump: Suit | None = None) -> str:
    """`the J♦`. Given trump, a bower is pointed out: `the J♦ (the left bower)`."""
    bower = role(card, trump)
    return f"the {card.label} (the {bower})" if bower else f"the {card.label}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def the_cards(cards: Iterable[Card], joiner: str = "and") -> str:
    return "the " + listed((card.label for card in cards), joiner)


def counted(count: int, noun: str) -> str:
    """`no trumps`, `one trump`, `two trumps`."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {noun}{'' if count == 1 else 's'}"


def suit_noun(suit: Suit, trump: Suit | None) -> str:
    """`club`, or `trump`."""
    return "trump" if suit is trump else suit.singular


def your_trumps(count: int) -> str:
    return "your trump" if count == 1 else "your trumps"


def colour(suit: Suit) -> str:
    return "red" if suit in (Suit.H, Suit.D) else "black"


def who(seat: Seat, listener: Seat) -> str:
    names = ("you", "the player on your left", "your partner", "the player on your right")
    return names[listener.clockwise().index(seat)]


def doing(action: Action, view: Position | None = None) -> str:
    """A move as the subject of a sentence: `passing`, `calling clubs alone`, `the 9♣`."""
    alone = " alone" if action.alone else ""
    if action.kind is Kind.ORDER:
        return f"{'picking' if view and view.to_act is view.dealer else 'ordering'} it up{alone}"
    if action.suit:
        return f"calling {action.suit.word}{alone}"
    if action.card:
        return f"discarding {the(action.card)}" if action.kind is Kind.DISCARD else the(action.card)
    return _MOVES[action.kind]


def beside(action: Action, other: Action, view: Position) -> str:
    """A move named beside another. The same bid, with and without a partner, is not said twice."""
    if (action.kind, action.suit) == (other.kind, other.suit) and action.alone != other.alone:
        return _MOVES[Kind.ALONE if action.alone else Kind.TOGETHER]
    return doing(action, view)


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def how_often(deed: str, chance: float) -> str:
    """`wins 40% of the time`, `almost never wins`."""
    extremes = {"0%": f"almost never {deed}", "100%": f"almost always {deed}"}
    return extremes.get(percent(chance), f"{deed} {percent(chance)} of the time")


def sentences(*texts: str) -> str:
    """Texts joined into a paragraph, with a capital at the start of each sentence."""
    paragraph = " ".join(filter(None, texts))
    return re.sub(r"(?:^|(?<=[.?] ))[a-z]", lambda letter: letter[0].upper(), paragraph)
