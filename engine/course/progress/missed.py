"""The questions that a learner once missed: the key that names each, and which are due.

A key holds the position and no words. The question is asked afresh from it, so a review takes
little room, and gets the reasons of whichever coach is current.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...hand import Hand
from ...records.links import to_link
from ...seats import Seat
from ..disguise import seen_from_south
from ..lessons.lesson import Lesson
from ..skills import Skill
from .progress import REVIEWS_A_DAY, Moment, Progress

LESSON = "lesson"
DAY = 24 * 60 * 60_000


class Missed(NamedTuple):
    kind: str
    """A skill, or `LESSON`."""
    where: str
    """A link to the position as South saw it, or a lesson's id and a step: `bowers 3`."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.where}"

    @classmethod
    def named(cls, key: str) -> Missed:
        kind, _, where = key.partition(" ")
        return cls(kind, where)

    @classmethod
    def at_table(cls, skill: Skill, hand: Hand, you: Seat) -> Missed:
        return cls(skill.value, to_link(seen_from_south(hand, you)))

    @classmethod
    def in_lesson(cls, lesson_id: str, step: int) -> Missed:
        return cls(LESSON, f"{lesson_id} {step}")

    @property
    def lesson_id(self) -> str:
        return self.where.rpartition(" ")[0]

    @property
    def step(self) -> int | None:
        number = self.where.rpartition(" ")[2]
        return int(number) if number.isdecimal() else None


def waiting(progress: Progress, lessons: Iterable[Lesson]) -> list[tuple[Moment, Missed]]:
    """Every review with the time when it is due, soonest first.

    A question from a lesson that is not loaded stays in the schedule, and is not listed.
    """
    skills, ids = frozenset(Skill), {lesson.id for lesson in lessons}
    schedule = ((memory.due, Missed.named(key)) for key, memory in progress.reviews.items())
    return sorted(
        (when, missed)
        for when, missed in schedule
        if missed.kind in skills or (missed.kind == LESSON and missed.lesson_id in ids)
    )


def due(progress: Progress, lessons: Iterable[Lesson], now: Moment) -> list[Missed]:
    """The reviews to offer, longest overdue first. The rest wait unseen for another day."""
    ripe = [missed for when, missed in waiting(progress, lessons) if when <= now]
    return ripe[: room_today(progress, now)]


def room_today(progress: Progress, now: Moment) -> int:
    """How many more reviews may be asked. A day is the last 24 hours, which needs no time zone."""
    return max(REVIEWS_A_DAY - sum(abs(now - at) < DAY for at in progress.reviewed), 0)
