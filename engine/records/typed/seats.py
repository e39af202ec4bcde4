"""Seats as players name them: by the compass, from the dealer (`S3`), or from oneself."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from ...errors import UnreadableError
from ...seats import SEATS, Seat
from ...text.prose import capital, listed
from ...text.seats import by_place
from ..nodes import quoted
from ..spelling import read_seat
from .words import END, HOW_TO_WRITE, Words


class Origin(Enum):
    NORTH = auto()
    DEALER = auto()
    YOU = auto()


class RelativeSeat(NamedTuple):
    """A seat so many steps clockwise from another."""

    origin: Origin
    steps: int
    typed: str = ""

    @property
    def is_you(self) -> bool:
        return (self.origin, self.steps) == (Origin.YOU, 0)


class Seating(NamedTuple):
    dealer: Seat
    you: Seat | None
    """None in a lesson, where the learner may change seats."""

    def seat(self, place: RelativeSeat) -> Seat:
        origin = {Origin.NORTH: Seat.N, Origin.DEALER: self.dealer, Origin.YOU: self.you}
        if (start := origin[place.origin]) is None:
            raise UnreadableError(f"{quoted(place.typed)} is not a seat here. Use N, E, S or W.")
        return start.clockwise()[place.steps]

    def reading(self, place: RelativeSeat) -> list[str]:
        if place.origin is Origin.NORTH:
            return []
        seat = self.seat(place).word
        if place.origin is Origin.DEALER:
            return [
                f"{capital(_ORDINALS[place.steps])} seat is {seat}, as {self.dealer.word} dealt."
            ]
        return [f"{_FROM_YOU[place.steps]} {seat}."]


_ORDINALS = ("fourth", "first", "second", "third")
_FROM_YOU = ("You are taken to be", "On your left is", "Your partner is", "On your right is")
_EITHER = {
    **dict.fromkeys(("us", "we"), ("me", "partner")),
    **dict.fromkeys(("them", "they", "opponent", "opponents", "opp", "opps"), ("left", "right")),
}
_DEALER = "(?:the )?(?:dealer|dlr)"
_SEAT = "(?:seat|chair|position|pos)"


def _numbered(digit: int, number: str, ordinal: str) -> str:
    return (
        rf"(?:{_SEAT}|s|p)[ :#-]{{0,3}}{digit}|{_SEAT}[ :#-]{{1,3}}(?:{number}|{ordinal})"
        rf"|(?:the )?(?:{ordinal})(?![ -](?:round|rd|hand|trick|time))(?:[ -]?{_SEAT})?"
    )


def _beside(side: str) -> str:
    return rf"(?:(?:on|to) )?(?:the )?(?:{side} of {_DEALER}|{_DEALER}s {side})"


def _on_your(side: str) -> str:
    return (
        rf"{side[0]}ho|(?:the )?(?:(?:player|opponent|opp) )?(?:(?:on|to) (?:my|your|the) |my )?"
        rf"{side}(?![ -]bower)(?:(?:[ -]hand)? (?:opponent|opp))?"
    )


_PLACES = {
    (Origin.DEALER, 1): f"{_numbered(1, 'one', '1st|first')}|{_beside('left')}|eldest(?: hand)?",
    (Origin.DEALER, 2): f"{_numbered(2, 'two', '2nd|second')}|{_DEALER}s? partner"
    f"|(?:opposite|across from|partner of) {_DEALER}",
    (Origin.DEALER, 3): f"{_numbered(3, 'three', '3rd|third')}|{_beside('right')}",
    (Origin.DEALER, 0): f"{_numbered(4, 'four', '4th|fourth')}|{_DEALER}s?(?: {_SEAT})?",
    (Origin.YOU, 1): _on_your("left"),
    (Origin.YOU, 2): "(?:my |your )?(?:partners?|pard|ptr)",
    (Origin.YOU, 3): _on_your("right"),
    (Origin.YOU, 0): "myself|mine|my|me|im|ive|i|youre|your|you|self|hero",
    **{(Origin.NORTH, at): f"{s.word.lower()}s?|{s.lower()}" for at, s in enumerate(SEATS)},
}
_PATTERNS = {key: re.compile(f"(?:{words})(?:{END}|(?=r[12]))") for key, words in _PLACES.items()}


def place_at(words: Words, at: int) -> tuple[RelativeSeat, int] | None:
    for (origin, steps), pattern in _PATTERNS.items():
        if match := pattern.match(words.text, at):
            return RelativeSeat(origin, steps, words.of_match(match)), match.end()
    return None


def read_place(text: str) -> RelativeSeat:
    try:
        return RelativeSeat(Origin.NORTH, SEATS.index(read_seat(text)), text)
    except UnreadableError:
        words = Words.of(text)
    if words.text in _EITHER:
        one, other = _EITHER[words.text]
        raise UnreadableError(f"{quoted(text)} could be {one} or {other}. Write one of the two.")
    if words.text in ("1", "2", "3", "4"):
        return RelativeSeat(Origin.DEALER, int(words.text) % 4, words.typed)
    found = place_at(words, 0)
    if not found or found[1] < len(words.text):
        raise UnreadableError(f"{quoted(text)} is not a seat. Use N, E, S or W.")
    return found[0]


def seated(
    dealers: Iterable[Sequence[RelativeSeat]], yours: Sequence[RelativeSeat], readings: list[str]
) -> Seating:
    """The table at which you have each of `yours`, and one place of each of `dealers` dealt.

    You are South unless that cannot be.
    """
    dealers = list(dealers)
    tables = [
        table
        for table in (Seating(*seats) for seats in product(SEATS, Seat.S.clockwise()))
        if all(table.seat(place) is table.you for place in yours)
        and all(table.dealer in map(table.seat, places) for places in dealers)
    ]
    if not tables:
        said = [f"{quoted(place.typed)} for your seat" for place in yours if not place.is_you]
        said += [f"{quoted(places[0].typed)} for the dealer" for places in dealers]
        raise UnreadableError(
            f"these cannot all hold: {listed(dict.fromkeys(said))}. {HOW_TO_WRITE}"
        )
    tables = [table for table in tables if table.you is Seat.S] or tables
    if len(tables) == 2:
        seats = sorted((t.dealer.clockwise().index(t.you or Seat.S) - 1) % 4 + 1 for t in tables)
        raise UnreadableError(
            f"you could be in seat {seats[0]} or in seat {seats[1]}, counting from the dealer's "
            f"left. Write S{seats[0]} or S{seats[1]}."
        )
    if len(tables) > 1:
        raise UnreadableError(f"this does not say where you sit, or who dealt. {HOW_TO_WRITE}")
    readings += _readings(tables[0], [places[0] for places in dealers], yours)
    return tables[0]


def _readings(
    table: Seating, dealers: Sequence[RelativeSeat], yours: Sequence[RelativeSeat]
) -> list[str]:
    """Who you are, and who dealt, where the words did not give them by the compass."""
    you, dealer = (table.you or Seat.S).word, table.dealer.word
    number = next((place for place in yours if place.origin is Origin.DEALER), None)
    dealer_given = any(place.origin is Origin.NORTH for place in dealers)
    if number and dealer_given:
        return [f"{dealer} dealt, so in {_ORDINALS[number.steps]} seat you are {you}."]
    by_compass = any(place.origin is Origin.NORTH for place in yours)
    readings = [] if by_compass else [f"You are taken to be {you}."]
    if number and number.steps:
        ordinal = _ORDINALS[number.steps]
        said = f"{capital(number.typed)} is" if len(number.typed) == 2 else "You are in"
        readings.append(f"{said} {ordinal} seat, so {dealer} dealt.")
    elif not dealer_given:
        name = capital(by_place(table.dealer, table.you or Seat.S))
        readings.append("You dealt." if dealer == you else f"{name}, {dealer}, dealt.")
    return readings
