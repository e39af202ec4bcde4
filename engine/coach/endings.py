"""How a hand ends for the acting side, whoever makes trump."""

from ..bots.learnt.bits import ints
from ..bots.learnt.lookahead import Outlook

SCORES = (4, 2, 1, 0, -1, -2, -4)
"""The side's points less the other side's. A hand that is thrown in scores 0."""


def endings_of(outlook: Outlook, row: int) -> tuple[float, ...]:
    """The chance of each of `SCORES` after one action."""
    shares = outlook.mean(outlook.points[row] == ints(SCORES)[:, None])
    return tuple((shares / shares.sum()).tolist())
