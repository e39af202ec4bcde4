"""The blocks of the daily deals and of challenges. ui/web/set-deals.js draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from euchre_tutor.ui.parts.blocks import Block, Button
from euchre_tutor.ui.runtime.addresses import Address


@dataclass(frozen=True)
class SideBySide(Block):
    """Two plays of the same deals, a deal to a line."""

    names: tuple[str, str]
    buttons: Sequence[Button]
    """Two for each deal, with the points as the label."""
    leads: Sequence[int]
    """For each deal: how much better the first did."""
    totals: tuple[str, str]


@dataclass(frozen=True)
class MonthOfDays(Block):
    title: str
    starts_on: int
    """From 0 for a Monday."""
    buttons: Sequence[Button]
    """One a day, with its mark as its `badge`."""
    today: int
    """0 if it is in another month."""
    earlier: Button
    later: Button


@dataclass(frozen=True)
class ShareText(Block):
    """Words and a link, to copy or to hand to the system's share sheet."""

    label: str
    text: str
    to: Address
