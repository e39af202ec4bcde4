"""A game: hand after hand, until a side reaches the target."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from .errors import IllegalError
from .hand import Hand, deal
from .rules import Rules
from .scoring import Outcome
from .seats import SEATS, Seat, Side


@dataclass(frozen=True)
class Game:
    hands: tuple[Hand, ...]
    """Every hand so far. The last is the one on the table."""

    @classmethod
    def start(cls, rules: Rules, rng: Random) -> Game:
        return cls((deal(rules, rng.choice(SEATS), rng),))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def winner(self) -> Side | None:
        return self.hand.game_winner

    def with_hand(self, hand: Hand) -> Game:
        """The game with the hand on the table moved on, or taken back."""
        return Game((*self.hands[:-1], hand))

    def deal_next(self, rng: Random) -> Game:
        last = self.hand
        if not last.over:
            raise IllegalError("This hand is not over yet.")
        if self.winner:
            raise IllegalError("The game is over.")
        return Game((*self.hands, deal(last.rules, next_dealer(last), rng, last.score_after)))


def next_dealer(hand: Hand) -> Seat:
    """The deal moves left after every hand but a farmer's redeal."""
    return hand.dealer if hand.outcome is Outcome.REDEAL else hand.dealer.left
