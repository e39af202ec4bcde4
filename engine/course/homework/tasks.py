"""The three kinds of thing that a teacher can set. Each has a `title`, and a `size`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache

from ...errors import UnreadableError
from ...hand import Hand
from ...records.links import from_link, to_link
from ...rules import Rules
from ...seats import SEATS, Seat
from ...text.lines import checked_line
from ...text.prose import capital, spelled
from ..drills.rounds import MIXED
from ..drills.sets import SET_SIZE, DrillSet
from ..lessons.lesson import Lesson
from ..lessons.reader import MOST_STEPS
from ..lessons.shared import SharedLesson
from ..set_deals.deals import SetDeals
from ..set_deals.seeded import seeded_deals

MOST_DEALS_SET = 12
_LESSON_ID = re.compile(r"[\w.-]{1,80}")
_LONGEST_TITLE = 120
_hand_of = lru_cache(maxsize=100)(from_link)
"""Every hand-in of a class has the same links."""


@dataclass(frozen=True)
class LessonTask:
    id: str
    title: str = field(compare=False)
    size: int = field(compare=False)
    """How many questions it has."""
    shared: SharedLesson | None = field(default=None, compare=False)
    """The teacher's own lesson. A hand-in leaves it out."""

    @classmethod
    def of(cls, lesson: Lesson, shared: SharedLesson | None = None) -> LessonTask:
        questions = sum(step.question is not None for step in lesson.steps)
        return cls(lesson.id, _title(lesson.title[:_LONGEST_TITLE]), questions, shared)


@dataclass(frozen=True)
class DrillTask:
    drill_set: DrillSet

    @property
    def title(self) -> str:
        """A lesson may have the same name as a skill or a theme."""
        is_mixed = self.drill_set.kind == MIXED and not self.drill_set.theme
        return self.drill_set.title + ("" if is_mixed else " (drills)")

    @property
    def size(self) -> int:
        return SET_SIZE


@dataclass(frozen=True)
class DealsTask:
    word: str
    size: int
    rules: Rules
    chosen: SetDeals | None = None
    """One deal of the teacher's own, in place of any that follow from `word`."""

    @classmethod
    def of(cls, hand: Hand, seat: Seat) -> DealsTask:
        return cls("", 1, hand.rules, SetDeals((hand.prefix(0),), seat))

    @property
    def title(self) -> str:
        if self.chosen:
            return f"A deal with the {self.chosen.deals[0].upcard.label} turned up"
        return capital(f"{spelled(self.size, 'deal')} to play")

    @property
    def deals(self) -> SetDeals:
        return self.chosen or seeded_deals(self.word, self.rules, self.size)


Task = LessonTask | DrillTask | DealsTask


def task_row(task: Task) -> list[object]:
    """Without the word and the rules, which are the assignment's."""
    if isinstance(task, DrillTask):
        return ["drills", task.drill_set.kind, task.drill_set.theme]
    if isinstance(task, DealsTask) and task.chosen:
        return ["deal", to_link(task.chosen.deals[0]), task.chosen.seat]
    if isinstance(task, DealsTask):
        return ["deals", task.size]
    if task.shared:
        return ["own", task.size, task.shared.data]
    return ["lesson", task.id, task.title, task.size]


def read_task(row: object, word: str, rules: Rules) -> Task:
    match row:
        case ["drills", str(kind), str(theme)]:
            return DrillTask(DrillSet.named(word, kind, theme, rules))
        case ["deals", int(size)] if _is_within(size, 1, MOST_DEALS_SET):
            return DealsTask(word, size, rules)
        case ["deal", str(link), str(seat)] if seat in SEATS:
            return DealsTask.of(_hand_of(link), Seat(seat))
        case ["own", int(size), data] if _is_within(size, 0, MOST_STEPS):
            shared = SharedLesson.read(data)
            return LessonTask(shared.id, _title(shared.title), size, shared)
        case ["lesson", str(id), title, int(size)] if _is_within(size, 0, MOST_STEPS):
            if _LESSON_ID.fullmatch(id):
                return LessonTask(id, _title(title), size)
    raise UnreadableError("this is not a lesson, a set of drills or a number of deals.")


def _title(text: object) -> str:
    return checked_line(text, "a lesson's title", _LONGEST_TITLE) or "A lesson"


def _is_within(number: object, low: int, high: int) -> bool:
    return type(number) is int and low <= number <= high
