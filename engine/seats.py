"""The four seats and the two sides."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS


class Seat(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return _CLOCKWISE[self][1]

    @property
    def partner(self) -> Seat:
        return _CLOCKWISE[self][2]

    @property
    def right(self) -> Seat:
        return _CLOCKWISE[self][3]

    @property
    def side(self) -> Side:
        return Side.NS if self in "NS" else Side.EW

    @property
    def word(self) -> str:
        return {"N": "North", "E": "East", "S": "South", "W": "West"}[self]

    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]


SEATS = tuple(Seat)
_CLOCKWISE = {seat: SEATS[i:] + SEATS[:i] for i, seat in enumerate(SEATS)}


class Tally(NamedTuple):
    """A number for each side: tricks, points or the score."""

    NS: int = 0
    EW: int = 0

    def of(self, side: Side) -> int:
        return self.NS if side is Side.NS else self.EW

    def plus(self, other: Tally) -> Tally:
        return Tally(self.NS + other.NS, self.EW + other.EW)

    def net(self, side: Side) -> int:
        return self.of(side) - self.of(side.other)

    @classmethod
    def only(cls, side: Side, number: int) -> Tally:
        return cls(number, 0) if side is Side.NS else cls(0, number)


NIL = Tally()
