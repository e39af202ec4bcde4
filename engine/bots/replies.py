"""Three bots around a learner: their levels, and their turns."""

from random import Random
from typing import NamedTuple

from ..errors import UnreadableError
from ..hand import Hand
from ..seats import SEATS, Seat
from ..view import view_to_act
from .levels import BOTS, choose
from .styles import Players, Style


class Levels(NamedTuple):
    opponents: str
    partner: str

    @property
    def in_words(self) -> str:
        if self.opponents == self.partner:
            return f"{self.opponents.title()} bots"
        return f"{self.opponents.title()} opponents, {self.partner} partner"

    def of(self, seat: Seat, you: Seat) -> str:
        return self.partner if seat is you.partner else self.opponents

    def around(self, you: Seat) -> Players:
        """The table as the coach and the bots know it. The learner may be any sort of player."""
        return Players(*(Style.PEOPLE if s is you else Style(self.of(s, you)) for s in SEATS))


class LevelChange(NamedTuple):
    """The bots played at these levels from this action of this hand on. Both are indexes."""

    hand: int
    at: int
    opponents: str
    partner: str

    @property
    def levels(self) -> Levels:
        return Levels(self.opponents, self.partner)


def read_level_change(row: object) -> LevelChange:
    match row:
        case [int(hand), int(at), str(theirs), str(partners)] if {theirs, partners} <= {*BOTS}:
            return LevelChange(hand, at, theirs, partners)
    raise UnreadableError("A change of level needs a hand, an action and two levels.")


def bots_play(hand: Hand, you: Seat, levels: Levels) -> Hand:
    """The hand at the learner's next turn. On one deal, a move always gets the same replies."""
    deal = [sorted(cards) for cards in hand.dealt.values()]
    players = levels.around(you)
    while (seat := hand.to_act) and seat is not you:
        rng = Random(f"{deal} {len(hand.actions)}")
        hand = hand.apply(choose(levels.of(seat, you), view_to_act(hand), rng, players=players))
    return hand
