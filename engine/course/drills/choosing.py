"""Which question to ask next. No coach has a say, so it is quick and the same on any host."""

from __future__ import annotations

from typing import NamedTuple

from ...rules import Rules
from ..progress.progress import Progress
from ..progress.rating import FIRST, is_rated, met, rating_of
from ..progress.strength import strength_of
from ..skills import Difficulty, Skill
from .bank.entries import BankEntry
from .bank.picking import Wanted, pick
from .ratings import HIGHEST, LOWEST, rating_for
from .rounds import ROUND
from .themes import Theme

EASE = 150
"""Questions are rated this far below the learner, who should then get seven in ten right."""
STREAK_STEP = 60


class DrillPlan(NamedTuple):
    """All that one question follows from."""

    skill: Skill
    level: Difficulty
    rules: Rules
    seed: int
    position: str = ""
    """Its id in the bank. A rule drill has none."""
    theme: Theme | None = None
    is_fixed: bool = False
    """No other position may stand in, even if the coach finds this one unclear under the rules."""


def question_seed(round_seed: int, index: int) -> int:
    return round_seed * ROUND + index


def aim_for(progress: Progress, skill: Skill) -> int:
    """The rating of the next question. The first goes by the quiz and by earlier answers."""
    if is_rated(progress.tries):
        return _in_the_bank(rating_of(progress.tries).value - EASE)
    level = strength_of(progress, skill).level
    return rating_for(level) if level > Difficulty.EASY else _in_the_bank(FIRST.value - EASE)


def streak_aim(length: int) -> int:
    return _in_the_bank(LOWEST + STREAK_STEP * length)


def fresh_position(progress: Progress, wanted: Wanted, rules: Rules, seed: int) -> BankEntry | None:
    """One that the learner has not met, while there is one near enough to what is wanted."""
    fresh = pick(wanted._replace(avoid=wanted.avoid | met(progress.tries)), rules, seed)
    return fresh if fresh is None or fresh.id not in wanted.avoid else pick(wanted, rules, seed)


def _in_the_bank(rating: float) -> int:
    return min(max(round(rating), LOWEST), HIGHEST)
