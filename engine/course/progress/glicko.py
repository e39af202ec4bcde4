"""Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5
"""How freely the volatility may change."""
MOST_DEVIATION = 350.0
_SCALE = 173.7178
_TOLERANCE = 1e-6


class Encounter(NamedTuple):
    """An opponent, and how it went."""

    rating: float
    deviation: float
    won: bool


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06

    def idle(self, periods: float) -> Rating:
        """Less sure, after so many rating periods with no game."""
        grown = hypot(self.deviation, _SCALE * self.volatility * sqrt(max(periods, 0)))
        return Rating(self.value, min(grown, MOST_DEVIATION), self.volatility)

    def after(self, encounters: Sequence[Encounter]) -> Rating:
        """One rating period, of one game or more."""
        information = surprise = 0.0
        for rating, deviation, won in encounters:
            weight = 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-weight * (self.value - rating) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (won - expected)
        variance, phi = 1 / max(information, _TOLERANCE), self.deviation / _SCALE
        volatility = _volatility(self.volatility, phi**2 + variance, variance * surprise)
        phi = 1 / sqrt(1 / (phi**2 + volatility**2) + 1 / variance)
        return Rating(self.value + _SCALE * phi**2 * surprise, _SCALE * phi, volatility)


def _volatility(before: float, spread: float, improvement: float) -> float:
    """`spread` is the paper's φ² + v, and `improvement` its Δ."""
    start, excess = log(before**2), improvement**2 - spread

    def slope(x: float) -> float:
        square = exp(x)
        return square * (excess - square) / (2 * (spread + square) ** 2) - (x - start) / TAU**2

    end = log(excess) if excess > 0 else start - TAU
    while excess <= 0 and slope(end) < 0:
        end -= TAU
    return exp(_root(slope, start, end) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """By the Illinois method, from two points that have it between them."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE and at_b:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return b
