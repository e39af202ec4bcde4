"""A lesson's step at the table. Its question may be tried again and again, and has a hint."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from euchre_tutor.engine import judge
from euchre_tutor.engine.actions import UNSEEN_UNDER, Action, Kind
from euchre_tutor.engine.cards import Card, pack
from euchre_tutor.engine.course.lessons.lesson import Lesson, Step
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.parts.blocks import Block, Button, Text
from euchre_tutor.ui.parts.question import Attempt, Taps
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.visit import Visit


@dataclass(frozen=True)
class Hinted:
    hinted: bool = False


class LessonQuestion:
    """It keeps only the taps. `noted` hears of each: the attempt before, after, and if shown."""

    def __init__(
        self,
        visit: Visit,
        lesson: Lesson,
        index: int,
        noted: Callable[[Attempt, Attempt, bool], object] | None = None,
    ) -> None:
        self._visit, self._lesson, self._index, self._noted = visit, lesson, index, noted
        self.attempt = Attempt(lesson.steps[index], visit.state(Taps))

    def answer(self, word: str) -> None:
        self._go_on_to(self.attempt.after(word), shown=False)

    def _show_me(self) -> None:
        self._go_on_to(self.attempt.solved(), shown=True)

    def _go_on_to(self, after: Attempt, shown: bool) -> None:
        if self._noted:
            self._noted(self.attempt, after, shown)
        self._visit.set_state(after.taps)
        self._visit.set_state(Hinted(False))

    def table(self) -> Table:
        """It does not give away what the next step is about to ask."""
        table = self.attempt.table(self._lesson.rules.target, self.answer)
        step, following = self.attempt.step, self._lesson.steps[self._index + 1 :][:1]
        question = following[0].question if following else None
        if question is None or following[0].hand != table.hand:
            return table
        return replace(
            table,
            conceal=table.conceal or question.form is Form.SEAT,
            unscored=table.unscored or question.form is Form.CHOICE,
            bands=table.bands and not (step.question and table.spread and question.cards),
        )

    def blocks(self) -> list[Block]:
        """The step's text stays until the question is answered. Then the reason takes its room."""
        step, reply = self.attempt.step, self._reply()
        answered = self.attempt.done and step.question
        blocks: list[Block] = [Text(step.text)] if step.text and not answered else []
        blocks += [Text(step.question.prompt, "ask")] if step.question else []
        return [*blocks, *([reply] if reply else []), *self.attempt.choices(self.answer)]

    def _reply(self) -> Text | None:
        question, response = self.attempt.step.question, self.attempt.response
        if question and self._visit.state(Hinted).hinted:
            return Text(question.hint, "hint")
        if response is None:
            return None
        if not response.right:
            return Text(response.text, "wrong")
        fallback = "That's right." if response.done else self.attempt.so_far
        return Text(response.text or fallback, "right")

    def help_buttons(self) -> list[Button]:
        question = self.attempt.step.question
        hint = Button("Hint", lambda: self._visit.set_state(Hinted(True)), key="h")
        show_me = Button("Show me", self._show_me, key="s")
        return [hint, show_me] if question and question.hint else [show_me]


def answer_in_words(step: Step, tap: str) -> str:
    """A card, a move, a seat or a choice, as the learner reads it. Any other text is as it was."""
    form, hand = step.question.form if step.question else None, step.hand
    if form is Form.MOVE and hand and tap in (judge.offered(hand) or ()):
        ways_under = [move for move in hand.legal or () if move.kind is Kind.UNDER]
        return move_label(hand, UNSEEN_UNDER if ways_under == [tap] else Action(tap))
    if form is Form.SEAT and tap in SEATS:
        return seat_name(Seat(tap), step.you, step.letters)
    return Card(tap).label if form is not Form.CHOICE and tap in pack(True) else tap
