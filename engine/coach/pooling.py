"""Settling a close call: the same moves are played out on further deals, and the results pooled."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance
from typing import Any

import numpy as np

from ..actions import Action
from ..bots.learnt.choice import TOO_CLOSE_TO_MATTER, are_ties
from ..bots.learnt.stakes import MOST, point_worth
from ..bots.winning import after_results, win_chance
from ..seats import Tally
from ..view import View
from .review import STARTS_AT, Grade
from .values import Chances, Evaluation, Option, evaluate

BATCHES_A_ROUND = 4
MOST_ROUNDS = 25
NO_MATTER = 0.05
"""In points. Moves that are proved to be as close as this need not be told apart."""
_SURE = 3
"""Standard errors. The gap is looked at after every round, so luck would often reach two."""


class Call(Enum):
    OPEN = auto()
    SETTLED = auto()
    TOO_CLOSE_TO_MATTER = auto()


def further(view: View, round: int, **keywords: Any) -> tuple[Evaluation, ...]:
    """One round of batches, counted from 0. None has a hint's seed, or another round's."""
    seeds = range(1 + round * BATCHES_A_ROUND, 1 + (round + 1) * BATCHES_A_ROUND)
    return tuple(evaluate(view, seed, **keywords) for seed in seeds)


def pooled(view: View, batches: Sequence[Evaluation]) -> Evaluation:
    """One evaluation from several of equal effort and different seeds.

    The first one's choice stands for as long as no move is shown to be better.
    """
    first, *others = batches
    if not others:
        return first
    worth = _point_worth(view)
    gaps = {
        (ahead, action): _gap(batches, ahead, action, worth)
        for ahead in view.moves
        for action in view.moves
    }
    unbeaten = [a for a in view.moves if all(_is_tie(*gaps[other, a]) for other in view.moves)]
    votes = Counter(batch.best for batch in batches)
    best = max(unbeaten, key=lambda a: (a == first.best, votes[a], gaps[a, first.best][0]))
    options = [_mean([batch.of(a) for batch in batches], *gaps[best, a]) for a in view.moves]
    options.sort(key=lambda option: (option.action != best, -option.bare_win))
    return replace(first, best=best, options=tuple(options))


def is_close(evaluation: Evaluation) -> bool:
    """Is there a move near the best, of which more deals could tell more?"""
    return any(is_near(option) for option in evaluation.options if option.lost_error)


def is_near(option: Option) -> bool:
    """Is it too little behind the best move to be an inaccuracy, or to be sure of?"""
    return option.lost < max(STARTS_AT[Grade.INACCURACY], _SURE * option.lost_error)


def call_of(view: View, evaluation: Evaluation) -> Call:
    """It is open until each move is either surely behind the best, or surely very near it."""
    top, worth = evaluation.of(evaluation.best).bare_win, _point_worth(view)
    near = [
        option
        for option in evaluation.options
        if option.lost <= max(_SURE * option.lost_error, TOO_CLOSE_TO_MATTER)
    ]
    if any(abs(top - o.bare_win) / worth + 2 * o.lost_error > NO_MATTER for o in near):
        return Call.OPEN
    return Call.TOO_CLOSE_TO_MATTER if any(o.lost_error for o in near) else Call.SETTLED


def _point_worth(view: View) -> float:
    """The chance of winning that an evaluation counts as one point."""
    if view.rules.deals:
        return float(point_worth(after_results(view))[0])
    side = view.seat.side
    best, worst = (
        win_chance(view.rules, view.score.plus(Tally.only(scorers, MOST)), view.dealer.left, side)
        for scorers in (side, side.other)
    )
    return (best - worst) / (2 * MOST)


def _gap(
    batches: Sequence[Evaluation], ahead: Action, action: Action, worth: float
) -> tuple[float, float]:
    """How far one move is behind another, and the standard error of that.

    Within a batch both met the same deals, so the error is that of their difference. A batch gives
    it only where one of the two was its choice. Failing that, the spread of the batches tells it.
    """
    gaps = [(batch.of(ahead).bare_win - batch.of(action).bare_win) / worth for batch in batches]
    known = [
        batch.of(action if batch.best == ahead else ahead).lost_error ** 2
        for batch in batches
        if batch.best in (ahead, action)
    ]
    spread = fmean(known) if any(known) else variance(gaps)
    return round(fmean(gaps), 9), round(sqrt(spread / len(batches)), 9)


def _is_tie(gap: float, error: float) -> bool:
    return bool(are_ties(np.array(gap), np.array(error)))


def _mean(options: Sequence[Option], gap: float, gap_error: float) -> Option:
    def mean(figure: Callable[[Option], float]) -> float:
        return fmean(map(figure, options))

    chances = [option.chances for option in options if option.chances]
    return replace(
        options[0],
        points=mean(lambda option: option.points),
        error=sqrt(mean(lambda option: option.error**2) / len(options)),
        win=mean(lambda option: option.win),
        doubt=mean(lambda option: option.doubt),
        excused=2 * sum(option.excused for option in options) > len(options),
        lost=max(0.0, gap),
        lost_error=gap_error,
        tied=_is_tie(gap, gap_error),
        chances=Chances(*map(fmean, zip(*chances, strict=True))) if chances else None,
        tricks=mean(lambda option: option.tricks),
        endings=tuple(map(fmean, zip(*(option.endings for option in options), strict=True))),
    )
