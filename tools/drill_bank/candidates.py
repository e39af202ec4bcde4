"""Positions that may be worth a long check. The policy screens them, with no play-outs."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from euchre_tutor.engine.actions import ALONE, PASS, Action
from euchre_tutor.engine.bots.club_bidding import count
from euchre_tutor.engine.bots.learnt.choice import ratings_of
from euchre_tutor.engine.bots.learnt.replay import replay
from euchre_tutor.engine.bots.learnt.tables import Stage
from euchre_tutor.engine.course.drills.bank.puzzle import Puzzle
from euchre_tutor.engine.course.drills.strategy_drills import beginners_moves
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.drills.theming import theme_of
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.view import View
from tools.drill_bank.scanning import SAME, Dealt, Scan

_OF_A_SORT = {Stage.BID: 24, Stage.DISCARD: 20, Stage.PLAY: 36}
_TEMPTING = {Phase.ROUND_ONE: 15, Phase.ROUND_TWO: 10}
"""What a club player must count in some suit for a pass to be a question at all."""


class DealCounts(NamedTuple):
    """How many deals of each sort a batch begins with."""

    early: int
    late: int
    turns_asked: tuple[int, ...]
    """Experts seldom let the bidding get so far, so in these deals they are made to."""
    of_a_late_sort: int
    """The most bids that are kept, of those that hang on the score and are much alike."""


class Candidate(NamedTuple):
    view: View
    theme: Theme
    best: Action
    gap: float
    """To the nearest wrong move, in points, by the policy."""
    fools_club: bool

    @property
    def fools_beginner(self) -> bool:
        return self.best not in beginners_moves(self.view)


class Proposal(NamedTuple):
    """A candidate as the bank would give it back."""

    puzzle: Puzzle
    view: View
    theme: Theme
    answers: tuple[Action, ...]
    behind: dict[Action, float]


def candidates(rules: Rules, dealing: DealCounts, rng: Random) -> Iterator[Candidate]:
    early, late, turns_asked, of_a_late_sort = dealing
    deals = [Dealt.random(rules, rng, number >= early) for number in range(early + late)]
    deals += [Dealt.random(rules, rng, False)._replace(asked=turn) for turn in turns_asked]
    scan = Scan(rules, deals)
    seen: Counter[tuple[int, ...]] = Counter()
    for one in rng.sample(scan.sightings, len(scan.sightings)):
        seen[one.sort] += 1
        most = of_a_late_sort if one.is_for_the_score else _OF_A_SORT[Stage(one.sort[0])]
        if seen[one.sort] > most:
            continue
        view, best = scan.position(one)
        theme = Theme.THE_SCORE if one.is_for_the_score else theme_of(view, best)
        if theme and ALONE not in view.actions and (best != PASS or _tempts(view)):
            yield Candidate(view, theme, best, one.gap, one.fools_club)


def proposal(candidate: Candidate) -> Proposal | None:
    """None if a guess would be right more often than not."""
    puzzle = Puzzle.of(candidate.view)
    view = puzzle.view(candidate.view.rules)
    assert view is not None
    behind = {move: -rating for move, rating in ratings_of(view, replay(view).table).items()}
    answers = tuple(sorted((it for it in behind if behind[it] <= SAME), key=behind.__getitem__))
    return (
        Proposal(puzzle, view, candidate.theme, answers, behind)
        if 2 * len(answers) <= len(behind)
        else None
    )


def _tempts(view: View) -> bool:
    suits = {move.suit or view.upcard.suit for move in view.moves if move != PASS}
    return any(count(view, suit) >= _TEMPTING[view.phase] for suit in suits if suit)
