"""The placement quiz: ten questions that find the course at which to start."""

from collections.abc import Sequence
from itertools import islice

from ..skills import COURSES, Difficulty, Skill

EASY, MEDIUM, HARD = Difficulty
PARTS = {
    "basics": (
        (Skill.FOLLOW_SUIT, HARD),
        (Skill.TRICK_WINNER, HARD),
        (Skill.CARD_ORDER, MEDIUM),
        (Skill.SCORE, MEDIUM),
    ),
    "sound-play": (
        (Skill.DISCARD, MEDIUM),
        (Skill.PLAY, EASY),
        (Skill.LEAD, EASY),
    ),
    "bidding-well": ((Skill.BID, MEDIUM), (Skill.BID, HARD), (Skill.BID, HARD)),
}
"""For each course that can be skipped, the questions that test it."""
QUIZ = tuple(wanted for part in PARTS.values() for wanted in part)
SLIPS_ALLOWED = 1


def starting_course(results: Sequence[bool]) -> str:
    """The first course in whose part of the quiz there was more than a slip."""
    answers = iter(results)
    for course, part in PARTS.items():
        if sum(islice(answers, len(part))) < len(part) - SLIPS_ALLOWED:
            return course
    return COURSES[-1]
