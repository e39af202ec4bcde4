"""What the browser and Python say to each other. ui/web/connection.js is the other end.

The browser sends one numbered message at a time, and repeats it until it is acknowledged. It owns
the history: Python only asks for an entry to be added or replaced. Each entry carries the page's
working state, so Back, Forward and a reload all show what was left.
"""

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

Data = TypeVar("Data")


class Listening(TypedDict):
    sound: bool
    readAloud: bool


class Message(TypedDict):
    """It has `open` or `stored` or both, or else one of the fields from `go` on."""

    id: int
    session: str
    turn: int
    """That of the screen on which a press was made. A press from an older one is dropped."""
    written: int
    """The number of the last `Write` that the browser has taken."""
    stored: NotRequired[dict[str, str | None]]
    """All of storage in a session's first message, and later what other tabs have changed."""
    open: NotRequired[str]
    """The address that the browser is at, after a load, Back or Forward: `learn?step=2`, `./`."""
    state: NotRequired[str]
    """With `open`: the `state` of that history entry, if it has one."""
    zone: NotRequired[int]
    """With `open`: how many minutes the learner's clock is ahead of UTC."""
    base: NotRequired[str]
    """With `open`: where the app is served, such as `https://example.org/euchre/`."""
    go: NotRequired[str]
    """A link was followed. `use` names its control, if it is one."""
    tap: NotRequired[str]
    use: NotRequired[str]
    value: NotRequired[object]
    then: NotRequired[bool]
    poll: NotRequired[bool]
    """Keep whatever has been finished in the background. That is no press, and nobody waits."""
    listen: NotRequired[Listening]
    """The mute or the voice was switched. That is no press: it is never late, and makes none so."""


class Write(TypedDict):
    """The changes that one message made, in order. None is made after one that fails."""

    number: int
    changes: list[tuple[str, str | None]]


class HistoryEntry(TypedDict):
    """A change to the browser's history."""

    how: Literal["push", "replace"]
    href: str
    state: str


class Download(TypedDict):
    name: str
    text: str


class Reply(TypedDict, Generic[Data]):
    session: str
    draw: int
    ack: int | None
    turn: int
    load: bool
    """The screen was drawn before Python had heard `open` and `stored`."""
    writes: list[Write]
    history: list[HistoryEntry]
    """To be made once, with `download`, when `ack` is first seen. At most one is a push."""
    download: Download | None
    notice: str
    """About the last press."""
    then: float | None
    """Send `then` so many seconds after the table has come to rest."""
    poll: bool
    """Work goes on in the background. Send `poll` when the learner has been idle for a while."""
    page: str
    title: str
    menu: list[tuple[str, str, str]]
    """Each page's name, label and href. Those after `more` are the ones that it leads to."""
    pace: float
    fourColours: bool
    largeCards: bool
    shortcuts: bool
    textSize: int
    theme: str
    sound: bool
    readAloud: bool
    screen: Data
