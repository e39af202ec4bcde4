"""How strong a learner is at each skill, and so how hard its drills should be.

Each skill is a ladder of nine rungs, three to a difficulty. A right answer climbs one rung and a
miss drops two, so the questions settle where about two in three are answered rightly.
"""

from __future__ import annotations

from typing import NamedTuple

from ..skills import COURSES, Difficulty, Skill
from .progress import ANSWERS_KEPT, Progress

RUNGS_A_LEVEL = 3
TOP_RUNG = RUNGS_A_LEVEL * len(Difficulty)
RECENT = 10


class Strength(NamedTuple):
    skill: Skill
    rung: int
    asked: int
    """How many recent answers there are: at most `RECENT`."""
    right: int

    @property
    def share(self) -> float:
        """From 0 to 1: half for the rung, and half for the recent right answers."""
        return (self.rung / TOP_RUNG + self.right / RECENT) / 2

    @property
    def level(self) -> Difficulty:
        return Difficulty(min(1 + self.rung // RUNGS_A_LEVEL, Difficulty.HARD))

    @property
    def word(self) -> str:
        if not self.asked:
            return "Not tried"
        return ("Learning", "Steady", "Strong", "Mastered")[self.rung // RUNGS_A_LEVEL]


def strength_of(progress: Progress, skill: Skill) -> Strength:
    answers = progress.answers.get(skill, ())[-ANSWERS_KEPT:]
    rung = RUNGS_A_LEVEL if skill.about.course in skipped_courses(progress) else 0
    for answer in answers:
        rung = min(rung + 1, TOP_RUNG) if answer.right else max(rung - 2, 0)
    recent = answers[-RECENT:]
    return Strength(skill, rung, len(recent), sum(answer.right for answer in recent))


def strengths(progress: Progress) -> list[Strength]:
    return [strength_of(progress, skill) for skill in Skill]


def skipped_courses(progress: Progress) -> tuple[str, ...]:
    """The courses that the placement quiz has let the learner skip."""
    course = progress.placement.course if progress.placement else None
    return COURSES[: COURSES.index(course)] if course in COURSES else ()
