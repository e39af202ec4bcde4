"""From the coach's figures to a scorecard: which decisions were real, and which went wrong."""

from collections.abc import Iterable, Sequence

from ..actions import PASS, Action
from ..text.figures import hundredths
from .faults import kind_of_fault
from .helped import Help, own_move
from .review import STARTS_AT, Decision, Grade, grade_of
from .standard import Scorecard, Slip
from .turns import Turn
from .values import Evaluation


def is_real(evaluation: Evaluation, made: Action) -> bool:
    """A decision is obvious if every move is good, or if it is a pass and any call a blunder.

    One that was got wrong was not obvious to whoever made it.
    """
    faulty = [option for option in evaluation.options if grade_of(option) is not Grade.GOOD]
    if any(option.action == made for option in faulty):
        return True
    others = (option.lost for option in evaluation.options if option.action != PASS)
    plain_pass = made == PASS and min(others) >= STARTS_AT[Grade.BLUNDER]
    return bool(faulty) and not plain_pass


def scorecard(hand: int, turn: Turn, evaluation: Evaluation, helped: Sequence[Help]) -> Scorecard:
    """For one decision, in the hand of that index. It is the unaided choice that is scored."""
    own = own_move(helped, hand, turn.at, turn.action)
    made = next((option for option in evaluation.options if option.action == own), None)
    if made is None or not is_real(evaluation, made.action):
        return Scorecard()
    good = [option.action for option in evaluation.options if grade_of(option) is Grade.GOOD]
    if made.action in good:
        return Scorecard(real=1)
    kind = kind_of_fault(turn.view, made.action, evaluation.best, good)
    return Scorecard(1, (Slip(hand, turn.at, kind, hundredths(made.lost)),))


def game_scorecard(reviews: Iterable[Sequence[Decision]], helped: Sequence[Help] = ()) -> Scorecard:
    """`reviews` has one seat's decisions for each hand."""
    return Scorecard.of_all(
        scorecard(hand, decision.turn, decision.evaluation, helped)
        for hand, decisions in enumerate(reviews)
        for decision in decisions
    )
