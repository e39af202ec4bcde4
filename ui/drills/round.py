"""A round under way: the question on the table, the next ones being made, and what is recorded."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from random import Random

from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.drills.placement import starting_course
from euchre_tutor.engine.course.drills.reviews import lesson_review, table_review
from euchre_tutor.engine.course.drills.rounds import difficulty_for
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import LESSON, Missed, due
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.drills.question import Asking
from euchre_tutor.ui.hosts.processes import think_ahead
from euchre_tutor.ui.parts.lesson_links import catalogue
from euchre_tutor.ui.runtime.storage.rounds import PLACEMENT, VERSION, Item, Round
from euchre_tutor.ui.runtime.visit import Visit

AHEAD = 3
"""How many questions are in the making, with the one on the table."""
PATIENCE_SECONDS = 1.0
_STORED = "round"


class Session:
    def __init__(self, visit: Visit, round: Round) -> None:
        self.visit, self.round = visit, round
        self.index = len(round.results)
        """Of the question on the table."""
        self.arrival = visit.arrivals
        """The stay on the page during which this round was last shown."""
        self.missed_lessons: list[str] = []
        self._asking: Asking | None = None
        self._making: dict[int, Future[Drill]] = visit.kept("drills in the making", None, dict)
        while self._making:  # for a round that was left: they must not hold up this one
            self._making.popitem()[1].cancel()
        self._prepare()

    @classmethod
    def start(cls, visit: Visit, kind: str) -> Session:
        reviews = due(visit.progress, catalogue().lessons.values(), changes.now())
        return cls(visit, Round.new(kind, visit.settings.rules, visit.progress, reviews))

    @classmethod
    def resume(cls, visit: Visit, kind: str) -> Session:
        """The saved round if it is of this kind and has questions left, or else a new one."""
        saved = visit.browser.open(_STORED, VERSION, Round.read)
        if (
            saved
            and not saved.answered
            and (saved.kind, saved.rules) == (kind, visit.settings.rules)
        ):
            return cls(visit, saved)
        return cls.start(visit, kind)

    @property
    def over(self) -> bool:
        return self.index == len(self.round.items)

    @property
    def item(self) -> Item:
        return self.round.items[self.index]

    def asking(self) -> Asking | None:
        """The question on the table; None while the coach is still looking for it."""
        if self._asking is None:
            making = self._making.get(self.index)
            if making and not wait([making], PATIENCE_SECONDS).done:
                return None
            self._making.pop(self.index, None)  # a worker that failed is not asked twice
            try:
                drill = making.result() if making else self._work(self.index)()
            except EuchreError:
                drill = self._stand_in()
            self._asking = Asking(drill, partial(self._record, drill))
            self._save()
        return self._asking

    def advance(self) -> None:
        self.index, self._asking = len(self.round.results), None
        self._prepare()

    def _prepare(self) -> None:
        for index, item in list(enumerate(self.round.items))[self.index : self.index + AHEAD]:
            if index == len(self.round.levels):
                self.round = replace(self.round, levels=(*self.round.levels, self._level(item)))
            kind = item.kind if isinstance(item, Missed) else item
            if index not in self._making and kind not in (LESSON, *RULE_DRILLS):
                self._making[index] = think_ahead(self._work(index))

    def _level(self, item: Item) -> Difficulty:
        if isinstance(item, Missed):
            return Difficulty.EASY  # a review is as hard as its position
        return difficulty_for(self.visit.progress, item, Random(self._seed(len(self.round.levels))))

    def _seed(self, index: int) -> int:
        return self.round.seed * len(self.round.items) + index

    def _work(self, index: int) -> Callable[[], Drill]:
        item, seed = self.round.items[index], self._seed(index)
        if isinstance(item, Skill):
            return partial(make_drill, item, self.round.rules, self.round.levels[index], seed)
        if item.kind == LESSON:
            return partial(lesson_review, item, catalogue().lessons.get(item.lesson_id), seed)
        return partial(table_review, item, seed)

    def _stand_in(self) -> Drill:
        """For a question that cannot be made. A review that is damaged is put off, not lost."""
        if isinstance(self.item, Missed):
            self.visit.record(self._rescheduled(self.item, right=True))
        items = list(self.round.items)
        items[self.index] = Skill.TRICK_WINNER
        self.round = replace(self.round, items=tuple(items))
        return self._work(self.index)()

    def _rescheduled(self, missed: Missed, right: bool) -> Progress:
        return changes.scheduled(self.visit.progress, missed, right=right, at=changes.now())

    def _record(self, drill: Drill, right: bool) -> None:
        self.round = replace(self.round, results=(*self.round.results, right))
        self.missed_lessons += [] if right else [drill.lesson]
        now, quiz = changes.now(), self.round.kind == PLACEMENT
        news = [changes.answered(drill.skill, drill.difficulty, right, now)] if drill.skill else []
        if isinstance(self.item, Missed):
            news.append(self._rescheduled(self.item, right))
        elif drill.hand and not right and not quiz:  # a quiz asks what may not be taught yet
            missed = Missed.at_table(self.item, drill.hand, drill.step.you)
            news.append(self._rescheduled(missed, right))
        if quiz and self.round.answered:
            news.append(changes.placed(starting_course(self.round.results), now))
        self.visit.record(merged(news))
        self._save()

    def _save(self) -> None:
        self.visit.browser.save(_STORED, VERSION, self.round.fields())
