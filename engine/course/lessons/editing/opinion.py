"""What the coach makes of a question's answers, by the tests of `euchre-tutor check --coach`."""

from typing import NamedTuple

from ....actions import Action
from ....coach.reasons import reason_for
from ....hand import Hand
from ....view import view_to_act
from ..advice import Verdict
from ..audit import closer_look, is_as_good, is_poor


class SecondOpinion(NamedTuple):
    poor: tuple[tuple[Action, float], ...] = ()
    """Answers that are called right, with the points that each gives away."""
    as_good: tuple[Action, ...] = ()
    """Moves that are turned down, and are as good as any."""
    close: tuple[Action, ...] = ()
    """Moves that are turned down, and cannot fairly be explained as wrong."""
    best: Action | None = None
    reason: str = ""


def second_opinion(hand: Hand, right: tuple[str, ...]) -> SecondOpinion:
    evaluation = closer_look(Verdict("", hand, right, asked=True), seed=0)
    if evaluation is None:
        return SecondOpinion()
    taught = [option for option in evaluation.options if option.action in right]
    others = [option for option in evaluation.options if option.action not in right]
    return SecondOpinion(
        tuple((option.action, option.lost) for option in taught if is_poor(option)),
        tuple(option.action for option in others if is_as_good(option)),
        tuple(option.action for option in others if option.tied),
        evaluation.best,
        reason_for(view_to_act(hand), evaluation.best, evaluation),
    )
