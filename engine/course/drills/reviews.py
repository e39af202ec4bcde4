"""A missed question, asked again in other suits and seats."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from ...errors import UnreadableError
from ...records.links import from_link
from ...seats import Seat
from ...view import view_of
from ..disguise import Disguise
from ..lessons.lesson import Lesson
from ..progress.missed import Missed
from ..skills import Difficulty, Skill
from .drill import Drill
from .rule_drills import RULE_DRILLS
from .strategy_drills import asked_again

_LOST = "This question can no longer be asked."


def table_review(missed: Missed, seed: int) -> Drill:
    """A missed drill, or a mistake from a game. Raises `UnreadableError` if its key is damaged."""
    disguise, skill = Disguise.random(Random(seed)), Skill(missed.kind)
    hand = from_link(missed.where)
    if hand.held(Seat.S) is None:
        raise UnreadableError(_LOST)
    view = view_of(disguise.hand(hand), disguise.seat(Seat.S))
    if skill in RULE_DRILLS:
        drill = RULE_DRILLS[skill](view)
    else:
        drill = asked_again(view, seed) if len(view.moves) > 1 else None
    if drill is None:
        raise UnreadableError(_LOST)
    return drill


def lesson_review(missed: Missed, lesson: Lesson | None, seed: int) -> Drill:
    """A lesson's question. If the lesson has been edited since, its nearest one stands in."""
    asking = [index for index, step in enumerate(lesson.steps if lesson else ()) if step.question]
    if lesson is None or not asking or missed.step is None:
        raise UnreadableError(_LOST)
    _, nearest = min((abs(index - missed.step), index) for index in asking)
    step = Disguise.random(Random(seed)).step(lesson.steps[nearest])
    step = replace(step, start=len(step.hand.actions) if step.hand else None)
    return Drill(
        skill=None, step=step, hand=step.hand, difficulty=Difficulty.EASY, lesson=lesson.id
    )
