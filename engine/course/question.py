"""A question that is answered at the table, in a lesson or in a drill."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..actions import ACTIONS
from ..cards import Card
from ..hand import Hand


class Form(StrEnum):
    MOVE = "move"
    """Make a move. Any one of the answers, which are action words, is right."""
    PICK = "pick"
    """Tap every card that fits, in any order."""
    ORDER = "order"
    """Tap the cards in the order of the answers."""
    SEAT = "seat"
    """Tap a seat. The answer is its letter."""
    CHOICE = "choice"
    """Tap one of the choices."""


@dataclass(frozen=True)
class Response:
    right: bool
    text: str
    found: tuple[str, ...]
    """The right taps so far."""
    done: bool


class FirstAnswer(NamedTuple):
    given: str
    """The taps, with spaces between. Empty if the learner asked to be shown."""
    right: bool
    question: str = ""
    """For a drill, a name that holds its position."""

    @property
    def shown(self) -> bool:
        return not self.given


@dataclass(frozen=True, kw_only=True)
class Question:
    form: Form
    prompt: str
    answers: tuple[str, ...]
    cards: tuple[Card, ...] = ()
    """Cards laid out on the felt to pick or order. With none, the learner's own are used."""
    choices: tuple[str, ...] = ()
    hint: str = ""
    right: str = ""
    """Why the answer is right."""
    also: Mapping[str, str] = field(default_factory=dict)
    """Words to use in place of `right` for particular answers."""
    wrong: Mapping[str, str] = field(default_factory=dict)
    """Why each foreseen mistake is wrong."""
    otherwise: str = "Not that one. Have another look."

    def wanted(self, found: tuple[str, ...] = ()) -> tuple[str, ...]:
        """The taps that would be right now."""
        missing = tuple(answer for answer in self.answers if answer not in found)
        return missing[:1] if self.form is Form.ORDER else missing

    def respond(self, hand: Hand | None, answer: str, found: tuple[str, ...] = ()) -> Response:
        """What to say to one tap, after the right taps in `found`."""
        if answer in self.wanted(found):
            found = (*found, answer)
            done = self.form not in (Form.PICK, Form.ORDER) or not self.wanted(found)
            return Response(True, self.also.get(answer, self.right) if done else "", found, done)
        is_move = hand is not None and self.form is Form.MOVE and answer in ACTIONS
        illegal = hand.why_illegal(answer) if hand and is_move else None
        return Response(False, self.wrong.get(answer) or illegal or self.otherwise, found, False)
