"""Try again: back at a mistake, to find the better move and play on from it."""

from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.actions import ACTIONS, Action
from euchre_tutor.engine.coach.reasons import reason_for
from euchre_tutor.engine.coach.review import Decision, Grade, grade_of
from euchre_tutor.engine.coach.turns import in_hindsight
from euchre_tutor.engine.coach.words.nudges import nudge_for
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts import grades, play_links
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.prompts import prompt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.supposing import supposition
from euchre_tutor.ui.review.decision import retry_address
from euchre_tutor.ui.review.grading import Grading


@dataclass(frozen=True)
class Retry:
    move: str = ""
    """The last one tried."""
    hinted: bool = False
    shown: bool = False


def retry_screen(opened: OpenedHands, grading: Grading, decision: Decision) -> Screen:
    visit, here = opened.visit, (opened.deal, decision.at)
    retry, hand = visit.state(Retry), in_hindsight(opened.hand, decision.at)
    table = opened.table(hand)
    heading = Heading("Try again", _count(opened, grading, here))
    move = decision.best if retry.shown else Action(retry.move) if retry.move in ACTIONS else None
    if move is None or _why_not(decision, move):
        who = "Your pupil" if opened.pupil else "You"
        chose = f"{who} chose **{grades.move_of(decision)}**"
        asked = f"{chose}, which was {grades.a_grade(decision.grade)}. {prompt(hand, opened.seat)}"
        blocks: list[Block] = [heading, *supposition(opened), Text(opened.told(asked))]
        blocks += [Text(_why_not(decision, move), "wrong")] if move else []
        blocks += [Text(nudge_for(decision.view), "hint")] if retry.hinted else []
        footer = [
            Button("Grades", opened.address("review")),
            Button("Hint", partial(visit.set_state, Retry(hinted=True)), key="h"),
            Button("Show me", partial(visit.set_state, Retry(shown=True)), key="s"),
        ]
        table = replace(table, on_tap=lambda word: visit.set_state(Retry(word)), wrong=retry.move)
        return Screen(blocks, table=table, footer=footer, view=f"retry {here}")
    better, opening = hand.apply(move), "The coach's choice" if retry.shown else "Yes"
    reason = opened.told(reason_for(decision.view, move, decision.evaluation))
    found = Text(f"**{opening}: {move_label(decision.view, move)}.** {reason}", "right")
    play_on = (
        None if better.over else play_links.practice(visit, better, opened.seat, visit.address)
    )
    return Screen(
        [heading, found, Buttons(lesson_button(visit, decision.topic))],
        table=replace(table, hand=better, since=decision.at),
        footer=[Button("Play on from here", play_on), _onward(opened, grading, here)],
        view=f"retry {here}",
    )


def _why_not(decision: Decision, move: Action) -> str:
    """Empty for a good move."""
    if refusal := decision.view.why_illegal(move):
        return refusal
    if (grade := grade_of(decision.evaluation.of(move))) is Grade.GOOD:
        return ""
    what = "what you chose before" if move == decision.action else grades.a_grade(grade)
    return f"That is {what}. Look for something better."


def _count(opened: OpenedHands, grading: Grading, here: tuple[int, int]) -> str:
    """Among the mistakes of all the hands, once they are all known."""
    deals = range(len(opened.records))
    places = [(fault.hand, fault.decision.at) for fault in grading.faults(deals)]
    known = grading.ready(deals) and here in places
    return f"{places.index(here) + 1} of {len(places)}" if known else ""


def _onward(opened: OpenedHands, grading: Grading, here: tuple[int, int]) -> Button:
    onward = partial(Button, action="next", primary=True)
    for deal in range(opened.deal, len(opened.records)):
        if not grading.ready([deal]):
            return onward("Grading…", None)
        for _, decision in grading.faults([deal]):
            if (deal, decision.at) > here:
                return onward("Next mistake", retry_address(opened, deal, decision))
    return onward("Done", opened.address("review", deal=None))
