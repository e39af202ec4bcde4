"""How well someone plays, on a scale of bands."""

from itertools import pairwise

from euchre_tutor.engine.coach.standard import BANDS, UNIT, Standard
from euchre_tutor.ui.parts.figure_blocks import Gauge

EXPLAINED = (
    "The coach judges each choice only on what you could see, and adds up what the poor ones give "
    "away on average. Lower is better. Obvious choices are left out: those where any move is good, "
    "and a pass with nothing to call. So is a move made after a hint. After a warning or an undo, "
    "your first choice counts. The bands are set by how our own bots score."
)
_WORST_SHOWN = 5.0


def gauge_of(standard: Standard) -> Gauge:
    least, most = standard.likely
    names = [band.name for band in reversed(BANDS)]
    places = map(_place, (standard.per_ten, most, least))
    return Gauge(f"{standard.per_ten:.2f}", UNIT, standard.band.name, names, *places)


def _place(per_ten: float) -> float:
    edges = [0.0, *(min(band.below, _WORST_SHOWN) for band in BANDS)]
    passed = (min(max((per_ten - low) / (high - low), 0), 1) for low, high in pairwise(edges))
    return round(1 - sum(passed) / len(BANDS), 3)
