"""Everything that a seat can do, each as its word in a record."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from .cards import SUITS, Card, Suit, pack
from .errors import UnreadableError


class Kind(StrEnum):
    REDEAL = "redeal"
    KEEP = "keep"
    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    ALONE = "alone"
    TOGETHER = "together"
    DISCARD = "discard"
    PLAY = "play"


BID_KINDS = (Kind.PASS, Kind.ORDER, Kind.CALL)
"""What is said in the two rounds of bidding. EGN lists these as `calls`."""


class _Meaning(NamedTuple):
    kind: Kind
    card: Card | None = None
    suit: Suit | None = None


_MEANINGS = {
    **{kind.value: _Meaning(kind) for kind in Kind if kind not in (Kind.CALL, Kind.PLAY)},
    "order-alone": _Meaning(Kind.ORDER),
    **{f"call-{s}{how}": _Meaning(Kind.CALL, suit=s) for s in SUITS for how in ("", "-alone")},
    **{f"discard-{card}": _Meaning(Kind.DISCARD, card) for card in pack(benny=True)},
    **{str(card): _Meaning(Kind.PLAY, card) for card in pack(benny=True)},
}


class Action(str):
    """An action is its word: `pass`, `call-S-alone`, `discard-9C`, `JH`."""

    __slots__ = ()

    def __new__(cls, word: str) -> Action:
        if word not in _MEANINGS:
            raise UnreadableError(f"{word!r} is not an action.")
        return super().__new__(cls, word)

    @property
    def kind(self) -> Kind:
        return _MEANINGS[self].kind

    @property
    def card(self) -> Card | None:
        """The card played or discarded. An unseen discard has none."""
        return _MEANINGS[self].card

    @property
    def suit(self) -> Suit | None:
        """The suit that a call names."""
        return _MEANINGS[self].suit

    @property
    def alone(self) -> bool:
        return self.endswith("alone")


ACTIONS = tuple(Action(word) for word in _MEANINGS)
REDEAL = Action("redeal")
KEEP = Action("keep")
PASS = Action("pass")
ORDER = Action("order")
ORDER_ALONE = Action("order-alone")
ALONE = Action("alone")
TOGETHER = Action("together")
UNSEEN_DISCARD = Action("discard")


def call(suit: Suit, alone: bool = False) -> Action:
    return Action(f"call-{suit}-alone" if alone else f"call-{suit}")


def discard(card: Card) -> Action:
    return Action(f"discard-{card}")
