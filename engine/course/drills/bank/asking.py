"""From a position in the bank to a question, in other suits and seats."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ....actions import Action
from ....coach.values import Evaluation, evaluate
from ....rules import Rules
from ....seats import NIL, SEATS, Seat
from ....view import View, view_of
from ...disguise import Disguise
from ..drill import Drill
from ..strategy_drills import drill_for, has_answers, is_wrong
from ..themes import Theme
from .entries import BankEntry
from .figures import Figures, unpack_figures
from .puzzle import SYMMETRIES


def ask(
    entry: BankEntry,
    rules: Rules,
    seed: int,
    you: Seat | None = None,
    suits: Disguise | None = None,
) -> Drill | None:
    """None if it does not hold under these rules. By default the seed chooses seat and suits."""
    rng, view = Random(f"ask {seed}"), entry.view(rules)
    if view is None:
        return None
    suits, seat = suits or rng.choice(SYMMETRIES), you or rng.choice(SEATS)
    stored = entry.figures_for(view)
    if stored is None:
        figures = checked_again(view, entry.answers, entry.theme, rng.getrandbits(32))
    else:
        figures = unpack_figures(stored, entry.answers) if stored else None
    if figures is None:
        return None
    disguise = replace(suits, turn=Seat.S.clockwise().index(seat))
    evaluation = _disguised(figures.evaluation, disguise)
    drill = drill_for(
        view_of(disguise.hand(view), seat),
        evaluation,
        [option.action for option in evaluation.options if not is_wrong(option)],
        figures.early and disguise.action(figures.early),
    )
    return drill.labelled(entry.id, entry.theme, entry.rating)


def checked_again(
    view: View, answers: Sequence[Action], theme: Theme, seed: int, effort: float = 1.0
) -> Figures | None:
    """The figures of a fresh look among people, if it finds the same moves right and wrong."""
    evaluation = evaluate(view, seed, effort)
    if not has_answers(evaluation, answers):
        return None
    if theme is not Theme.THE_SCORE:
        return Figures(evaluation)
    early = evaluate(at_the_start(view), seed, effort)
    hangs_on_it = all(is_wrong(early.of(move)) for move in answers)
    return Figures(evaluation, early.best) if hangs_on_it else None


def at_the_start(view: View) -> View:
    return replace(view, score=NIL)


def _disguised(evaluation: Evaluation, disguise: Disguise) -> Evaluation:
    options = (replace(it, action=disguise.action(it.action)) for it in evaluation.options)
    return Evaluation(disguise.action(evaluation.best), tuple(options))
