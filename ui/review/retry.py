"""Try again: back at a mistake, to find the better move and play on from it."""

from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.reasons import reason_for
from euchre_tutor.engine.coach.review import Decision, Grade, grade_of
from euchre_tutor.engine.coach.turns import in_hindsight
from euchre_tutor.engine.coach.words.nudges import nudge_for
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts import grades as words
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.prompts import prompt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.play.game import practise
from euchre_tutor.ui.review.decision import retry_address
from euchre_tutor.ui.review.grading import Grading


@dataclass
class _Try:
    decision: Decision
    reply: Text | None = None
    wrong: str = ""
    found: Action | None = None

    def tap(self, word: str) -> None:
        view, evaluation, action = self.decision.view, self.decision.evaluation, Action(word)
        if refusal := view.why_illegal(action):
            self.reply, self.wrong = Text(refusal, "wrong"), action
        elif (grade := grade_of(evaluation.of(action))) is Grade.GOOD:
            self._settle_on(action, "Yes")
        else:
            again = "is what you chose before" if action == self.decision.action else ""
            said = f"That {again or f'is {words.a_grade(grade)}'}. Look for something better."
            self.reply, self.wrong = Text(said, "wrong"), action

    def nudge(self) -> None:
        self.reply, self.wrong = Text(nudge_for(self.decision.view), "hint"), ""

    def show(self) -> None:
        self._settle_on(self.decision.best, "The coach's choice")

    def _settle_on(self, action: Action, opening: str) -> None:
        view = self.decision.view
        reason = reason_for(view, action, self.decision.evaluation)
        self.reply = Text(f"**{opening}: {move_label(view, action)}.** {reason}", "right")
        self.found, self.wrong = action, ""


def retry_screen(study: Study, grading: Grading, decision: Decision) -> Screen:
    visit, here = study.visit, (study.deal, decision.at)
    attempt = visit.kept("retry", visit.arrivals, partial(_Try, decision))
    hand = in_hindsight(study.hand, decision.at)
    table = Table(hand, study.seat, names=study.names, linger=True)
    places = [(fault.hand, fault.decision.at) for fault in grading.faults()]
    count = f"{places.index(here) + 1} of {len(places)}" if here in places else ""
    heading, leave = Heading("Try again", count), Button("Grades", study.address("review"))
    if attempt.found is None:
        before = (
            f"You chose **{words.move_of(decision)}**, which was {words.a_grade(decision.grade)}."
        )
        asked = Text(f"{before} {prompt(hand, study.seat)}")
        return Screen(
            [heading, asked, *filter(None, [attempt.reply])],
            table=replace(table, on_tap=attempt.tap, wrong=attempt.wrong),
            footer=[
                leave,
                Button("Hint", attempt.nudge, key="h"),
                Button("Show me", attempt.show, key="s"),
            ],
            view=f"retry {here}",
        )
    better = hand.apply(attempt.found)
    blocks: list[Block] = [heading, *filter(None, [attempt.reply])]
    play_on = None if better.over else partial(practise, visit, better, study.seat)
    return Screen(
        [*blocks, Buttons(lesson_button(decision.topic))],
        table=replace(table, hand=better, since=decision.at),
        footer=[Button("Play on from here", play_on), _onward(study, grading, here)],
        view=f"retry {here}",
    )


def _onward(study: Study, grading: Grading, here: tuple[int, int]) -> Button:
    onward = partial(Button, action="next", primary=True)
    for deal, decision in grading.faults():
        if (deal, decision.at) > here:
            return onward("Next mistake", retry_address(study, deal, decision))
    return onward("Done", study.address("review", deal=None))
