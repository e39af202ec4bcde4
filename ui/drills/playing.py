"""A round at its present question: making it, and recording the answer."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from euchre_tutor.engine.course.drills.choosing import DrillPlan, question_seed
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.placement import starting_course
from euchre_tutor.engine.course.drills.planned import (
    drill_for,
    needs_the_coach,
    review_from_the_bank,
)
from euchre_tutor.engine.course.drills.reviews import lesson_review, table_review
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import LESSON, Missed
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.rating import rating_of
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.drills.menu import other_drills
from euchre_tutor.ui.drills.result import result_address
from euchre_tutor.ui.drills.round import PLACEMENT, REVIEWS, STAND_IN, next_round, prepared
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.options import rules_name
from euchre_tutor.ui.parts.question import Taps
from euchre_tutor.ui.parts.rating import rating_in_words
from euchre_tutor.ui.parts.rating_blocks import RoundMarks
from euchre_tutor.ui.runtime.storage.rounds import ROUNDS, Item, Round
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.runtime.work import Job

_rule_review = lru_cache(maxsize=256)(table_review)


class Playing:
    """A set and a streak are rounds too, and say how they differ from this one."""

    def __init__(self, visit: Visit, round: Round) -> None:
        self.visit, self.round = visit, round
        self.item = round.items[round.index]
        self.drill: Drill | None
        """None while the coach is still looking for it."""
        self._put_off: Item | None = None
        try:
            self.drill = self._make()
        except EuchreError:
            self._put_off, self.item = self.item, STAND_IN
            self.drill = self._make()
        if self.drill and (spare := self._search(round.index + 1)):
            visit.work.spare(spare.function, *spare.args, is_search=True)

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

    @property
    def is_rated(self) -> bool:
        return self.round.kind != PLACEMENT and not isinstance(self.item, Missed)

    def _plan(self, index: int, skill: Skill) -> DrillPlan:
        round, seed = self.round, question_seed(self.round.seed, index)
        position = round.positions[index]
        return DrillPlan(skill, round.levels[index], round.rules, seed, position, round.theme)

    def _search(self, index: int) -> Job | None:
        """The coach's work for a question, if it takes any and can be begun."""
        round = self.round
        match self.item if index == round.index else next(iter(round.items[index:]), None):
            case Missed() as missed if missed.kind not in (LESSON, *RULE_DRILLS):
                seed = question_seed(round.seed, index)
                is_banked = review_from_the_bank(missed, seed)
                return None if is_banked else Job(table_review, (missed, seed))
            case Skill() as skill if index < len(round.positions):
                plan = self._plan(index, skill)
                return Job(drill_for, (plan,)) if needs_the_coach(plan) else None
        return None

    def _make(self) -> Drill | None:
        item, index = self.item, self.round.index
        if job := self._search(index):
            drill: Drill | None = self.visit.work.later(job.function, *job.args, is_search=True)
            return drill
        if isinstance(item, Skill):
            return drill_for(self._plan(index, item))
        seed = question_seed(self.round.seed, index)
        if item.kind == LESSON:
            return lesson_review(item, self.visit.catalogue.lessons.get(item.lesson_id), seed)
        if item.kind in RULE_DRILLS:
            return _rule_review(item, seed)
        return review_from_the_bank(item, seed)

    def title(self) -> str:
        """A theme would give the answer away, so it is named only in a round that is on it."""
        if self.round.kind == PLACEMENT:
            return "Placement quiz"
        if self.round.theme:
            return self.round.theme.about.title
        kind = self.item.kind if isinstance(self.item, Missed) else self.item
        skill = self.drill.skill if self.drill else Skill(kind)
        return skill.about.title if skill else "From a lesson"

    def heading(self) -> Heading:
        round, detail = self.round, self.drill.difficulty.word if self.drill else ""
        if round.kind == PLACEMENT:
            detail = ""
        elif isinstance(self.item, Missed):
            detail = "Review"
        place = f"{round.index + 1} of {len(round.items)}"
        return Heading(self.title(), f"{detail} · {place}" if detail else place)

    def marks(self) -> RoundMarks:
        round = self.round
        marks = "".join("-+"[right] for right in round.results) + "?" * (self.result is None)
        marks = marks.ljust(len(round.items), ".")
        if not (self.is_rated and self.drill and self.drill.rating):
            return RoundMarks(marks)
        gain = round.gains[-1] if round.gains and self.result is not None else None
        return RoundMarks(marks, "Rating", rating_in_words(self.visit.progress), gain)

    def notes(self) -> list[Block]:
        """A round that is under way is not thrown away by a change of rules."""
        visit, round = self.visit, self.round
        if round.rules == visit.settings.rules or round.kind == REVIEWS:
            return []
        afresh = f"New round with {rules_name(visit, visit.settings.rules)}"
        kept = Text(f"This round keeps to the {rules_name(visit, round.rules)}.", "quiet")
        return [kept, Buttons([Button(afresh, self._start_afresh)])]

    def way_out(self) -> Button:
        return other_drills()

    def onward(self) -> Button:
        label = "See how you did" if self.round.answered else "Next"
        return Button(label, self.advance, action="next", primary=True)

    def keep(self, taps: Taps, result: bool | None) -> None:
        """`result` is None while the question is still open."""
        round, drill = replace(self.round, found=taps.found, wrong=taps.wrong), self.drill
        if result is not None and drill:
            round = prepared(self._answered(round, drill, result), self.visit.progress)
        self._save(round)

    def _answered(self, round: Round, drill: Drill, right: bool) -> Round:
        visit, missed = self.visit, () if right else (drill.lesson,)
        round = replace(round, results=(*round.results, right), lessons=round.lessons + missed)
        before, news = visit.progress.tries, self._news(round, drill, right)
        visit.journal.record(news, self._event())
        gain = None
        if any(one.rating for one in news.tries):
            was, now = (int(f"{rating_of(it).value:.0f}") for it in (before, visit.progress.tries))
            gain = now - was
        return replace(round, gains=(*round.gains, gain))

    def _event(self) -> str:
        """Two tabs that answer one question give it the same name."""
        return f"{self.round.seed:x}-{self.round.index}"

    def _news(self, round: Round, drill: Drill, right: bool) -> Progress:
        progress, now, quiz = self.visit.progress, changes.now(), round.kind == PLACEMENT
        news = [changes.answered(drill.skill, drill.difficulty, right, now)] if drill.skill else []
        if isinstance(self._put_off, Missed):  # a review that is damaged is put off, not lost
            news.append(changes.scheduled(progress, self._put_off, right=True, at=now))
        if isinstance(self.item, Missed):
            return merged([*news, self._reviewed(self.item, right)])
        if drill.id and drill.skill:
            rating = drill.rating if self.is_rated else 0
            news.append(changes.tried(progress, drill.id, drill.skill, rating, right=right, at=now))
        if drill.hand and not right and not quiz:  # a quiz asks what may not be taught yet
            missed = Missed.at_table(self.item, drill.hand, drill.step.you)
            news.append(changes.scheduled(progress, missed, right=False, at=now))
        if quiz and round.answered:
            news.append(changes.placed(starting_course(round.results), now))
        return merged(news)

    def _reviewed(self, missed: Missed, right: bool) -> Progress:
        return changes.reviewed(self.visit.progress, missed, right=right, at=changes.now())

    def advance(self) -> None:
        following = replace(self.round, index=len(self.round.results), found=(), wrong="")
        self._save(following)
        if following.over:
            self._show_result()

    def _show_result(self) -> None:
        self.visit.go(result_address(self.round, self.visit.progress), in_place=True)

    def _start_afresh(self) -> None:
        self._save(next_round(self.visit, self.round.kind, self.round.theme))

    def _save(self, round: Round) -> None:
        self.visit.browser.save(ROUNDS, round, round.name)
