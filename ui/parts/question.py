"""A learner at one step of a lesson or one drill: its table, its words and their answers."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from euchre_tutor.engine.course.lessons.lesson import Step
from euchre_tutor.engine.course.question import Form, Question, Response
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text, Tone
from euchre_tutor.ui.parts.table.table import DEAL, Table

_CARDS_IN_A_ROW = 7


@dataclass
class Attempt:
    step: Step
    on_first_answer: Callable[[bool], object] = lambda right: None
    """Called once: with False at the first miss or "show me", with True after a clean answer."""
    found: tuple[str, ...] = ()
    response: Response | None = None
    misses: list[str] = field(default_factory=list)
    hinted: bool = False
    judged: bool = False

    @property
    def done(self) -> bool:
        return self.step.question is None or (self.response is not None and self.response.done)

    def answer(self, word: str) -> None:
        if self.step.question is None or self.done:
            return
        self.response = self.step.question.respond(self.step.hand, word, self.found)
        self.found, self.hinted = self.response.found, False
        if not self.response.right:
            self.misses.append(word)
        if self.done or not self.response.right:
            self._judge(self.response.right)

    def hint(self) -> None:
        self.hinted = True

    def show_me(self) -> None:
        self._judge(False)
        while self.step.question and not self.done:
            self.answer(self.step.question.wanted(self.found)[0])

    def _judge(self, right: bool) -> None:
        if not self.judged:
            self.judged = True
            self.on_first_answer(right)

    def table(self, target: int = 10) -> Table:
        step = self.step
        table = Table(
            step.hand,
            step.you,
            face_up=step.face_up,
            names={s: seat_name(s, step.you, letters=True) for s in SEATS} if step.letters else {},
            since=DEAL if step.start is None else step.start,
            linger=True,
            highlight=step.highlight,
            spread=step.spread,
            trump=step.trump,
            score=step.score,
            target=target,
        )
        return self._asking(table, step.question) if step.question else table

    def _asking(self, table: Table, question: Question) -> Table:
        if cards := question.cards:
            row = len(cards) if len(cards) <= _CARDS_IN_A_ROW else (len(cards) + 1) // 2
            table = replace(table, spread=[part for part in (cards[:row], cards[row:]) if part])
        if self.done and question.form is Form.MOVE and table.hand:
            return replace(table, hand=table.hand.apply(self.found[0]), highlight=())
        table = replace(table, found=self.found, numbered=question.form is Form.ORDER)
        if self.done:
            return table
        return replace(
            table,
            on_tap=self.answer,
            taps=self._taps(question),
            testing=True,
            bands=not table.spread,  # loose cards are there to be told apart by the learner
            conceal=question.form is Form.SEAT,
            unscored=question.form is Form.CHOICE,
            wrong=self.misses[-1] if self.response and not self.response.right else "",
        )

    def _taps(self, question: Question) -> tuple[str, ...] | None:
        hand = self.step.hand
        if question.form in (Form.PICK, Form.ORDER):
            return question.cards or (hand.held(self.step.you) if hand else None) or ()
        return {Form.SEAT: SEATS, Form.CHOICE: ()}.get(question.form)

    def blocks(self) -> list[Block]:
        """Once there is a reply, it takes the place of the step's text, to fit a phone."""
        question, reply = self.step.question, self._reply()
        blocks: list[Block] = [Text(self.step.text)] if self.step.text and not reply else []
        if question is None:
            return blocks
        blocks += [Text(question.prompt, "ask"), *([reply] if reply else [])]
        if question.choices:
            blocks.append(Buttons([self._choice(choice) for choice in question.choices]))
        return blocks

    def _reply(self) -> Text | None:
        question, response = self.step.question, self.response
        if question and self.hinted:
            return Text(question.hint, "hint")
        if question is None or response is None:
            return None
        if not response.right:
            return Text(response.text, "wrong")
        to_go = len(question.answers) - len(self.found)
        fallback = "That's right." if response.done else f"Yes. {to_go} more to go."
        return Text(response.text or fallback, "right")

    def _choice(self, choice: str) -> Button:
        tone: Tone = "wrong" if choice in self.misses else "plain"
        answer = None if self.done else partial(self.answer, choice)
        return Button(choice, answer, action=choice, tone="right" if choice in self.found else tone)

    def help_buttons(self) -> list[Button]:
        has_hint = self.step.question and self.step.question.hint
        hint = [Button("Hint", self.hint, key="h")] if has_hint else []
        return [*hint, Button("Show me", self.show_me, key="s")]
