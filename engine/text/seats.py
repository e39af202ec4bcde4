"""What a learner calls the seats and the sides. A record names them by the compass instead.

At our own table the other seats are the cast: three bots, each always in the same place. The coach
also advises on other people's games, so it knows the seats only by their places.
"""

import re

from ..seats import SEATS, Seat, Side
from .prose import capital

COACH = "Cog"
_CAST = ("You", "Lumen", "Pixel", "Rivet")
_PLACES = ("you", "the player on your left", "your partner", "the player on your right")
_OPPONENTS = dict(zip(_CAST[1::2], _PLACES[1::2], strict=True))
_AN_OPPONENT = re.compile(rf"(^|[.?!] )?\b({'|'.join(_OPPONENTS)})\b(?:, on your \w+,)?")


def _letter(seat: Seat) -> str:
    return "ABCD"[SEATS.index(seat)]


def seat_name(seat: Seat, you: Seat, letters: bool = False) -> str:
    """As on a name plate: `Lumen`. Where the seats have letters, `Lumen (D)`."""
    name = _CAST[you.clockwise().index(seat)]
    return f"{name} ({_letter(seat)})" if letters else name


def by_place(seat: Seat, you: Seat) -> str:
    """Within a sentence, at any table: `the player on your left`, `your partner`."""
    return _PLACES[you.clockwise().index(seat)]


def who(seat: Seat, you: Seat, letters: bool = False) -> str:
    """Within a sentence, at our table: `Lumen`, `your partner`."""
    return by_place(seat, you) if seat.side is you.side else seat_name(seat, you, letters)


def who_and_where(seat: Seat, you: Seat) -> str:
    """Before a verb, where the place matters: `Rivet, on your right,`."""
    if seat.side is you.side:
        return by_place(seat, you)
    return f"{who(seat, you)}, on your {'left' if seat is you.left else 'right'},"


def with_cast(text: str) -> str:
    """The coach's words, as they are said at our table."""
    for name, place in _OPPONENTS.items():
        text = text.replace(place, name).replace(capital(place), name)
    return text


def without_cast(text: str) -> str:
    """Words for our table, as they are said where no bot sits."""

    def place(found: re.Match[str]) -> str:
        opening, words = found[1], _OPPONENTS[found[2]]
        return words if opening is None else opening + capital(words)

    return _AN_OPPONENT.sub(place, text)


def side_name(side: Side, you: Seat) -> str:
    return "your side" if side is you.side else "the other side"
