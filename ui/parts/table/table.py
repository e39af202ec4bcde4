"""What a page asks the table to show."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from euchre_tutor.engine.cards import Card, Suit
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Seat, Tally
from euchre_tutor.engine.text.seats import seat_name

DEAL = -1
"""For `Table.since`: show the hand from the deal on."""


class Worth(NamedTuple):
    """A figure and a bar on a card or a bid."""

    text: str
    share: float
    best: bool = False


@dataclass(frozen=True)
class Table:
    hand: Hand | None
    you: Seat = Seat.S
    _: KW_ONLY
    face_up: frozenset[Seat] = frozenset()
    """Seats whose cards are shown, besides the learner's. No other card reaches the browser."""
    names: Mapping[Seat, str] = field(default_factory=dict)
    cast: bool = True
    """Whether the other seats are our bots, with their faces."""
    since: int | None = None
    """Play out the actions from this one on, unless they were shown before. None jumps."""
    linger: bool = False
    """Leave a finished trick on the felt until the next lead."""
    conceal: bool = False
    """Do not give away whose turn it is, who won the trick on the felt, or what the hand scored."""
    unscored: bool = False
    """Keep back only what the hand scored."""
    bands: bool = True
    """Whether the bowers wear their names."""

    on_tap: Callable[[str], object] | None = None
    """Called with an action word, a card or a seat's letter. An illegal move can be tapped too."""
    taps: Sequence[str] | None = None
    """The cards or seats that can be tapped. None offers the moves of the seat to act."""
    testing: bool = False
    """A question is being asked: illegal cards are not dimmed, and no card moves unanswered."""

    highlight: Sequence[str] = ()
    """Cards, moves or seats to draw the eye to."""
    found: Sequence[str] = ()
    numbered: bool = False
    """Mark what is `found` with its place in the order, and not with a tick."""
    wrong: str = ""
    worth: Mapping[str, Worth] = field(default_factory=dict)

    spread: Sequence[Sequence[Card]] = ()
    """Rows of cards laid out on the felt."""
    trump: Suit | None = None
    """With no hand: the trump suit."""
    score: Tally | None = None
    """With no hand: the score, on large score cards."""
    target: int = 10

    @property
    def shows_result(self) -> bool:
        return not (self.conceal or self.unscored)

    def name(self, seat: Seat) -> str:
        return self.names.get(seat) or seat_name(seat, self.you)
