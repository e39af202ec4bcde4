"""All that a page shows at one moment, and the data that stands for it in the browser."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Annotated, NotRequired, TypedDict

from euchre_tutor.engine.hand import Hand
from euchre_tutor.ui.parts.blocks import Block, Button, Control
from euchre_tutor.ui.parts.moments import Marked, MomentData
from euchre_tutor.ui.parts.table.data import TableData, table_data, taps_on
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.exchange import Drawing, Then
from euchre_tutor.ui.runtime.visit import Visit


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
    """When this changes, the blocks scroll back to the top, and earlier presses are too late."""
    notice: str = ""
    """A message above the page, about its address."""
    moments: Sequence[MomentData] = ()
    """Shown on the felt once the table is at rest, if a press has just brought them about."""
    narrated: bool = False
    """The voice reads all of the text, and not only hints."""
    stoppable: bool = False
    """It is a whole answer, though work goes on until the learner stops it."""


class ScreenData(TypedDict):
    blocks: list[Annotated[object, Block]]
    """Each as `encode` makes it."""
    footer: list[Annotated[object, Button]]
    table: TableData | None
    waits: bool
    view: str
    notice: str
    moments: NotRequired[list[MomentData]]
    narrated: NotRequired[bool]
    stoppable: NotRequired[bool]


@dataclass
class OnTheFelt:
    """The hand that the browser was last sent, from which its cards will glide."""

    hand: Hand | None = None


def drawing_of(screen: Screen, visit: Visit) -> Drawing[ScreenData]:
    table, felt = screen.table, visit.fleeting(OnTheFelt)
    controls: dict[str, Control] = {}
    data: ScreenData = {
        "blocks": [encode(block, controls) for block in screen.blocks],
        "footer": [encode(button, controls) for button in screen.footer],
        "table": table_data(table, felt.hand) if table else None,
        "waits": screen.waits,
        "view": screen.view,
        "notice": screen.notice,
    }
    if screen.narrated:
        data["narrated"] = True
    if screen.stoppable:
        data["stoppable"] = True
    if moments := _new_moments(screen, data["table"], visit):
        data["moments"] = moments
    felt.hand = table.hand if table else None
    on_tap = table and table.on_tap
    taps = {word: partial(on_tap, word) for word in taps_on(table)} if table and on_tap else {}
    uses = {name: control.use for name, control in controls.items()}
    return Drawing(data, screen.view, taps, uses, screen.then)


def _new_moments(screen: Screen, sent: TableData | None, visit: Visit) -> list[MomentData]:
    hand = screen.table.hand if screen.table else None
    watched = sent is not None and (sent["still"] or any("say" in it for it in sent["frames"]))
    news = visit.fleeting(Marked).news(screen.moments, hand, watched=watched)
    return news if visit.pressed else []


def encode(value: object, controls: dict[str, Control]) -> object:
    """Blocks as plain data. Each control gets an `id`, under which it is added to `controls`."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Address):
        return value.href
    if isinstance(value, Block):
        data = {name: encode(field, controls) for name, field in vars(value).items()}
        if isinstance(value, Control):
            known_as = data.get("identity") or data.get("label")
            data["id"] = name = _unused(f"{type(value).__name__}:{known_as}", controls)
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
