"""A set: the same ten questions for everyone. The first answers are kept, whatever comes after."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.drills.choosing import DrillPlan
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.planned import name_of
from euchre_tutor.engine.course.drills.sets import SET_SIZE, DrillSet, plans_of
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.drills.menu import other_drills
from euchre_tutor.ui.drills.playing import Playing
from euchre_tutor.ui.drills.question import question_screen
from euchre_tutor.ui.drills.result import lessons_on, score_of
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Share, Text
from euchre_tutor.ui.parts.drill_links import set_address
from euchre_tutor.ui.parts.options import rules_in_address, rules_name
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import Address, read_address
from euchre_tutor.ui.runtime.storage.rounds import Round
from euchre_tutor.ui.runtime.storage.sets import SetWork, save_work, saved_work
from euchre_tutor.ui.runtime.visit import Visit


def set_screen(visit: Visit) -> Screen:
    word, kind, theme = map(visit.param, ("set", "kind", "theme"))
    drill_set = DrillSet.named(word, kind, theme, rules_in_address(visit))
    work = saved_work(visit.browser, drill_set) or SetWork(_unanswered(drill_set))
    if work.round.over:
        return _result(visit, drill_set, work)
    return question_screen(PlayingASet(visit, drill_set, work))


def _unanswered(drill_set: DrillSet) -> Round:
    plans = plans_of(drill_set)
    skills, levels = tuple(it.skill for it in plans), tuple(it.level for it in plans)
    round = Round(drill_set.kind, drill_set.rules, drill_set.seed, skills, levels)
    return replace(round, theme=plans[0].theme, positions=tuple(it.position for it in plans))


def _assignment(visit: Visit) -> Address | None:
    back = visit.param("back")
    return read_address(back) if back else None


class PlayingASet(Playing):
    def __init__(self, visit: Visit, drill_set: DrillSet, work: SetWork) -> None:
        self._set, self._work = drill_set, work
        super().__init__(visit, work.round)

    @property
    def is_rated(self) -> bool:
        return False

    def _plan(self, index: int, skill: Skill) -> DrillPlan:
        return super()._plan(index, skill)._replace(is_fixed=True)

    def notes(self) -> list[Block]:
        visit, rules = self.visit, self.round.rules
        said = Text(f"These questions keep to the {rules_name(visit, rules)}.", "quiet")
        return [] if rules == visit.settings.rules else [said]

    def way_out(self) -> Button:
        back = _assignment(self.visit)
        return Button("Back to the homework", back) if back else other_drills()

    def _answered(self, round: Round, drill: Drill, right: bool) -> Round:
        if self._work.attempt == 1:
            taps = (*round.found, round.wrong) if right or round.wrong else ()
            first = FirstAnswer(" ".join(filter(None, taps)), right, name_of(drill))
            self._work = replace(self._work, firsts=(*self._work.firsts, first))
        return super()._answered(round, drill, right)

    def _event(self) -> str:
        return f"{super()._event()}-{self._work.attempt}"

    def _show_result(self) -> None:
        """It is at the set's own address."""

    def _save(self, round: Round) -> None:
        save_work(self.visit.browser, self._set, replace(self._work, round=round))


def _result(visit: Visit, drill_set: DrillSet, work: SetWork) -> Screen:
    round, back = work.round, _assignment(visit)
    blocks = score_of(round.results, drill_set.title)
    if work.attempt == 1 and (shown := sum(answer.shown for answer in work.firsts)):
        blocks.append(Text(f"You were shown {counted(shown, 'answer')}.", "quiet"))
    if work.attempt > 1:
        first = sum(answer.right for answer in work.firsts)
        blocks.append(Text(f"Your first try is the one that counts: {first} of {SET_SIZE}."))
    onward = Button("Back to the homework", back) if back else other_drills()
    again = Button("Try these again", partial(_try_again, visit, drill_set, work))
    blocks.append(Buttons([replace(onward, action="next", primary=True), again]))
    blocks += [*reminder(visit.progress), *lessons_on(visit, round.lessons)]
    if not back:
        link = Share("Link to these questions", set_address(drill_set))
        blocks.append(Fold("Send these questions to a friend", [link]))
    return Screen(blocks, view="result")


def _try_again(visit: Visit, drill_set: DrillSet, work: SetWork) -> None:
    afresh = replace(work.round, results=(), index=0, lessons=(), gains=())
    save_work(visit.browser, drill_set, replace(work, round=afresh, attempt=work.attempt + 1))
