"""One graded decision on the table: its marks, its reasons, and the other moves."""

from dataclasses import dataclass, replace

from euchre_tutor.engine.actions import ACTIONS, Action
from euchre_tutor.engine.coach.reasons import reason_for
from euchre_tutor.engine.coach.review import Decision, Grade, grade_of
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts import grades
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Text
from euchre_tutor.ui.parts.figures import bid_endings, option_bars, worth_of
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import Address


def retry_address(opened: OpenedHands, deal: int, decision: Decision) -> Address:
    return opened.address("review", deal=deal + 1, at=decision.at, retry=1)


def marked(table: Table, decision: Decision) -> Table:
    if decision.grade is Grade.GOOD:
        return replace(table, found=[decision.action], highlight=[decision.action])
    worth = worth_of(decision.evaluation)
    return replace(table, wrong=decision.action, highlight=[decision.best], worth=worth)


@dataclass(frozen=True)
class WhatIf:
    """Any other move can be tapped, to hear how it would have been graded."""

    move: str = ""

    def blocks(self, opened: OpenedHands, decision: Decision) -> list[Block]:
        if self.move not in ACTIONS or self.move == decision.action:
            return []
        view, evaluation, move = decision.view, decision.evaluation, Action(self.move)
        if refusal := view.why_illegal(move):
            return [Text(refusal, "wrong")]
        grade, reason = grade_of(evaluation.of(move)), reason_for(view, move, evaluation)
        graded = f"**{move_label(view, move)} would have been {grades.a_grade(grade)}.** {reason}"
        return [Text(opened.told(graded), grades.tone_of(grade))]


def judged(opened: OpenedHands, decision: Decision) -> list[Block]:
    grade = decision.grade
    graded = f"**{grades.move_of(decision)}: {grades.a_grade(grade)}.** {decision.reason}"
    blocks: list[Block] = [Text(opened.told(graded), grades.tone_of(grade))]
    if grade is not Grade.GOOD:
        better = move_label(decision.view, decision.best)
        again = Button("Try again from here", retry_address(opened, opened.deal, decision))
        blocks += [
            Text(f"**Better: {better}.** {opened.told(decision.better)}", "right"),
            Buttons([again, *lesson_button(opened.visit, decision.topic)]),
        ]
    view, evaluation = decision.view, decision.evaluation
    figures = [option_bars(view, evaluation), *bid_endings(view, evaluation)]
    return [*blocks, Fold("All options", figures)]
