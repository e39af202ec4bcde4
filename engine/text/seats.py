"""What a learner calls the seats and the sides. A record names them by the compass instead."""

from typing import NamedTuple

from ..seats import SEATS, Seat, Side


class _Names(NamedTuple):
    by_itself: str
    in_a_sentence: str


_CLOCKWISE = (
    _Names("You", "you"),
    _Names("Left", "the player on your left"),
    _Names("Partner", "your partner"),
    _Names("Right", "the player on your right"),
)


def _names(seat: Seat, you: Seat) -> _Names:
    return _CLOCKWISE[you.clockwise().index(seat)]


def _letter(seat: Seat) -> str:
    return "ABCD"[SEATS.index(seat)]


def seat_name(seat: Seat, you: Seat, letters: bool = False) -> str:
    """As on a name plate: `Partner`. Where the seats have letters, `Partner (A)` and `B`."""
    name = _names(seat, you).by_itself
    if not letters:
        return name
    return f"{name} ({_letter(seat)})" if seat.side is you.side else _letter(seat)


def who(seat: Seat, you: Seat, letters: bool = False) -> str:
    """Within a sentence: `your partner`. Where the seats have letters, an opponent is `B`."""
    if letters and seat.side is not you.side:
        return _letter(seat)
    return _names(seat, you).in_a_sentence


def side_name(side: Side, you: Seat) -> str:
    return "your side" if side is you.side else "the other side"
