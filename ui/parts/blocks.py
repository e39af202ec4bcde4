"""What a page is made of. The browser draws each block as text, never as HTML.

A control holds the function to call when it is used. Its `use` checks the value that the browser
sent, so a page's own code only ever sees a value that it offered.
"""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from euchre_tutor.engine.cards import Card, Suit
from euchre_tutor.ui.parts.table.frames import roles_of
from euchre_tutor.ui.runtime.addresses import Address

Tone = Literal["plain", "quiet", "ask", "right", "wrong", "hint"]


@dataclass(frozen=True)
class Block:
    """Its class name and fields are all that the browser is sent."""


@dataclass(frozen=True)
class Control(Block):
    def use(self, value: object) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Heading(Block):
    text: str
    detail: str = ""


@dataclass(frozen=True)
class Text(Block):
    """`**Two stars**` make bold, a blank line starts a paragraph, and `J♦` gets its colour."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Quote(Block):
    """Someone else's words, exactly as they wrote them."""

    label: str
    text: str


@dataclass(frozen=True)
class Button(Control):
    label: str
    on: Callable[[], object] | Address | None
    """What to do, or where to go. With None the button is disabled."""
    _: KW_ONLY
    also: Callable[[], object] | None = None
    """For a link: what following it does besides."""
    action: str = ""
    """`data-action`: only for a move, an answer, or `next`."""
    primary: bool = False
    tone: Tone = "plain"
    name: str = ""
    """What a screen reader says, where the label is only a sign."""
    key: str = ""
    """A keyboard shortcut, as in `KeyboardEvent.key`."""
    detail: str = ""
    """A second line, in `Tiles`."""
    badge: str = ""
    """A number or a tick, in `Tiles`."""

    def use(self, value: object) -> None:
        if callable(self.on):
            self.on()
        elif self.on and self.also:
            self.also()


@dataclass(frozen=True)
class Buttons(Block):
    buttons: Sequence[Button | Upload]


@dataclass(frozen=True)
class Tiles(Block):
    """Large buttons in a grid, each with its `badge` and `detail`."""

    buttons: Sequence[Button]


@dataclass(frozen=True)
class Switch(Control):
    label: str
    value: bool
    on: Callable[[bool], object]
    detail: str = ""

    def use(self, value: object) -> None:
        self.on(value is True)


@dataclass(frozen=True)
class Choice(Control):
    """One of a few options, as a row of buttons; one of many, as a drop-down list."""

    label: str
    options: Mapping[str, str]
    """Each value, and its label."""
    value: str
    on: Callable[[str], object]
    detail: str = ""

    def use(self, value: object) -> None:
        if isinstance(value, str) and value in self.options:
            self.on(value)


@dataclass(frozen=True)
class Slider(Control):
    """A place from 1 to `last`."""

    label: str
    value: int
    last: int
    on: Callable[[int], object]
    marks: str = ""
    """A letter for each place makes it a row of steps: `p` for passed, `s` for shown, or `-`."""

    def use(self, value: object) -> None:
        if type(value) is int and 1 <= value <= self.last:
            self.on(value)


@dataclass(frozen=True)
class Cards(Control):
    """Rows of cards to look at, or to tap."""

    label: str
    rows: Sequence[Sequence[Card]]
    on: Callable[[Card], object] | None = None
    _: KW_ONLY
    chosen: Sequence[Card] = ()
    barred: Sequence[Card] = ()
    """Dimmed and `aria-disabled`, but still passed to `on`, which can say why."""
    trump: Suit | None = None
    """Marks the bowers."""
    action_prefix: str | None = None
    """Where a tap makes a move: `""` to play the card, or `"discard-"`."""
    short: bool = False
    """Names in place of pictures, so that a whole pack fits beside the table."""
    roles: Mapping[Card, str] = field(init=False)

    def __post_init__(self) -> None:
        cards = (card for row in self.rows for card in row)
        object.__setattr__(self, "roles", roles_of(cards, self.trump))

    def use(self, value: object) -> None:
        if self.on and isinstance(value, str) and any(value in row for row in self.rows):
            self.on(Card(value))


@dataclass(frozen=True)
class Paste(Control):
    label: str
    submit: str
    on: Callable[[str], object]
    limit: int
    placeholder: str = ""

    def use(self, value: object) -> None:
        if isinstance(value, str):
            self.on(value[: self.limit + 1])


@dataclass(frozen=True)
class Upload(Control):
    """`on` gets a file's name and at most `limit + 1` of its bytes, so that it can refuse more."""

    label: str
    on: Callable[[str, bytes], object]
    limit: int

    def use(self, value: object) -> None:
        match value:
            case {"name": str(name), "data": str(data)}:
                self.on(name[:100], base64.b64decode(data)[: self.limit + 1])


@dataclass(frozen=True)
class Share(Block):
    """A full link, with a button that copies it."""

    label: str
    to: Address


@dataclass(frozen=True)
class Reminder(Block):
    """A calm place for one line on keeping progress. The browser knows if there is one to say."""

    more: Address
    """Where the learner is told how."""
    offers_install: bool


@dataclass(frozen=True)
class Safekeeping(Block):
    """Whether this browser may clear what it keeps, and how to install the site on it."""

    at_stake: bool
    """Is there any progress to lose?"""


@dataclass(frozen=True)
class SoundSwitches(Block):
    """For the sounds and the voice. Only the browser knows if it has a voice."""


@dataclass(frozen=True)
class Bar(Block):
    label: str
    value: float
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Bars(Block):
    """Bars drawn from zero, on a scale that takes in `low`, `high` and every value."""

    label: str
    bars: Sequence[Bar]
    low: float = 0.0
    high: float = 0.0


@dataclass(frozen=True)
class Chart(Block):
    """Lines of shares from 0 to 1, over `ticks`. None leaves a gap."""

    label: str
    ticks: Sequence[str]
    lines: Mapping[str, Sequence[float | None]]


@dataclass(frozen=True)
class Meter(Block):
    label: str
    done: int
    total: int


@dataclass(frozen=True)
class Grid(Block):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Terms(Block):
    terms: Mapping[str, str]


@dataclass(frozen=True)
class Fold(Block):
    """Blocks that open on a tap, and stay as the learner left them."""

    label: str
    blocks: Sequence[Block]
    open: bool = False


@dataclass(frozen=True)
class Drawer(Control):
    """A fold that the page opens and shuts. It is shut, and costs nothing, with no `blocks`."""

    label: str
    blocks: Sequence[Block]
    on: Callable[[bool], object]
    detail: str = ""

    def use(self, value: object) -> None:
        self.on(value is True)


@dataclass(frozen=True)
class HandSoFar(Block):
    """Each trick has a card, or nothing, under each of `names`, which the numbers index."""

    bidding: str
    names: Sequence[str]
    tricks: Sequence[Sequence[str]]
    leaders: Sequence[int]
    winners: Sequence[int]
    known: Sequence[str]


@dataclass(frozen=True)
class Section(Block):
    """A titled box, on a page with no table."""

    title: str
    blocks: Sequence[Block]
    detail: str = ""


@dataclass(frozen=True)
class Row(Block):
    """Blocks side by side, as far as the screen has room."""

    blocks: Sequence[Block]


@dataclass(frozen=True)
class Hero(Block):
    """The top of the home page, beside a fan of cards."""

    blocks: Sequence[Block]
    cards: Sequence[Card]
