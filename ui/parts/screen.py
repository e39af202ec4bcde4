"""All that a page shows at one moment, and the data that stands for it in the browser."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from euchre_tutor.ui.parts.blocks import Block, Button, Control
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import Address


class Then(NamedTuple):
    """Something to do unasked, some seconds after the table has come to rest."""

    do: Callable[[], object]
    seconds: float = 0.0


@dataclass(frozen=True)
class Screen:
    blocks: Sequence[Block]
    """Beside the table, or the whole page if there is none."""
    _: KW_ONLY
    table: Table | None = None
    footer: Sequence[Button] = ()
    """One row of buttons that stays in sight."""
    waits: bool = False
    """Hold the blocks back until the table has shown its moves."""
    then: Then | None = None
    view: str = ""
    """When this changes, the blocks scroll back to the top."""


def encode(value: object, controls: dict[str, Control]) -> object:
    """Blocks as plain data. Each control gets an `id`, under which it is added to `controls`."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Address):
        return value.href
    if isinstance(value, Block):
        data = {name: encode(field, controls) for name, field in vars(value).items()}
        if isinstance(value, Control):
            data["id"] = name = _unused(f"{type(value).__name__}:{data.get('label')}", controls)
            controls[name] = value
        return {"type": type(value).__name__, **data}
    if isinstance(value, Mapping):  # as pairs, since JavaScript would sort keys that are numbers
        return [[key, encode(item, controls)] for key, item in value.items()]
    if isinstance(value, Sequence):
        return [encode(item, controls) for item in value]
    return callable(value)


def _unused(name: str, taken: Mapping[str, object]) -> str:
    while name in taken:
        name += "+"
    return name
