"""A lesson's advice, held against the coach.

The tests overlap on purpose. A move that gives away between `MUST_ACCEPT` and `MAY_ACCEPT` may be
accepted or left out, so every position has a verdict that holds whatever the seed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ...coach.values import Evaluation, Option, evaluate, whereabouts
from ...hand import Hand
from ...text.figures import cost, percent, signed
from ...view import view_of, view_to_act
from ..skills import RULES_COURSE
from .advice import CardFigure, Figure, MoveFigure, Verdict
from .lesson import Lesson

MUST_ACCEPT, MAY_ACCEPT = 0.02, 0.05
"""Points given away. The coach's error is allowed on top of `MAY_ACCEPT`."""
GLANCE, LONG_LOOK = 2.0, 24.0
"""The coach's effort. A glance can pass a clear case; only a long look can fail one."""
AMOUNT_MARGIN, CHANCE_MARGIN = 0.1, 0.05
"""How far a quoted figure may be from the coach's."""


def objections(lesson: Lesson, seed: int = 0) -> Iterator[str]:
    """Each way in which the coach disagrees with a lesson, with the figures to mend it by."""
    backed = {a.digits for a in lesson.advice if isinstance(a, MoveFigure | CardFigure)}
    for advice in lesson.advice:
        if isinstance(advice, Verdict):
            exempt = advice.asked and lesson.course == RULES_COURSE
            cause = None if exempt else _against_verdict(advice, seed)
        elif isinstance(advice, MoveFigure):
            cause = _against_move_figure(advice, seed)
        elif isinstance(advice, CardFigure):
            cause = _against_card_figure(advice, seed)
        elif advice.digits not in backed:
            cause = f"the text quotes {advice.text}, which no 'figures' or 'whereabouts' backs."
        else:
            cause = None
        if cause:
            yield f"{advice.place}: {cause}"


def worksheet(lesson: Lesson, seed: int = 0) -> Iterator[str]:
    """The coach's figures for each position in which a lesson gives advice."""
    for advice in lesson.advice:
        if isinstance(advice, Verdict):
            table = _table(_opinion(advice.hand, seed, LONG_LOOK))
            yield f"{advice.place}: {' '.join(advice.right)}{table}"


@lru_cache(maxsize=64)
def _opinion(hand: Hand, seed: int, effort: float) -> Evaluation:
    return evaluate(view_to_act(hand), seed, effort)


def closer_look(verdict: Verdict, seed: int) -> Evaluation | None:
    """None if a glance bears the verdict out."""
    if all(_is_clear(option, verdict) for option in _opinion(verdict.hand, seed, GLANCE).options):
        return None
    return _opinion(verdict.hand, seed, LONG_LOOK)


def is_poor(option: Option) -> bool:
    return option.lost > MAY_ACCEPT + 2 * option.lost_error


def is_as_good(option: Option) -> bool:
    return option.lost <= MUST_ACCEPT


def _against_verdict(verdict: Verdict, seed: int) -> str | None:
    if (evaluation := closer_look(verdict, seed)) is None:
        return None
    faults = [fault for option in evaluation.options if (fault := _fault(option, verdict))]
    return " ".join(faults) + _table(evaluation) if faults else None


def _is_clear(option: Option, verdict: Verdict) -> bool:
    doubt = 3 * option.lost_error
    if option.action in verdict.right:
        return option.lost + doubt <= MAY_ACCEPT
    return not verdict.asked or option.lost - doubt > MAY_ACCEPT


def _fault(option: Option, verdict: Verdict) -> str | None:
    move = option.action
    if move in verdict.right:
        if is_poor(option):
            return f"{move} is taught, but it gives away {cost(option.lost)} points."
    elif move in verdict.wrong and option.tied:
        return f"{move} is called wrong, but the coach cannot tell it from the best move."
    elif verdict.asked and is_as_good(option):
        return f"{move} is as good as any move, so it must be among the answers."
    return None


def _measures(option: Option) -> dict[str, float]:
    amounts = {"points": option.points, "lost": option.lost, "tricks": option.tricks}
    return {**amounts, "win": option.win, **(option.chances._asdict() if option.chances else {})}


def _against_move_figure(figure: MoveFigure, seed: int) -> str | None:
    evaluation = _opinion(figure.hand, seed, LONG_LOOK)
    value = _measures(evaluation.of(figure.action)).get(figure.measure)
    if value is None:
        return f"{figure.action} makes no trump, so it has no figure for {figure.measure}."
    gap = _gap(figure, value, figure.measure)
    return gap and f"{figure.measure} for {figure.action}: {gap}{_table(evaluation)}"


def _against_card_figure(figure: CardFigure, seed: int) -> str | None:
    places = whereabouts(view_of(figure.hand, figure.you), seed).get(figure.card)
    if places is None:
        return f"whereabouts: the learner has seen where the {figure.card.label} is."
    gap = _gap(figure, places.get(figure.holder, 0.0), "whereabouts")
    return gap and f"whereabouts of the {figure.card.label}: {gap}"


def _gap(figure: Figure, value: float, measure: str) -> str | None:
    if abs(figure.value - value) <= (CHANCE_MARGIN if figure.is_chance else AMOUNT_MARGIN):
        return None
    found = _shown(measure, value)
    return f"the lesson says {figure.text}, but the coach says {found}."


def _shown(measure: str, value: float) -> str:
    if measure == "tricks":
        return f"{value:.1f}"
    if measure == "points":
        return signed(value)
    return cost(value) if measure == "lost" else percent(value)


def _table(evaluation: Evaluation) -> str:
    return "".join(f"\n    {_row(option)}" for option in evaluation.options)


def _row(option: Option) -> str:
    chances = option.chances._asdict() if option.chances else {}
    return (
        f"{option.action:<13} lost {cost(option.lost)} ± {option.lost_error:.2f}"
        f"  points {signed(option.points)}  tricks {option.tricks:.1f}  win {percent(option.win)}"
    ) + "".join(f"  {name} {percent(chance)}" for name, chance in chances.items())
