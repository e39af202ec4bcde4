"""Grading decisions by what they gave away, judged only on what the seat could see then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..actions import Action, Kind
from ..bots.styles import DEFAULT_PLAYERS, Players
from ..hand import Hand
from ..seats import SEATS, Seat
from ..text.figures import cost
from ..view import View
from .reasons import fault_of, reason_for
from .topics import topic_of
from .turns import Turn, turns
from .values import Evaluation, Option, evaluate


class Grade(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


STARTS_AT = {Grade.BLUNDER: 0.60, Grade.MISTAKE: 0.25, Grade.INACCURACY: 0.10}
"""Points given away."""


@dataclass(frozen=True)
class Decision:
    at: int
    """The index of the action in the record."""
    view: View
    """What the seat could see as it chose."""
    action: Action
    grade: Grade
    reason: str
    """Why a good move is good, or what is wrong with any other."""
    better: str
    """Why the coach's move is better. Empty for a good move."""
    topic: str
    """The id of the lesson that teaches this decision."""
    evaluation: Evaluation

    @property
    def seat(self) -> Seat:
        return self.view.seat

    @property
    def turn(self) -> Turn:
        return Turn(self.at, self.view, self.action)

    @property
    def best(self) -> Action:
        return self.evaluation.best

    @property
    def lost(self) -> float:
        """The chance of winning given away, scaled to points."""
        return self.evaluation.of(self.action).lost

    @property
    def is_bid(self) -> bool:
        """Going under counts as bidding. A discard and partner's best card count as play."""
        return self.action.kind not in (Kind.DISCARD, Kind.GIVE, Kind.PLAY)


def grade_of(option: Option) -> Grade:
    """A move that the coach cannot tell from its own is good, whatever the gap appears to be.

    One that is sound at some plausible table is at worst an inaccuracy.
    """
    if option.tied:
        return Grade.GOOD
    grade = next((grade for grade, start in STARTS_AT.items() if option.lost >= start), Grade.GOOD)
    return Grade.INACCURACY if option.excused and grade.serious else grade


def cost_of(*decisions: Decision) -> str:
    """What decisions gave away, in all, as it is shown."""
    return cost(*(decision.lost for decision in decisions))


def grade_turn(turn: Turn, seed: int = 0, *, players: Players = DEFAULT_PLAYERS) -> Decision:
    """One piece of a review. It takes as long as a hint, and agrees with a hint of that seed."""
    return graded(turn, evaluate(turn.view, seed, players=players))


def graded(turn: Turn, evaluation: Evaluation) -> Decision:
    at, view, action = turn
    grade = grade_of(evaluation.of(action))
    if grade is Grade.GOOD:
        reason, better, taught = reason_for(view, action, evaluation), "", action
    else:
        taught = evaluation.best
        reason, better = fault_of(view, action, evaluation), reason_for(view, taught, evaluation)
    return Decision(at, view, action, grade, reason, better, topic_of(view, taught), evaluation)


def review(
    hand: Hand, seats: Iterable[Seat] = SEATS, seed: int = 0, *, players: Players = DEFAULT_PLAYERS
) -> Iterator[Decision]:
    """The decisions of those seats whose cards are known, in order, each as soon as it is ready."""
    found = [turn for seat in seats for turn in turns(hand, seat)]
    return (
        grade_turn(turn, seed, players=players) for turn in sorted(found, key=lambda turn: turn.at)
    )
