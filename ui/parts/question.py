"""A question at the table, in a lesson or a drill: the taps so far, and what they show."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.actions import ACTIONS, Action, Kind
from euchre_tutor.engine.course.lessons.lesson import Step
from euchre_tutor.engine.course.question import Form, Question, Response
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Grid, Tone
from euchre_tutor.ui.parts.table.table import DEAL, Table

_CARDS_IN_A_ROW = 7


@dataclass(frozen=True)
class Taps:
    found: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    wrong: str = ""
    """The last tap, if it was a miss."""


class Attempt:
    """A step, with the taps that have been made on its question."""

    def __init__(self, step: Step, taps: Taps) -> None:
        answers = step.question.answers if step.question else ()
        still_fits = len(set(taps.found) & set(answers)) == len(taps.found)
        self.step = step
        self.taps = taps if still_fits else Taps()  # the question may have been edited since

    @property
    def response(self) -> Response | None:
        """To the last tap."""
        question, hand, found = self.step.question, self.step.hand, self.taps.found
        if question and self.taps.wrong:
            return question.respond(hand, self.taps.wrong, found)
        return question.respond(hand, found[-1], found[:-1]) if question and found else None

    @property
    def done(self) -> bool:
        return self.step.question is None or (self.response is not None and self.response.done)

    def after(self, word: str) -> Attempt:
        assert self.step.question is not None
        response = self.step.question.respond(self.step.hand, word, self.taps.found)
        if response.right:
            return Attempt(self.step, Taps(response.found, self.taps.misses))
        misses = tuple(dict.fromkeys((*self.taps.misses, word)))
        return Attempt(self.step, Taps(response.found, misses, word))

    def solved(self) -> Attempt:
        attempt = self
        while self.step.question and not attempt.done:
            attempt = attempt.after(self.step.question.wanted(attempt.taps.found)[0])
        return attempt

    def table(self, target: int, answer: Callable[[str], object]) -> Table:
        step = self.step
        table = Table(
            step.hand,
            step.you,
            face_up=step.face_up,
            names={seat: seat_name(seat, step.you, letters=True) for seat in SEATS}
            if step.letters
            else {},
            since=DEAL if step.start is None else step.start,
            linger=True,
            highlight=step.highlight,
            spread=step.spread,
            trump=step.trump,
            score=step.score,
            target=target,
            deals=step.deals,
            tally=step.tally,
        )
        return self._asking(table, step.question, answer) if step.question else table

    def _asking(self, table: Table, question: Question, answer: Callable[[str], object]) -> Table:
        found = self.taps.found
        if cards := question.cards:
            row = len(cards) if len(cards) <= _CARDS_IN_A_ROW else (len(cards) + 1) // 2
            table = replace(table, spread=[part for part in (cards[:row], cards[row:]) if part])
        if self.done and question.form is Form.MOVE and table.hand:
            return replace(table, hand=table.hand.apply(found[0]), highlight=())
        table = replace(table, found=found, numbered=question.form is Form.ORDER)
        if self.done:
            return table
        return replace(
            table,
            on_tap=answer,
            taps=self._tappable(question),
            testing=True,
            bands=not table.spread,  # loose cards are there to be told apart by the learner
            conceal=question.form is Form.SEAT,
            unscored=question.form is Form.CHOICE,
            wrong=self.taps.wrong,
        )

    def _tappable(self, question: Question) -> tuple[str, ...] | None:
        hand = self.step.hand
        if question.form in (Form.PICK, Form.ORDER):
            return question.cards or (hand.held(self.step.you) if hand else None) or ()
        return {Form.SEAT: SEATS, Form.CHOICE: ()}.get(question.form)

    def choices(self, answer: Callable[[str], object]) -> list[Block]:
        def button(choice: str) -> Button:
            tone: Tone = "wrong" if choice in self.taps.misses else "plain"
            tone = "right" if choice in self.taps.found else tone
            on = None if self.done else partial(answer, choice)
            return Button(choice, on, action=choice, tone=tone)

        choices = self.step.question.choices if self.step.question else ()
        return [Buttons([button(choice) for choice in choices])] if choices else []

    @property
    def so_far(self) -> str:
        """For a right tap that is not the last one needed."""
        answers = self.step.question.answers if self.step.question else ()
        return f"Yes. {len(answers) - len(self.taps.found)} more to go."


def with_moves_lit(table: Table, step: Step, moves: tuple[str, ...]) -> Table:
    """The right moves are lit and not made, so that the position stays to be looked at."""
    best = Action(moves[0]) if moves[0] in ACTIONS else None
    put_under = best.cards if best and best.kind is Kind.UNDER else ()
    return replace(table, hand=step.hand, highlight=(*moves, *put_under))


def tricks_grid(step: Step) -> Grid:
    tricks = enumerate(step.hand.tricks if step.hand else (), 1)
    rows = [
        (
            f"Trick {number}",
            ", ".join(f"{seat_name(s, step.you)} {card.label}" for s, card in trick),
        )
        for number, trick in tricks
    ]
    return Grid((), rows)
