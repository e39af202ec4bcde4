"""A position apart from its suits, seats and rules, in a few bytes."""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from ....actions import KEEP, TOGETHER, UNSEEN_DISCARD, UNSEEN_GIFT, Action, Kind
from ....cards import SUITS, Card, Suit
from ....errors import IllegalError
from ....hand import Hand, begin
from ....position import Phase
from ....rules import Rules
from ....seats import NIL, Seat, Tally
from ....tricks import TRICKS
from ....view import View, view_of
from ...disguise import Disguise

TARGET = 10
"""A score is kept as the points that each side needs, and no side is taken to need more."""
SYMMETRIES = tuple(
    Disguise(dict(zip(SUITS, map(Suit, suits), strict=True)))
    for suits in ("SHDC", "SDHC", "CHDS", "CDHS", "HSCD", "HCSD", "DSCH", "DCSH")
)
"""Every change of suits that keeps those of one colour together."""

_CARDS = (*(rank + suit for suit in "SHDC" for rank in "9TJQKA"), "B")
_CALLS = ("order", *(f"call-{suit}" for suit in "SHDC"))
_WORDS = (
    *_CARDS,
    *("pass", "discard", "alone", "give", "under"),
    *(call + how for call in _CALLS for how in ("", "-alone")),
    *(f"{verb}-{card}" for verb in ("discard", "give") for card in _CARDS),
)
"""A word's byte is its place here. Ids are made from these, so add only at the end."""
_BYTES = {word: place for place, word in enumerate(_WORDS)}
_FORMALITIES = (KEEP, TOGETHER)
"""Said only under some rules, and so no part of a position."""


def to_bytes(actions: tuple[Action, ...]) -> bytes:
    under = (("under", *it.cards) if it.kind is Kind.UNDER else (it,) for it in actions)
    return bytes(_BYTES[word] for words in under for word in words)


def to_actions(data: bytes) -> tuple[Action, ...]:
    return tuple(Action(_WORDS[byte]) for byte in data)


class Puzzle(NamedTuple):
    """What South can see."""

    code: bytes
    """The dealer's place, the upcard, the five cards as dealt, and then the actions."""
    needs: Tally

    @classmethod
    def of(cls, view: View) -> Puzzle:
        ours, theirs = (
            min(view.needs(s.side) or TARGET, TARGET) for s in (view.seat, view.seat.left)
        )
        return cls(_code(view, plain_suits(view)), Tally(ours, theirs))

    @property
    def id(self) -> str:
        return sha256(self.code).hexdigest()[:8]

    def view(self, rules: Rules) -> View | None:
        """With each side as far from the target as it was. None if the rules do not allow it."""
        return _view(self, rules)


@lru_cache(maxsize=256)
def _view(puzzle: Puzzle, rules: Rules) -> View | None:
    """Picking a position and asking it both need this, and it is most of their cost."""
    dealer = Seat.S.clockwise()[puzzle.code[0]]
    upcard, *cards = (Card(_WORDS[byte]) for byte in puzzle.code[1 : TRICKS + 2])
    score = NIL if rules.deals else Tally(*(max(rules.target - n, 0) for n in puzzle.needs))
    try:
        hand = _past_formalities(begin(rules, dealer, upcard, {Seat.S: cards}, score))
        for action in to_actions(puzzle.code[TRICKS + 2 :]):
            hand = _past_formalities(hand.apply(action))
    except IllegalError:
        return None
    return view_of(hand, Seat.S) if hand.to_act is Seat.S else None


def plain_suits(view: View) -> Disguise:
    """The change of suits after which all the disguises of a position look the same."""
    return min(SYMMETRIES, key=lambda suits: _code(view, suits))


def _code(view: View, suits: Disguise) -> bytes:
    cards = sorted(_BYTES[card] for card in suits.cards(view.dealt[view.seat]))
    actions = tuple(suits.action(it) for it in view.actions if it not in _FORMALITIES)
    dealer = view.seat.clockwise().index(view.dealer)
    return bytes((dealer, _BYTES[suits.card(view.upcard)], *cards)) + to_bytes(actions)


def _past_formalities(hand: Hand) -> Hand:
    """South keeps the cards, nobody else goes alone, and an opponent is given one unseen."""
    while True:
        if hand.phase is Phase.FARMER:
            hand = hand.after(KEEP)
        elif hand.phase is Phase.ALONE:
            hand = hand.after(TOGETHER)
        elif hand.phase is Phase.GIVE and hand.to_act in (Seat.E, Seat.W):
            hand = hand.after(UNSEEN_GIFT).after(UNSEEN_DISCARD)
        else:
            return hand
