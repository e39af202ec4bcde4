"""Chances and points as they are shown, so that one figure reads the same wherever it appears."""

from math import floor

_DUST = 1e-6
"""What adding up weights leaves of a chance of nothing."""
_ROUGHLY = (
    (0.95, "almost always {}"),
    (0.6, "usually {}"),
    (0.42, "{} about half the time"),
    (0.3, "often {}"),
    (0.12, "sometimes {}"),
    (0.03, "seldom {}"),
    (-1.0, "almost never {}"),
)


def percent(chance: float) -> str:
    """`72%`. Only an exact 0 or 1 is 0% or 100%, and the coach gives those only with proof."""
    whole = round(100 * chance)
    if whole in (0, 100) and _DUST < chance < 1 - _DUST:
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def estimate(chance: float) -> str:
    """`percent`, for a share of trial deals. That they all agreed proves nothing."""
    return percent(min(max(chance, 0.001), 0.999))


def how_often(deed: str, chance: float) -> str:
    """`wins 40% of the time`, `almost never wins`."""
    extremes = {0: f"almost never {deed}", 100: f"almost always {deed}"}
    return extremes.get(round(100 * chance), f"{deed} {percent(chance)} of the time")


def roughly_how_often(deed: str, chance: float) -> str:
    """The same with no figure: `usually wins`, `wins about half the time`."""
    return next(words for least, words in _ROUGHLY if chance >= least).format(deed)


def times(chance: float) -> str:
    """`about 28 times in 100`."""
    whole = round(100 * chance)
    if whole == 100:
        return "almost every time"
    return f"about {whole} times in 100" if whole > 1 else "about once in 100, or less"


def signed(points: float) -> str:
    """What a move is worth: `+0.80`, `−0.20`."""
    return f"{points:+z.2f}".replace("-", "−")


def cost(*losses: float) -> str:
    """What moves gave away, in all: `1.31`.

    Each is rounded down, so that 0.248 does not read as a mistake's 0.25, and a total is the sum
    of its parts as they are shown.
    """
    return f"{sum(map(hundredths, losses)) / 100:.2f}"


def hundredths(loss: float) -> int:
    return floor(100 * loss + _DUST)
