"""How well someone plays: the points that they give away for each ten real decisions.

It needs no NumPy, so that any page can show what the coach has found.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, sqrt
from typing import NamedTuple

UNIT = "points given away for each ten real decisions"
_USUAL_SLIP = 0.7
"""In points, weighted by cost. The error of a total follows from it, as for a Poisson count."""
_NINE_IN_TEN = 1.645
"""Standard errors."""


class Band(NamedTuple):
    name: str
    below: float


BANDS = (
    Band("Expert", 0.2),
    Band("Club", 0.55),
    Band("Improver", 0.85),
    Band("Beginner", 1.8),
    Band("Newcomer", inf),
)
"""Best first. Three are named after the bot that `tools.skill` finds in them."""


def band_of(per_ten: float) -> Band:
    """Of the figure as it is shown."""
    return next(band for band in BANDS if round(per_ten, 2) < band.below)


class Standard(NamedTuple):
    real: int
    """How many real decisions there were. The figures need at least one."""
    lost: int
    """In hundredths of a point."""

    @classmethod
    def of_all(cls, standards: Iterable[Standard]) -> Standard:
        parts = list(standards)
        return cls(sum(part.real for part in parts), sum(part.lost for part in parts))

    @property
    def per_ten(self) -> float:
        return self.lost / 10 / self.real

    @property
    def band(self) -> Band:
        return band_of(self.per_ten)

    @property
    def caution(self) -> str:
        """The rest of a sentence on how little the figure settles."""
        least, most = self.likely
        best, worst = band_of(least), band_of(most)
        bands = best.name if best == worst else f"{best.name} to {worst.name}"
        return f"in the long run it could be {least:.2f} to {most:.2f} ({bands})"

    @property
    def likely(self) -> tuple[float, float]:
        """Where the figure would settle over many games, nine times in ten."""
        lost, reach = self.lost / 100, _NINE_IN_TEN**2 * _USUAL_SLIP
        middle, spread = lost + reach / 2, sqrt(reach * lost + reach**2 / 4)
        return 10 * max(middle - spread, 0) / self.real, 10 * (middle + spread) / self.real


class Slip(NamedTuple):
    """A move that was not good. `hand` and `at` are indexes."""

    hand: int
    at: int
    kind: str
    """See `faults.kind_of_fault`."""
    lost: int
    """In hundredths of a point."""


class Scorecard(NamedTuple):
    """One seat's own decisions in a hand or a game."""

    real: int = 0
    slips: tuple[Slip, ...] = ()

    @classmethod
    def of_all(cls, cards: Iterable[Scorecard]) -> Scorecard:
        parts = list(cards)
        slips = tuple(slip for part in parts for slip in part.slips)
        return cls(sum(part.real for part in parts), slips)

    @property
    def standard(self) -> Standard:
        return Standard(self.real, sum(slip.lost for slip in self.slips))
