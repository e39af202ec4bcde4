"""A lesson's question. It may be tried again and again, and has a hint."""

from dataclasses import dataclass

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.ui.learn.place import Place
from euchre_tutor.ui.parts.blocks import Block, Button, Text
from euchre_tutor.ui.parts.question import Attempt, Taps


@dataclass(frozen=True)
class Hinted:
    hinted: bool = False


class LessonQuestion:
    def __init__(self, place: Place, index: int) -> None:
        self._place, self._visit, self._index = place, place.visit, index
        self.attempt = Attempt(place.lesson.steps[index], place.visit.state(Taps))

    def answer(self, word: str) -> None:
        after = self.attempt.after(word)
        self._go_on_to(after, missed=bool(after.taps.wrong))

    def _show_me(self) -> None:
        self._go_on_to(self.attempt.solved(), missed=True, shown=True)

    def _go_on_to(self, after: Attempt, missed: bool, shown: bool = False) -> None:
        visit, index, lesson = self._visit, self._index, self._place.lesson
        if missed and not self.attempt.taps.misses:
            now = changes.now()
            visit.record(changes.lesson_question_missed(visit.progress, lesson.id, index, now))
        self._place.note(now_at=index, passed=index if after.done else None, shown=shown)
        visit.set_state(after.taps)
        visit.set_state(Hinted(False))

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
