"""A turn to bid, apart from the cards that are held."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ...actions import ALONE, KEEP, PASS, TOGETHER, call
from ...cards import BENNY, SUITS, Card, Suit
from ...errors import IllegalError, UnreadableError
from ...hand import Hand, begin
from ...position import Phase
from ...records.nodes import quoted
from ...records.spelling import read_card
from ...rules import Rules
from ...seats import NIL, SEATS, Seat, Tally
from ...view import View

PLACES = ("first seat", "second seat", "third seat", "dealer")
"""From the dealer's left. A `place` counts them from 1."""
DEALERS_PLACE = len(PLACES)
_SCORE = re.compile(r"\s*([0-9]{1,3})\s*[-–:]\s*([0-9]{1,3})\s*")


@dataclass(frozen=True)
class BidSpot:
    """Everyone before has passed. On a turned-up Benny, the dealer has named trump."""

    rules: Rules
    upcard: Card
    place: int
    round: int = 1
    across: bool = False
    """In round two: is the suit in question of the other colour, and not next?"""
    score: Tally = NIL
    you: Seat = Seat.S

    @property
    def dealer(self) -> Seat:
        return self.you.clockwise()[-self.place]

    @property
    def trump(self) -> Suit:
        """The suit in question. The two suits across are alike, and so are all four on a Benny."""
        suit = self.upcard.suit or Suit.H
        if self.round == 1:
            return suit
        return next(s for s in SUITS if s not in (suit, suit.next)) if self.across else suit.next

    @property
    def ours_first(self) -> Tally:
        """The score as it would be if the seat were South."""
        return Tally(self.score.of(self.you.side), self.score.of(self.you.side.other))

    @property
    def is_stuck(self) -> bool:
        return self.round == 2 and self.place == DEALERS_PLACE and self.rules.stick_the_dealer

    @property
    def is_alone_or_pass(self) -> bool:
        first_round = self.round == 1 and self.upcard != BENNY
        return first_round and self.rules.canadian_loner and self.you is self.dealer.partner

    def why_no_bid(self) -> str | None:
        if self.upcard != BENNY:
            return None
        blind = "When the Benny is turned up, the dealer names trump without looking"
        if self.round == 2:
            return f"{blind}, so there is no round two."
        defends = self.you.side is not self.dealer.side and self.rules.alone == "defender"
        if self.you is self.dealer or self.rules.alone == "anyone" or defends:
            return None
        return f"{blind}. Under these rules {PLACES[self.place - 1]} then has nothing to decide."

    def holding(self, cards: Iterable[Card]) -> Hand:
        """The hand at this turn. Raises `IllegalError` if there can be no such turn."""
        hand = begin(self.rules, self.dealer, self.upcard, {self.you: cards}, self.score)
        if reason := self.why_no_bid():
            raise IllegalError(reason)
        if hand.phase is Phase.FARMER:
            hand = hand.after(KEEP)
        if self.upcard == BENNY:
            return self._asked_about_going_alone(hand.after(call(self.trump)))
        for _ in range(len(SEATS) * (self.round - 1) + self.place - 1):
            hand = hand.after(PASS)
        return hand

    def _asked_about_going_alone(self, hand: Hand) -> Hand:
        """Nobody is alone yet, unless a defender is asked only against a loner."""
        while hand.to_act is not self.you:
            needed = hand.to_act is self.dealer and self.rules.alone == "defender"
            hand = hand.after(ALONE if needed else TOGETHER)
        return hand


def spot_of(view: View) -> BidSpot | None:
    """None unless the seat may make trump, and nobody has done more than pass."""
    is_bidding = view.moves and view.phase is not Phase.FARMER and view.upcard != BENNY
    if not is_bidding or not {PASS, KEEP}.issuperset(view.actions):
        return None
    place = view.dealer.left.clockwise().index(view.seat) + 1
    round = 2 if view.turned_down else 1
    return BidSpot(view.rules, view.upcard, place, round, score=view.score, you=view.seat)


def read_upcard(text: str, rules: Rules) -> Card:
    return begin(rules, Seat.S, read_card(text), {}).upcard


def read_score(text: str, rules: Rules) -> Tally:
    """South's side first, as in `9-6`."""
    if not (found := _SCORE.fullmatch(text)):
        raise UnreadableError(f"{quoted(text)} is not a score. Give yours first, as in 9-6.")
    return begin(rules, Seat.S, Card("9H"), {}, Tally(int(found[1]), int(found[2]))).score
