"""The scale on which strategy questions are rated, and the difficulty of each part of it."""

from ..skills import Difficulty

LOWEST, HIGHEST = 600, 2400
MEDIUM_FROM, HARD_FROM = 1000, 1400
STEP = 10


def difficulty_at(rating: int) -> Difficulty:
    return Difficulty(1 + (rating >= MEDIUM_FROM) + (rating >= HARD_FROM))


def rating_for(difficulty: Difficulty) -> int:
    """About the middle of its ratings."""
    width = HARD_FROM - MEDIUM_FROM
    return MEDIUM_FROM + width * (2 * difficulty - 3) // 2
