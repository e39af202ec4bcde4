"""The chance of winning a game from any score, between sides that both play as the expert does."""

from functools import cache

from ..rules import Rules
from ..seats import Seat, Side, Tally
from .learnt.bits import Floats
from .learnt.policy import shipped_arrays
from .learnt.stakes import odds_for, winning_chances
from .learnt.tables import mix_of


def win_chance(rules: Rules, score: Tally, dealer: Seat, side: Side) -> float:
    """The chance that `side` wins the game, just before `dealer` deals."""
    dealers = dealer.side
    ours, theirs = (max(rules.target - score.of(each), 0) for each in (dealers, dealers.other))
    chance = float(chances_under(mix_of(rules))[ours, theirs])
    return chance if side is dealers else 1 - chance


@cache
def chances_under(mix: int) -> Floats:
    """`winning_chances` for one mix of rules."""
    return winning_chances(odds_for(shipped_arrays(), mix))
