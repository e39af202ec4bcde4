"""Which questions a round holds, and how hard they are."""

from __future__ import annotations

from random import Random

from ..progress.progress import Progress
from ..progress.strength import strength_of, strengths
from ..skills import Difficulty, Skill

ROUND = 10
MIXED = "mixed"
EASIER = 0.25
"""The share of questions that are a level below the learner's, for variety."""
QUICK = (Skill.CARD_ORDER, Skill.FOLLOW_SUIT, Skill.TRICK_WINNER, Skill.SCORE)
"""Made and shown at once: they need neither the coach nor any watching."""


def mixed_round(progress: Progress, rng: Random, count: int = ROUND) -> list[Skill]:
    """More of the weaker skills, none twice running, and a quick one to begin with."""
    need = {one.skill: 1.2 - one.share for one in strengths(progress)}
    skills: list[Skill] = []
    while len(skills) < count:
        choices = [skill for skill in Skill if skill is not skills[-1]] if skills else QUICK
        weights = [need[skill] / 5 ** skills[-ROUND:].count(skill) for skill in choices]
        skills += rng.choices(choices, weights)
    return skills


def difficulty_for(progress: Progress, skill: Skill, rng: Random) -> Difficulty:
    level = strength_of(progress, skill).level
    return Difficulty(max(level - (rng.random() < EASIER), Difficulty.EASY))
