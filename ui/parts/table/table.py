"""What a page asks the table to show."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import reduce
from typing import NamedTuple

from euchre_tutor.engine.cards import Card, Suit
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import NIL, Seat, Tally
from euchre_tutor.engine.text.seats import seat_name

DEAL = -1
"""For `Table.since`: show the hand from the deal on."""


def tally_of(hands: Sequence[Hand]) -> list[Tally] | None:
    """For `Table.tally`, from a game's hands up to the one on the table; None with a gap."""
    *earlier, last = hands
    rows = [hand.points for hand in earlier if hand.points and hand.maker]
    adds_up = reduce(Tally.plus, rows, NIL) == last.score
    return rows if adds_up and len(rows) < last.rules.deals else None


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

    deals: int = 0
    """With no hand: the length of a fixed-deal game, whose tally card then lies on the felt."""
    tally: Sequence[Tally] | None = None
    """The tally card's rows, which are what each earlier deal scored: `[Tally(NS=2), Tally(EW=1)]`.

    With a hand, they add up to its `score`, and it is the next deal. None if they are not known:
    the card then has only the totals, from the hand or from `score`.
    """

    is_last: bool | None = None
    """Whether no hand follows, where the deals are set and the score does not decide it."""

    @property
    def shows_result(self) -> bool:
        return not (self.conceal or self.unscored)

    @property
    def rows(self) -> Sequence[Tally] | None:
        """`tally`, or what follows without it: every deal scores, so at 0 to 0 there was none."""
        score = self.hand.score if self.hand else self.score
        return () if self.tally is None and not any(score or ()) else self.tally

    def ends_game(self, hand: Hand) -> bool:
        """Is this hand known to have ended its game?"""
        if self.is_last is not None:
            return self.is_last and hand.over
        if not hand.rules.deals:
            return hand.game_winner is not None
        is_last = self.rows is not None and len(self.rows) + 1 >= hand.rules.deals
        return is_last and hand.over and hand.maker is not None

    def name(self, seat: Seat) -> str:
        return self.names.get(seat) or seat_name(seat, self.you)
