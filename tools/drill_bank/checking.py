"""Does an answer hold, whoever sits at the table?"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.bots.learnt.lookahead import look_ahead
from euchre_tutor.engine.bots.learnt.replay import Replay, replay
from euchre_tutor.engine.bots.learnt.styled import Styled
from euchre_tutor.engine.bots.styles import Players, Style
from euchre_tutor.engine.coach.reasons import rule_behind
from euchre_tutor.engine.coach.values import Evaluation
from euchre_tutor.engine.coach.words.reason import MoveChoice
from euchre_tutor.engine.course.drills.bank.asking import checked_again
from euchre_tutor.engine.course.drills.bank.figures import Figures
from euchre_tutor.engine.course.drills.strategy_drills import CLEARLY_WRONG
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.view import View

_STYLES = (Style.BEGINNER, Style.CLUB, Style.PEOPLE, Style.BOLD, Style.TIMID, Style.EXPERT)
"""The cheapest, which also disagree most often, come first."""
_DEALS_FOR_A_BID, _DEALS_FOR_A_CARD = 800, 500
"""As in a hint. Effort is counted in hints."""
_LEAST_EFFORT, _MOST_EFFORT = 0.25, 2.0
_EFFORT_TO_CARRY = 0.5
_STILL_LOSES = 1.7
"""In standard errors of a hint: how far behind a wrong move must be, for any hint to agree."""
_STILL_TIES = 0.06
"""In points: what a right move may lose in a hint on any other deals."""
_CAUTION = 1.3
"""Standard errors that are taken off a gap, since positions are picked for their gaps."""
_HOPELESS = 1.0
"""A move that loses so many points among people is not tried at other tables."""


class Gap(NamedTuple):
    """How far a move is behind the first answer."""

    points: float
    noise: float
    """The standard error in one hint."""
    effort: float

    @property
    def error(self) -> float:
        return self.noise / sqrt(self.effort)

    @property
    def spare(self) -> float:
        """How much further behind it is than a wrong move has to be."""
        return self.points - max(CLEARLY_WRONG, _STILL_LOSES * self.noise)

    @property
    def ties(self) -> bool:
        return abs(self.points) + 1.5 * self.noise <= _STILL_TIES

    def pooled(self, other: Gap) -> Gap:
        effort = self.effort + other.effort
        points = (self.points * self.effort + other.points * other.effort) / effort
        variance = (self.noise**2 * self.effort + other.noise**2 * other.effort) / effort
        return Gap(points, sqrt(variance), effort)


Gaps = dict[Action, Gap]


class Upheld(NamedTuple):
    figures: Figures
    """Among people."""
    gaps: dict[Style, Gaps]


def gaps_in(evaluation: Evaluation) -> Gaps:
    return {o.action: Gap(o.lost, o.lost_error, 1.0) for o in evaluation.options}


def checked(
    view: View, answers: Sequence[Action], theme: Theme, guess: Gaps, seed: int
) -> Upheld | None:
    """None unless, in every style, the answers tie and every other move clearly loses.

    The coach must also have a reason in words. `guess` is from an earlier look, and decides only
    how much effort to begin with.
    """
    trial, figures = _Trial(view, replay(view), answers, guess, Random(seed)), None
    gaps: dict[Style, Gaps] = {}
    for style in _STYLES:
        if style is not Style.PEOPLE:
            first = trial.look(style, trial.first_effort)
        elif figures := _explained(view, answers, theme, seed):
            first = gaps_in(figures.evaluation)
        else:
            return None
        if not (found := trial.settled(style, first)):
            return None
        gaps[style] = found
    return figures and Upheld(figures, gaps)


def carried_over(
    view: View, answers: Sequence[Action], theme: Theme, known: Upheld, seed: int
) -> Figures | None:
    """Under rules that differ a little, look only among people.

    Whatever a gap loses there, it is taken to lose in every style.
    """
    if not (figures := _explained(view, answers, theme, seed, _EFFORT_TO_CARRY)):
        return None
    before, now = known.figures.evaluation, figures.evaluation
    holds = (
        gap.points + now.of(move).lost - before.of(move).lost >= CLEARLY_WRONG + gap.error
        for gaps in known.gaps.values()
        for move, gap in gaps.items()
        if move not in answers
    )
    return figures if all(holds) else None


def _explained(
    view: View, answers: Sequence[Action], theme: Theme, seed: int, effort: float = 1.0
) -> Figures | None:
    if not (figures := checked_again(view, answers, theme, seed, effort)):
        return None
    best = MoveChoice(view, figures.evaluation.best, figures.evaluation)
    return figures if rule_behind(best) else None


class _Trial(NamedTuple):
    view: View
    past: Replay
    answers: Sequence[Action]
    guess: Gaps
    rng: Random

    @property
    def first_effort(self) -> float:
        """Enough to settle it with room to spare, if the guess is right."""
        wrong = (gap for move, gap in self.guess.items() if move not in self.answers)
        needed = max((2.5 * gap.noise / max(gap.spare, 0.01)) ** 2 for gap in wrong)
        return min(max(needed, _LEAST_EFFORT), _MOST_EFFORT / 3)

    def look(self, style: Style, effort: float, among: Sequence[Action] = ()) -> Gaps:
        view, guess = self.view, self.guess
        near = (m for m in view.moves if m not in guess or guess[m].points < _HOPELESS)
        runner_up = min(guess.keys() - self.answers, key=lambda move: (guess[move], move))
        asked = {self.answers[0], *(among or (*near, runner_up))}
        moves = [move for move in view.moves if move in asked]
        deals = round(effort * (_DEALS_FOR_A_CARD if moves[0].card else _DEALS_FOR_A_BID))
        company = Styled.around(view, Players.all(style))
        rng = np.random.default_rng(self.rng.getrandbits(64))
        outlook = look_ahead(company, view, self.past, moves, deals, rng)
        behind, errors = outlook.behind(moves.index(self.answers[0]))
        return {
            move: Gap(float(points), float(error) * sqrt(effort), effort)
            for move, points, error in zip(moves, behind, errors, strict=True)
        }

    def settled(self, style: Style, gaps: Gaps) -> Gaps | None:
        """Look again at the moves that are in doubt, until none is or one fails."""
        while all(gaps[move].ties for move in self.answers):
            wrong = {move: gap for move, gap in gaps.items() if move not in self.answers}
            doubtful = {m: gap for m, gap in wrong.items() if gap.spare < _CAUTION * gap.error}
            if not doubtful:
                return gaps
            if any(g.spare < -g.error / 2 or g.effort >= _MOST_EFFORT for g in doubtful.values()):
                break
            more = self.look(style, _MOST_EFFORT / 2, [*doubtful])
            gaps = gaps | {move: gap.pooled(more[move]) for move, gap in doubtful.items()}
        return None
