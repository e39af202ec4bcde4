"""The blocks of the journey through the lessons. ui/web/journey.js draws them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from euchre_tutor.ui.parts.blocks import Block, Button


@dataclass(frozen=True)
class Landmark(Block):
    """Blocks under a picture, or beside it."""

    art: str
    """The id of a course or a path. One that has no picture of its own is given a landscape."""
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Caption(Block):
    """A title with a line above it."""

    above: str
    text: str
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Waypoint(Button):
    """A lesson on a trail, with its number as its `badge`, or a game."""

    minutes: int
    done: bool
    here: bool
    stars: int = 0


@dataclass(frozen=True)
class Trail(Block):
    buttons: Sequence[Waypoint]


@dataclass(frozen=True)
class Milestones(Block):
    """A trail at a glance."""

    label: str
    marks: str
    """A letter a stop: `d` for done, `h` for here, or `-`."""


@dataclass(frozen=True, kw_only=True)
class Postcard(Button):
    """A way to a course or a path, with its picture."""

    art: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Postcards(Block):
    buttons: Sequence[Postcard]


@dataclass(frozen=True)
class Doors(Block):
    """Links to other pages, each with that page's icon and its `detail`."""

    buttons: Sequence[Button]


@dataclass(frozen=True)
class Stars(Block):
    stars: int
    text: str
