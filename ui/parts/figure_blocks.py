"""The blocks that show the coach's figures. ui/web/charts.js draws them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from euchre_tutor.ui.parts.blocks import Block, Control


@dataclass(frozen=True)
class MoveBar(Block):
    """The best move's bar is whole, and any other is short by what it gives away."""

    label: str
    figure: str
    margin: str
    share: float
    low: float
    high: float
    """The shares that the margin reaches."""


@dataclass(frozen=True)
class MoveBars(Block):
    label: str
    bars: Sequence[MoveBar]
    changing: bool = False
    """More is on its way, so these are not read out."""


@dataclass(frozen=True)
class Endings(Block):
    """Each row is a move, and then a figure for each column."""

    label: str
    groups: Sequence[str]
    spans: Sequence[int]
    """How many of `columns` each group heads."""
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class StartStop(Control):
    """A button that says Stop while its work runs, and keeps the focus as it changes."""

    label: str
    running: bool
    on: Callable[[], object]

    def use(self, value: object) -> None:
        self.on()


@dataclass(frozen=True)
class Gauge(Block):
    """A figure on a scale of equal bands, worst first. Places along it run from 0 to 1."""

    figure: str
    unit: str
    band: str
    bands: Sequence[str]
    place: float
    low: float
    high: float
    """The stretch in which the figure may settle."""
