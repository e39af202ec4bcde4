"""What the play-outs showed, for a bid's chances and for a move that no rule of thumb explains."""

from ...view import View
from ..values import Chances, Option
from .phrases import doing, percent

PLAYED_OUT = "played out on many possible deals"
CLEAR_GAP = 0.02
"""The least difference between two chances that is worth quoting."""


def chances_in_words(chances: Chances) -> str:
    euchre, point, march = _whole_percents(chances)
    return (
        f"{euchre}% for a euchre (under three tricks), {point}% for one point "
        f"and {march}% for a march (all five)"
    )


def _whole_percents(chances: Chances) -> list[int]:
    """Rounded so that they add up to 100."""
    exact = [100 * chance for chance in (chances.euchre, chances.point, chances.march)]
    whole = [int(share) for share in exact]
    by_remainder = sorted(range(3), key=lambda i: whole[i] - exact[i])
    for i in by_remainder[: 100 - sum(whole)]:
        whole[i] += 1
    return whole


def comparison(view: View, better: Option, worse: Option) -> str:
    """The figure that best shows why one move beats another, as a clause."""
    first, second = doing(better.action), doing(worse.action)
    if better.chances and worse.chances and view.maker:
        making = view.maker.side is view.seat.side
        gains = zip(_goals(better.chances, making), _goals(worse.chances, making), strict=True)
        (goal, high), (_, low) = max(gains, key=lambda pair: pair[0][1] - pair[1][1])
        if high - low >= CLEAR_GAP:
            return (
                f"your side {goal} {percent(high)} of the time after {first}, "
                f"and {percent(low)} after {second}"
            )
    gain = better.points - worse.points
    if gain >= 0.05:
        return f"{first} did about {gain:.1f} points a hand better than {second}"
    if round(100 * better.win) > round(100 * worse.win):
        return (
            f"your side won the game {percent(better.win)} of the time after {first}, "
            f"and {percent(worse.win)} after {second}"
        )
    return f"{first} did {'about as well as' if worse.tied else 'a little better than'} {second}"


def _goals(chances: Chances, making: bool) -> list[tuple[str, float]]:
    if making:
        return [
            ("took three tricks or more", 1 - chances.euchre),
            ("took all five tricks", chances.march),
        ]
    return [("euchred the makers", chances.euchre), ("took at least one trick", 1 - chances.march)]
