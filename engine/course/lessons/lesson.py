"""A lesson once it has been replayed: each step holds all that is needed to show it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...cards import Card, Suit
from ...hand import Hand
from ...rules import Rules
from ...seats import Seat, Tally
from ..question import Question
from .advice import Advice


@dataclass(frozen=True, kw_only=True)
class Step:
    text: str = ""
    """Plain text, in which `**two stars**` make bold and a blank line starts a paragraph."""
    question: Question | None = None
    hand: Hand | None = None
    """The table after this step's scripted moves, where its question is asked."""
    start: int | None = None
    """How many of the hand's actions were made before this step; None if this step deals it."""
    you: Seat = Seat.S
    face_up: frozenset[Seat] = frozenset()
    """Seats whose cards are shown, besides the learner's."""
    letters: bool = False
    """Whether the seats are labelled A to D, from North."""
    highlight: tuple[Card, ...] = ()
    spread: tuple[tuple[Card, ...], ...] = ()
    """Rows of cards laid out on the felt, in a step with no hand."""
    trump: Suit | None = None
    """The trump suit to show, in a step with no hand."""
    score: Tally | None = None
    """The score cards to show large, in a step with no hand."""
    deals: int = 0
    """In a step with no hand, the number of deals on the tally card that it shows."""
    tally: tuple[Tally, ...] | None = None
    """What each earlier deal scored, in a game of a fixed number of deals."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str
    title: str
    summary: str
    course: str
    rules: Rules
    steps: tuple[Step, ...]
    deals: tuple[Hand, ...]
    """Each deal, with all its scripted actions."""
    leads_to_game: bool = False
    is_built_in: bool = field(default=False, compare=False)
    advice: tuple[Advice, ...] = ()
    """What it says about good play, which only the coach can check."""
    place: str = ""
    """The file and line of its id."""
    doubts: tuple[str, ...] = ()
    """For its author: places that were read in one way, and might have been meant in another."""
