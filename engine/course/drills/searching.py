"""When the bank has nothing: search realistic deals for a position that is worth asking about."""

from bisect import insort
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from ...actions import PASS
from ...bots import club
from ...coach.reasons import rule_behind
from ...coach.values import Evaluation, evaluate
from ...coach.words.reason import MoveChoice
from ...errors import EuchreError
from ...rules import Rules
from ...view import View
from ..skills import Skill
from . import strategy_drills as strategy
from .bank.puzzle import Puzzle
from .bank.solvers import Opinions, rating_of
from .drill import Drill
from .positions import from_south, views_in_a_deal
from .themes import Theme, themes_under
from .theming import exchange_on_offer, has_theme, theme_of

PATIENCE = 100
"""The coach's effort, in moves weighed times cards held, spent on each step of shortfall."""
MOST_EFFORT = 100 * PATIENCE
LOOKS_A_THEME = 25
MOST_THEMES = 100
DEALS_A_THEME = 150
_RATING_STEP = 450
"""So far from the rating that is wanted is one step of shortfall."""


class _Find(NamedTuple):
    shortfall: int
    """How far a clear position is from the one that was wanted."""
    view: View
    evaluation: Evaluation
    theme: Theme
    rating: int


def search(
    kind: Skill | None, theme: Theme | None, rating: int | None, rules: Rules, rng: Random
) -> Drill:
    """Prefer the rating asked for, a beginner's error and a reason in words, for a while."""
    clear: list[_Find] = []
    effort = 0
    for view in _candidates(kind, theme, rules, rng):
        evaluation = evaluate(view, rng.getrandbits(32))
        effort += len(view.moves) * len(view.cards)
        found = theme or theme_of(view, evaluation.best)
        if found and has_theme(view, evaluation.best, found) and strategy.is_clear(evaluation):
            insort(clear, _find(view, evaluation, found, rating), key=lambda it: it.shortfall)
        while clear and clear[0].shortfall * PATIENCE <= effort:
            find = clear.pop(0)
            if drill := strategy.confirmed(find.view, find.evaluation, rng.getrandbits(32)):
                return drill.labelled(Puzzle.of(find.view).id, find.theme, find.rating)
        if effort > MOST_EFFORT:
            break
    asked = theme or kind or "strategy"
    raise EuchreError(f"The coach finds no clear {asked} question under these rules.")


def _find(view: View, evaluation: Evaluation, theme: Theme, wanted: int | None) -> _Find:
    answers = strategy.right_moves(evaluation)
    rating = rating_of(Opinions.of(view), answers)
    anyone_gets_it = strategy.beginners_moves(view) <= answers
    dull = anyone_gets_it and evaluation.best != PASS and not exchange_on_offer(view)
    only_figures = rule_behind(MoveChoice(view, evaluation.best, evaluation)) is None
    steps_off = min(abs(rating - wanted) // _RATING_STEP, 2) if wanted else 0
    return _Find(steps_off + 3 * (dull or only_figures), view, evaluation, theme, rating)


def _candidates(
    kind: Skill | None, wanted: Theme | None, rules: Rules, rng: Random
) -> Iterator[View]:
    """At most one position from each deal. A theme that yields nothing gives way to another.

    Deals are never late in a game, so none is found that hangs on the score.
    """
    themes = [
        it for it in themes_under(rules, kind) if wanted in (None, it) and it is not Theme.THE_SCORE
    ]
    for theme in rng.choices(themes, k=MOST_THEMES) if themes else ():
        skill = kind or rng.choice(theme.about.kinds)
        deals = (views_in_a_deal(skill, rules, rng) for _ in range(DEALS_A_THEME))
        found = (_first_on(theme, views) for views in deals)
        yield from map(from_south, islice(filter(None, found), LOOKS_A_THEME))


def _first_on(theme: Theme, views: list[View]) -> View | None:
    """Judged by a club player's move, which costs nothing to find."""
    instructive = filter(strategy.looks_instructive, views)
    return next(
        (it for it in instructive if has_theme(it, club.choose(it, Random(0)), theme)), None
    )
