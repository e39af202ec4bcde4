"""The blocks that a teacher needs. ui/web/teaching.js draws them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from euchre_tutor.ui.parts.blocks import Block, Button, Control


@dataclass(frozen=True)
class TextBox(Control):
    """It saves as it is typed in. `on` gets at most `limit` characters.

    It keeps the focus only if it stands on the page by itself, and not inside another block.
    """

    label: str
    value: str
    on: Callable[[str], object]
    limit: int
    _: KW_ONLY
    lines: int = 1
    placeholder: str = ""
    days: Sequence[str] = ()
    """The first and the last make it a box for a date, such as `2027-01-31`, or for none."""
    suits: bool = False
    """It has keys for ♠♥♦♣ while it is typed in."""
    identity: str = ""
    """In place of the label, where that is the same for the texts of other screens."""

    def use(self, value: object) -> None:
        if isinstance(value, str):
            self.on(value[: self.limit])


@dataclass(frozen=True)
class QrCode(Block):
    label: str
    rows: Sequence[str]
    """`1` for each dark square, and `0` for each light one."""


@dataclass(frozen=True)
class Toggles(Control):
    """Options of which any number may be ticked. `on` gets the one that was tapped."""

    label: str
    options: Mapping[str, str]
    ticked: Sequence[str]
    on: Callable[[str], object]
    detail: str = ""

    def use(self, value: object) -> None:
        if isinstance(value, str) and value in self.options:
            self.on(value)


@dataclass(frozen=True)
class StepRow(Block):
    """A step in a list: a tile that opens it, and then small buttons."""

    buttons: Sequence[Button]
    just_moved: bool = False
