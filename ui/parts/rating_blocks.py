"""The blocks that show a rating and a round's marks. ui/web/rating.js draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from euchre_tutor.ui.parts.blocks import Block


@dataclass(frozen=True)
class RoundMarks(Block):
    """One slim line above a question."""

    marks: str
    """A sign for each question: `+` right, `-` missed, `?` on the table, `.` to come."""
    label: str = ""
    figure: str = ""
    gain: int | None = None
    """What the last answer did to the figure."""


@dataclass(frozen=True)
class BigFigure(Block):
    """A rating or a streak, large, beside the line that it has followed."""

    label: str
    figure: str
    detail: str = ""
    gain: int | None = None
    course: Sequence[int] = ()
    """Oldest first."""
