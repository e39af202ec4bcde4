"""What each move is worth, from one seat's view."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..actions import Action


class Chances(NamedTuple):
    """How the hand ends for the makers. The three add up to 1."""

    euchre: float
    point: float
    march: float


@dataclass(frozen=True)
class Option:
    action: Action
    points: float
    """The acting side's expected points in this hand, less the other side's."""
    error: float
    """The standard error of `points`."""
    win: float
    """The acting side's chance of winning the game."""
    lost: float
    """The chance of winning given away against the best move, scaled to points. Never negative."""
    lost_error: float
    """The standard error of `lost`, with both moves played out on the same deals."""
    tied: bool
    """Is this within the coach's error of the best move, or too close to matter?"""
    chances: Chances | None
    """Given when this action makes trump, or trump is made already."""
    tricks: float
    """The acting side's expected tricks."""


@dataclass(frozen=True)
class Evaluation:
    best: Action
    options: tuple[Option, ...]
    """Every legal move, best first."""

    def of(self, action: str) -> Option:
        return {str(option.action): option for option in self.options}[action]
