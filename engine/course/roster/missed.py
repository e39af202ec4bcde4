"""The questions that a class missed, and what it answered."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..homework.tasks import DealsTask, DrillTask, LessonTask
from ..question import FirstAnswer
from .roster import Roster


class MissedQuestion(NamedTuple):
    task: LessonTask | DrillTask
    at: int
    """The index of a lesson's step, or of a question in a set."""
    position: str
    """A drill's, as `FirstAnswer.question` names it."""
    right: int
    wrong: Mapping[str, int]
    """How many gave each answer."""
    shown: int

    @property
    def missed(self) -> int:
        return sum(self.wrong.values()) + self.shown

    @property
    def tried(self) -> int:
        return self.right + self.missed


def most_missed(roster: Roster) -> list[MissedQuestion]:
    """By how many missed each, then by how few got it right, and then as they were set."""
    answers: dict[object, dict[int, list[FirstAnswer]]] = {
        task: defaultdict(list) for task in roster.tasks
    }
    for hand_in in roster.hand_ins.values():
        for task, work in zip(hand_in.assignment.tasks, hand_in.work, strict=True):
            for at, answer in work.answers.items() if task in answers else ():
                answers[task][at].append(answer)
    questions = [
        question
        for task in roster.tasks
        if not isinstance(task, DealsTask)
        for at, given in sorted(answers[task].items())
        for question in _questions(task, at, given)
    ]
    return sorted(questions, key=lambda it: (-it.missed, it.right))


def _questions(
    task: LessonTask | DrillTask, at: int, answers: list[FirstAnswer]
) -> list[MissedQuestion]:
    """One, unless two releases asked different positions in this place.

    A right answer does not name its position, so it counts for each.
    """
    misses: dict[str, Counter[str]] = defaultdict(Counter)
    for answer in answers:
        if not answer.right:
            misses[answer.question][answer.given] += 1
    right = sum(answer.right for answer in answers)
    return [
        MissedQuestion(
            task, at, position, right, {it: n for it, n in given.items() if it}, given[""]
        )
        for position, given in sorted(misses.items())
    ]
