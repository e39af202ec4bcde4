"""Drills on strategy: the coach says which moves are right, and why."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from random import Random

from ...actions import PASS, Action, Kind
from ...bots import beginner, club
from ...cards import suit_of
from ...coach.reasons import fault_of, reason_for
from ...coach.topics import topic_of
from ...coach.values import Evaluation, Option, evaluate
from ...position import Phase
from ...text.actions import doing
from ...text.prose import sentences
from ...text.seats import with_cast
from ...view import View
from ..house_rules import elsewhere
from ..lessons.lesson import Step
from ..question import Form, Question
from ..skills import Difficulty, skill_of
from .drill import Drill
from .prompts import prompt_for
from .replies import LazyReplies
from .theming import exchange_on_offer

NEAR_TIE = 0.05
"""A move that gives away less than this many points is as good as the best."""
CLEARLY_WRONG = 0.10
STANDARD_ERRORS = 2.5
"""How far a wrong move must be behind the best, for the gap not to be the coach's noise."""
EASY_GAP, MEDIUM_GAP = 0.32, 0.18
DISCARD_SCALE = 1.4
"""Little ever hangs on a discard, so a gap there is as plain as a wider one elsewhere."""


def is_right(option: Option) -> bool:
    return option.tied or option.lost < NEAR_TIE


def is_wrong(option: Option) -> bool:
    return not is_right(option) and option.lost >= max(
        CLEARLY_WRONG, STANDARD_ERRORS * option.lost_error
    )


def right_moves(evaluation: Evaluation) -> frozenset[Action]:
    return frozenset(option.action for option in evaluation.options if is_right(option))


def is_clear(evaluation: Evaluation) -> bool:
    """Is every move plainly right or plainly wrong, and a guess at least as likely to be wrong?"""
    options = evaluation.options
    decided = all((is_right(o) and o.lost < CLEARLY_WRONG) or is_wrong(o) for o in options)
    return decided and 2 * len(right_moves(evaluation)) <= len(options)


def has_answers(evaluation: Evaluation, answers: Collection[Action]) -> bool:
    return is_clear(evaluation) and right_moves(evaluation) == set(answers)


def difficulty_of(view: View, evaluation: Evaluation) -> Difficulty:
    """The nearer the best of the wrong moves comes, the harder the question."""
    gap = min((option.lost for option in evaluation.options if is_wrong(option)), default=0.0)
    gap *= DISCARD_SCALE if view.phase is Phase.DISCARD else 1
    return Difficulty(1 + (gap < EASY_GAP) + (gap < MEDIUM_GAP))


def beginners_moves(view: View) -> frozenset[Action]:
    """What a beginner might do here. Its errors come only now and then, so ask more than once."""
    return frozenset(beginner.choose(view, Random(attempt)) for attempt in range(4))


def looks_instructive(view: View) -> bool:
    """A cheap guess, made before the coach is asked: would a beginner go wrong here?"""
    if len(view.moves) < 2 or view.phase in (Phase.FARMER, Phase.BLIND_CALL):
        return False
    if exchange_on_offer(view):
        return True
    sound = club.choose(view, Random(0))
    return beginners_moves(view) != {sound} or (sound == PASS and _tempts_a_call(view))


def _tempts_a_call(view: View) -> bool:
    """Beginners call too little, so without these the right bid would never be a pass."""
    calls = (move for move in view.moves if move.kind in (Kind.ORDER, Kind.CALL))
    suits = {move.suit or view.upcard.suit for move in calls}
    holdings = (
        [card for card in view.cards if suit_of(card, suit) is suit] for suit in suits if suit
    )
    return any(len(trumps) + any(card.rank == "J" for card in trumps) >= 3 for trumps in holdings)


def confirmed(view: View, first: Evaluation, seed: int) -> Drill | None:
    """The drill for a clear position, if a second look, at other deals, agrees with the first."""
    second = evaluate(view, seed)
    if not has_answers(second, right_moves(first)):
        return None
    return drill_for(view, second, [option.action for option in second.options if is_right(option)])


def asked_again(view: View, seed: int) -> Drill:
    """The drill for a position that must be asked, clear or not. Any doubtful move is accepted."""
    evaluation = evaluate(view, seed)
    return drill_for(view, evaluation, [o.action for o in evaluation.options if not is_wrong(o)])


def drill_for(
    view: View, evaluation: Evaluation, answers: Sequence[Action], early: Action | None = None
) -> Drill:
    """`early` is the best bid at the start of a game, where the score makes it another."""
    best = evaluation.best
    contrast = f"At the start of a game, {doing(view, early)} would be right." if early else ""
    question = Question(
        form=Form.MOVE,
        prompt=prompt_for(view),
        answers=tuple(answers),
        right=sentences(_reason(view, evaluation, best), contrast),
        also=LazyReplies((it for it in answers if it != best), partial(_reason, view, evaluation)),
        wrong=LazyReplies(
            (it for it in view.moves if it not in answers), partial(_fault, view, evaluation)
        ),
    )
    step = Step(question=question, hand=view, you=view.seat)
    return Drill.of(skill_of(view), step, difficulty_of(view, evaluation), topic_of(view, best))


def _reason(view: View, evaluation: Evaluation, move: Action) -> str:
    return with_cast(reason_for(view, move, evaluation))


def _fault(view: View, evaluation: Evaluation, move: Action) -> str:
    return sentences(elsewhere(view, move), with_cast(fault_of(view, move, evaluation)))
