"""A missed question, asked again in other suits and seats."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from ...errors import UnreadableError
from ...records.links import from_link
from ...seats import Seat
from ...view import View, view_of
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
    return _asked(missed, Disguise.random(Random(seed)), seed)


def asked_as_it_was(missed: Missed, seed: int) -> Drill:
    return _asked(missed, Disguise(), seed)


def view_in(missed: Missed) -> View:
    hand = from_link(missed.where)
    if missed.kind not in tuple(Skill) or hand.held(Seat.S) is None:
        raise UnreadableError(_LOST)
    return view_of(hand, Seat.S)


def _asked(missed: Missed, disguise: Disguise, seed: int) -> Drill:
    view = view_of(disguise.hand(view_in(missed)), disguise.seat(Seat.S))
    skill = Skill(missed.kind)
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
