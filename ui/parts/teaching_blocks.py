"""The blocks that a teacher needs. ui/web/teaching.js draws them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from euchre_tutor.ui.parts.blocks import Block, Control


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

    def use(self, value: object) -> None:
        if isinstance(value, str):
            self.on(value[: self.limit])


@dataclass(frozen=True)
class QrCode(Block):
    label: str
    rows: Sequence[str]
    """`1` for each dark square, and `0` for each light one."""
