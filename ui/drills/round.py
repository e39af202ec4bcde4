"""A round under way: the question on the table, the next ones being made, and what is recorded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.drills.placement import QUIZ, starting_course
from euchre_tutor.engine.course.drills.reviews import lesson_review, table_review
from euchre_tutor.engine.course.drills.rounds import ROUND, difficulty_for, mixed_round
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import LESSON, Missed, due, room_today
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.parts.question import Taps
from euchre_tutor.ui.runtime.storage.rounds import ROUNDS, Item, Round, saved_round
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.runtime.work import Job

MIXED, REVIEWS, PLACEMENT = "mixed", "reviews", "placement"
KINDS = (MIXED, REVIEWS, PLACEMENT, *Skill)
AHEAD = 3
"""How many questions are in the making, with the one on the table."""
_PLACES_FOR_REVIEWS = (2, 5, 8)
_STAND_IN = Skill.TRICK_WINNER


def round_of(visit: Visit, kind: str) -> Round:
    """The round of this kind that is under way, or else the next."""
    saved = saved_round(visit.browser, kind)
    saved = saved and _capped(saved, room_today(visit.progress, changes.now()))
    if saved and not saved.over and (saved.results or saved.rules == visit.settings.rules):
        return _prepared(saved, visit.progress)
    return next_round(visit, kind)


def _capped(round: Round, room: int) -> Round:
    """Without the reviews that the day has no more room for, since another round has had them."""
    asked = len(round.results)
    coming = [at for at, item in enumerate(round.items) if at >= asked and isinstance(item, Missed)]
    if not (extra := coming[room:]):
        return round
    if round.index in extra:
        round = replace(round, found=(), wrong="")
    if round.kind != REVIEWS:
        items = (_STAND_IN if at in extra else item for at, item in enumerate(round.items))
        return replace(round, items=tuple(items))
    if round.index not in extra and (round.found or round.index < asked):
        return round  # the question on the table follows from the round's length
    return replace(round, items=round.items[: extra[0]], levels=round.levels[: extra[0]])


def next_round(visit: Visit, kind: str) -> Round:
    """It is stored with the first tap. Until then, it is the same in every tab."""
    last, rules = saved_round(visit.browser, kind), visit.settings.rules
    seed = int(visit.seed("round", kind, last and last.seed)[:8], 16)
    if kind == PLACEMENT:
        skills, levels = zip(*QUIZ, strict=True)
        return Round(kind, rules, seed, skills, levels)
    return _prepared(Round(kind, rules, seed, tuple(_items(visit, kind, seed))), visit.progress)


def _items(visit: Visit, kind: str, seed: int) -> Sequence[Item]:
    if kind not in (MIXED, REVIEWS):
        return [Skill(kind)] * ROUND
    reviews = due(visit.progress, visit.catalogue.lessons.values(), changes.now())
    if kind == REVIEWS:
        return reviews[:ROUND]
    placed = dict(zip(_PLACES_FOR_REVIEWS, reviews, strict=False))
    fresh = enumerate(mixed_round(visit.progress, Random(seed)))
    return [placed.get(place, skill) for place, skill in fresh]


def _prepared(round: Round, progress: Progress) -> Round:
    """With a level for each question that is in the making. A review is as hard as its position."""
    unset = list(enumerate(round.items))[len(round.levels) : round.index + AHEAD]
    levels = (
        Difficulty.EASY
        if isinstance(item, Missed)
        else difficulty_for(progress, item, Random(_seed(round, index)))
        for index, item in unset
    )
    return replace(round, levels=(*round.levels, *levels))


def _seed(round: Round, index: int) -> int:
    return round.seed * len(round.items) + index


def _job(round: Round, index: int, item: Item) -> Job:
    if isinstance(item, Skill):
        return Job(make_drill, (item, round.rules, round.levels[index], _seed(round, index)))
    return Job(table_review, (item, _seed(round, index)))


def _needs_the_coach(item: Item) -> bool:
    return (item.kind if isinstance(item, Missed) else item) not in (LESSON, *RULE_DRILLS)


@lru_cache(maxsize=256)
def _made_here(job: Job) -> Drill:
    drill: Drill = job()
    return drill


class Playing:
    """A round at its present question."""

    def __init__(self, visit: Visit, round: Round) -> None:
        self.visit, self.round = visit, round
        self.item = round.items[round.index]
        self.drill: Drill | None
        """None while the coach is still looking for it."""
        self._put_off: Item | None = None
        try:
            self.drill = self._make()
        except EuchreError:
            self._put_off, self.item = self.item, _STAND_IN
            self.drill = self._make()
        if self.drill:
            self._ask_for_spares()

    @property
    def result(self) -> bool | None:
        """Of the question on the table, once it is answered."""
        return next(iter(self.round.results[self.round.index :]), None)

    @property
    def target(self) -> int:
        """Of the game that the question is about."""
        from_lesson = isinstance(self.item, Missed) and self.item.kind == LESSON
        lesson = self.visit.catalogue.lessons.get(self.drill.lesson) if self.drill else None
        return (lesson.rules if from_lesson and lesson else self.round.rules).target

    def _make(self) -> Drill | None:
        item, round = self.item, self.round
        if isinstance(item, Missed) and item.kind == LESSON:
            lesson = self.visit.catalogue.lessons.get(item.lesson_id)
            return lesson_review(item, lesson, _seed(round, round.index))
        job = _job(round, round.index, item)
        if not _needs_the_coach(item):
            return _made_here(job)
        drill: Drill | None = self.visit.work.later(job.function, *job.args, is_search=True)
        return drill

    def _ask_for_spares(self) -> None:
        round = self.round
        for index, item in list(enumerate(round.items))[round.index + 1 : round.index + AHEAD]:
            if _needs_the_coach(item):
                job = _job(round, index, item)
                self.visit.work.spare(job.function, *job.args, is_search=True)

    def keep(self, taps: Taps, result: bool | None) -> None:
        """`result` is None while the question is still open."""
        round, drill = replace(self.round, found=taps.found, wrong=taps.wrong), self.drill
        if result is not None and drill:
            missed = () if result else (drill.lesson,)
            round = replace(round, results=(*round.results, result), lessons=round.lessons + missed)
            name = f"{round.seed:x}-{round.index}"
            self.visit.journal.record(self._news(round, drill, result), name)
        self._save(round)

    def _news(self, round: Round, drill: Drill, right: bool) -> Progress:
        progress, now, quiz = self.visit.progress, changes.now(), round.kind == PLACEMENT
        news = [changes.answered(drill.skill, drill.difficulty, right, now)] if drill.skill else []
        if isinstance(self._put_off, Missed):  # a review that is damaged is put off, not lost
            news.append(changes.scheduled(progress, self._put_off, right=True, at=now))
        if isinstance(self.item, Missed):
            news.append(changes.reviewed(progress, self.item, right=right, at=now))
        elif drill.hand and not right and not quiz:  # a quiz asks what may not be taught yet
            missed = Missed.at_table(self.item, drill.hand, drill.step.you)
            news.append(changes.scheduled(progress, missed, right=False, at=now))
        if quiz and round.answered:
            news.append(changes.placed(starting_course(round.results), now))
        return merged(news)

    def advance(self) -> None:
        following = replace(self.round, index=len(self.round.results), found=(), wrong="")
        self._save(_prepared(following, self.visit.progress))

    def start_afresh(self) -> None:
        self._save(next_round(self.visit, self.round.kind))

    def _save(self, round: Round) -> None:
        self.visit.browser.save(ROUNDS, round, round.kind)
