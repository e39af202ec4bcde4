"""One batch of the search: a few positions of every theme. It follows from its seed and number."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.course.drills.bank.differences import rules_differ
from euchre_tutor.engine.course.drills.bank.entries import TABLES
from euchre_tutor.engine.course.drills.bank.figures import Figures
from euchre_tutor.engine.course.drills.bank.puzzle import Puzzle
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.position import Phase
from tools.drill_bank.candidates import Candidate, DealCounts, Proposal, candidates, proposal
from tools.drill_bank.checking import Gap, carried_over, checked
from tools.drill_bank.habits import habits
from tools.drill_bank.quotas import QUOTAS, TOP_UPS, sort_of

HOMES = ("tutorial", "british", "tutorial", "north-american", "tutorial", "stick-the-dealer")
"""The tables at which batches are dealt, in turn."""
_USUAL = DealCounts(4500, 2000, (2, 2, 4, 5, 5, 7, 7, 7) * 450, 4)
_FOR_A_TOP_UP = DealCounts(4500, 12000, (7,) * 1200, 8)
_HARD, _MIDDLING = 0.5, 0.7
"""How often a position is sought that fools `club`, and failing that, one that fools `beginner`."""
_HARD_TRIES, _TRIES = 3, 3
_LOOKS = 6
"""Of so many positions that would do, the one with the widest gap is checked first."""
_WIDE_ENOUGH = 0.55
_USUAL_NOISE = 0.06


class Find(NamedTuple):
    puzzle: Puzzle
    theme: Theme
    answers: tuple[Action, ...]
    figures: dict[str, Figures | None]
    """By table, its own first. None where it fails."""


def batch(seed: int, number: int) -> list[Find]:
    rng, home = Random(f"{seed} {number}"), HOMES[number % len(HOMES)]
    sorts: dict[tuple[Theme, str], list[Candidate]] = defaultdict(list)
    for one in candidates(TABLES[home], _USUAL, rng):
        sorts[one.theme, sort_of(one.view, one.best, one.theme)].append(one)
    return [
        find
        for theme, quotas in QUOTAS.items()
        for sort, quota in quotas.items()
        for find in _finds(sorts[theme, sort], quota, home, Random(rng.getrandbits(64)))
    ]


def top_up(seed: int, number: int) -> list[Find]:
    """A batch for the themes, and the answers, that the others find too seldom."""
    rng, home = Random(f"top-up {seed} {number}"), HOMES[number % len(HOMES)]
    found = [*candidates(TABLES[home], _FOR_A_TOP_UP, rng)]
    finds: list[Find] = []
    for theme, (quota, habit) in TOP_UPS.items():
        pool = [
            one
            for one in found
            if one.theme is theme and (habit is None or habits(one.view)[habit] != one.best)
        ]
        finds += _finds(pool, quota, home, Random(rng.getrandbits(64)))
    return finds


def _finds(pool: list[Candidate], quota: float, home: str, rng: Random) -> Iterator[Find]:
    for _ in range(int(quota + rng.random())):
        checks = (_checked(one, home, rng.getrandbits(32)) for one in _tries(pool, rng))
        yield from islice(filter(None, checks), 1)


def _tries(pool: list[Candidate], rng: Random) -> Iterator[Proposal]:
    """Each is taken out of the pool."""
    wishes: list[Callable[[Candidate], bool]] = []
    if rng.random() < _HARD:
        wishes += [lambda one: one.fools_club] * _HARD_TRIES
    if rng.random() < _MIDDLING:
        wishes += [lambda one: not one.fools_club and one.fools_beginner]
    wishes += [lambda one: not one.fools_club] * _TRIES + [lambda one: True]
    for wish in wishes:
        while fitting := [*islice(filter(wish, pool), _LOOKS)]:
            chosen = max(fitting, key=lambda one: min(one.gap, _WIDE_ENOUGH))
            pool.remove(chosen)
            if proposed := proposal(chosen):
                yield proposed
                break


def _checked(proposed: Proposal, home: str, seed: int) -> Find | None:
    """At its own table, and then at each other with the same pack whose rules bear on it."""
    puzzle, own, theme, answers, behind = proposed
    guess = {move: Gap(points, _USUAL_NOISE, 1.0) for move, points in behind.items()}
    if not (known := checked(own, answers, theme, guess, seed)):
        return None
    figures: dict[str, Figures | None] = {home: known.figures}
    for table, rules in TABLES.items():
        view = puzzle.view(rules) if rules.benny == own.rules.benny else None
        if view is None or not all(rules_differ(view, TABLES[done]) for done in figures):
            continue
        if (
            view.phase is not Phase.ROUND_TWO
            or rules.stick_the_dealer == own.rules.stick_the_dealer
        ):
            figures[table] = carried_over(view, answers, theme, known, seed)
        elif theme is not Theme.STUCK_DEALER and view.moves == own.moves:
            again = checked(view, answers, theme, guess, seed)
            figures[table] = again and again.figures
    return Find(puzzle, theme, answers, figures)
