"""The blocks of a table of bids. ui/web/bid-grid.js draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from euchre_tutor.ui.parts.blocks import Block
from euchre_tutor.ui.runtime.addresses import Address

Shade = Literal["pass", "call", "alone", "other", "unknown"]


@dataclass(frozen=True)
class BidCell(Block):
    """A hand's best bid, as a link to the hand."""

    word: str
    shade: Shade
    rival: Shade | None
    """That of the nearest other bid, if the choice is close."""
    detail: str
    name: str
    """What a screen reader says."""
    to: Address
    rough: bool = False
    """It may yet change."""
    ringed: bool = False


@dataclass(frozen=True)
class BidRow(Block):
    title: str
    detail: str
    cells: Sequence[BidCell | None]
    parted: bool = False
    """It begins a new group of rows."""


@dataclass(frozen=True)
class BidGrid(Block):
    label: str
    corner: str
    columns: Sequence[str]
    rows: Sequence[BidRow]
    dense: bool = False
    """A narrow screen leaves out each cell's detail."""


@dataclass(frozen=True)
class BidKey(Block):
    """What a chart's marks mean."""

    progress: str
    """Empty once the work is done."""


@dataclass(frozen=True)
class NamedHand(Block):
    title: str
    cards: str
    words: str
    shade: Shade
    to: Address | None


@dataclass(frozen=True)
class ChartChoices(Block):
    """Controls, packed closely, and not printed."""

    blocks: Sequence[Block]
