"""One practice question, with all that is needed to show it and to learn from it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...actions import ACTIONS, Action
from ...cards import Card, pack
from ...hand import Hand
from ...seats import SEATS, Seat
from ...text.actions import doing
from ...text.cards import labels
from ...text.seats import who
from ..lessons.lesson import Step
from ..question import Form, Question
from ..skills import Difficulty, Skill
from .ratings import difficulty_at
from .themes import Theme


@dataclass(frozen=True, kw_only=True)
class Drill:
    skill: Skill | None
    """None for a question from a lesson."""
    step: Step
    hand: Hand | None
    """The position that it was made from, with no cards known but the learner's."""
    difficulty: Difficulty
    lesson: str
    """The id of the lesson that teaches it."""
    id: str = ""
    theme: Theme | None = None
    rating: int = 0
    """These three are only for a fresh question on strategy."""

    def labelled(self, name: str, theme: Theme, rating: int) -> Drill:
        lesson, difficulty = theme.about.lesson, difficulty_at(rating)
        return replace(
            self, id=name, theme=theme, rating=rating, lesson=lesson, difficulty=difficulty
        )

    @property
    def question(self) -> Question:
        assert self.step.question is not None
        return self.step.question

    @property
    def reason(self) -> str:
        return self.question.right or self.question.also.get(self.question.answers[0], "")

    @property
    def solution(self) -> str:
        """The answers in words: `the 9♣ or the 10♣`, `passing`, `your partner`."""
        answers = self.question.answers
        if self.question.form in (Form.PICK, Form.ORDER):
            return self.in_words(" ".join(answers))
        return " or ".join(map(self.in_words, answers))

    def in_words(self, given: str) -> str:
        """An answer, right or wrong. Text that is no answer to this question is only quoted."""
        form, step, taps = self.question.form, self.step, given.split()
        if form is Form.MOVE and step.hand and given in ACTIONS:
            return doing(step.hand, Action(given))
        if form is Form.SEAT and given in SEATS:
            return who(Seat(given), step.you, step.letters)
        if form in (Form.PICK, Form.ORDER) and taps and set(taps) <= {*pack(benny=True)}:
            return labels(map(Card, taps))
        return _quoted(given)

    @classmethod
    def of(cls, skill: Skill, step: Step, difficulty: int, lesson: str = "") -> Drill:
        """A drill on the hand that its step shows. The lesson is by default the skill's own."""
        if step.hand and step.start is None:
            step = replace(step, start=len(step.hand.actions))  # nothing to watch first
        return cls(
            skill=skill,
            step=step,
            hand=step.hand,
            difficulty=Difficulty(difficulty),
            lesson=lesson or skill.about.lesson,
        )


def _quoted(choice: str) -> str:
    return choice if choice.isdigit() else f"“{choice}”"
