"""How long a lesson takes, from its words and questions alone."""

from __future__ import annotations

from collections.abc import Iterable

from .lesson import Lesson, Step

WORDS_A_MINUTE = 200
SECONDS_A_QUESTION = 6
GAME_MINUTES = 12
"""A game to 10 is about a dozen hands, at a minute each."""


def minutes_of(lesson: Lesson) -> int:
    words = sum(len(text.split()) for step in lesson.steps for text in _read_in(step))
    questions = sum(step.question is not None for step in lesson.steps)
    return max(round(words / WORDS_A_MINUTE + questions * SECONDS_A_QUESTION / 60), 1)


def minutes_in(lessons: Iterable[Lesson]) -> int:
    return sum(map(minutes_of, lessons))


def _read_in(step: Step) -> tuple[str, ...]:
    """By someone who answers rightly."""
    asked = step.question
    return (step.text, asked.prompt, *asked.choices, asked.right) if asked else (step.text,)
