"""One graded decision on the table: its marks, its reasons, and the other moves."""

from dataclasses import replace

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.reasons import reason_for
from euchre_tutor.engine.coach.review import Decision, Grade, grade_of
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts import grades as words
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Text
from euchre_tutor.ui.parts.figures import option_bars, worth_of
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import Address


def retry_address(study: Study, deal: int, decision: Decision) -> Address:
    return study.address("review", deal=deal + 1, at=decision.at, retry=1)


def marked(table: Table, decision: Decision) -> Table:
    if decision.grade is Grade.GOOD:
        return replace(table, found=[decision.action], highlight=[decision.action])
    worth = worth_of(decision.evaluation)
    return replace(table, wrong=decision.action, highlight=[decision.best], worth=worth)


def what_if(decision: Decision, asked: list[Block], word: str) -> None:
    """Any other move can be tapped, to hear how it would have been graded."""
    view, evaluation, move = decision.view, decision.evaluation, Action(word)
    if refusal := view.why_illegal(move):
        asked[:] = [Text(refusal, "wrong")]
    elif move == decision.action:
        asked.clear()
    else:
        grade, reason = grade_of(evaluation.of(move)), reason_for(view, move, evaluation)
        graded = f"**{move_label(view, move)} would have been {words.a_grade(grade)}.** {reason}"
        asked[:] = [Text(graded, words.tone_of(grade))]


def judged(study: Study, decision: Decision) -> list[Block]:
    grade = decision.grade
    graded = f"**{words.move_of(decision)}: {words.a_grade(grade)}.** {decision.reason}"
    blocks: list[Block] = [Text(graded, words.tone_of(grade))]
    if grade is not Grade.GOOD:
        better = move_label(decision.view, decision.best)
        again = Button("Try again from here", retry_address(study, study.deal, decision))
        blocks += [
            Text(f"**Better: {better}.** {decision.better}", "right"),
            Buttons([again, *lesson_button(decision.topic)]),
        ]
    return [*blocks, Fold("All options", [option_bars(decision.view, decision.evaluation)])]
