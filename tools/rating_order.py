"""Whether simulated learners of five strengths end in the right order after 40 rated questions.

The questions are chosen and the answers rated as on /drills?kind=rated. The `solvers` are five of
the players that the bank's ratings were made from. The `bots` had no part in the scale.

python -m tools.rating_order [--runs N] [--questions N] [--only solvers|bots]
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from euchre_tutor.engine.bots import levels
from euchre_tutor.engine.course.drills.bank.entries import entries
from euchre_tutor.engine.course.drills.bank.picking import Wanted
from euchre_tutor.engine.course.drills.bank.solvers import SOLVERS, Opinions, Solver
from euchre_tutor.engine.course.drills.choosing import aim_for, fresh_position
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.rating import rating_of
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.view import View

Learner = Callable[[str, Random], bool]
"""Do they solve the position with this id?"""

_PACE = 20_000
"""Milliseconds for a question."""


class Attainment(NamedTuple):
    rating: float
    share_right: float


@cache
def _view(position: str) -> View:
    view = entries()[position].view(Rules())
    assert view is not None
    return view


@cache
def _opinions(position: str) -> Opinions:
    return Opinions.of(_view(position))


def _solver(solver: Solver, position: str, rng: Random) -> bool:
    return rng.random() < solver.solves(_opinions(position), entries()[position].answers)


def _bot(level: str, position: str, rng: Random) -> bool:
    return levels.choose(level, _view(position), rng) in entries()[position].answers


@cache
def _expert_solves(position: str) -> bool:
    return _bot("expert", position, Random(position))


def _mix(share: float, level: str, position: str, rng: Random) -> bool:
    """A bot that finds the expert's move for a share of the questions."""
    return _expert_solves(position) if rng.random() < share else _bot(level, position, rng)


LADDERS: dict[str, dict[str, Learner]] = {
    "solvers": {f"solver {it.rating}": partial(_solver, it) for it in SOLVERS[1:-1]},
    "bots": {
        "beginner": partial(_bot, "beginner"),
        "beginner, or expert half the time": partial(_mix, 0.5, "beginner"),
        "club": partial(_bot, "club"),
        "club, or expert half the time": partial(_mix, 0.5, "club"),
        "expert": partial(_mix, 1.0, "club"),
    },
}
"""Weakest first."""


def attainment(learner: Learner, questions: int, rng: Random) -> Attainment:
    progress = Progress()
    for number in range(questions):
        wanted = Wanted(rating=aim_for(progress, Skill.BID))
        entry = fresh_position(progress, wanted, Rules(), rng.getrandbits(32))
        assert entry is not None
        right, at = learner(entry.id, rng), number * _PACE
        tried = changes.tried(progress, entry.id, entry.kind, entry.rating, right=right, at=at)
        progress = progress.merge(tried)
    return Attainment(rating_of(progress.tries).value, mean(it.right for it in progress.tries))


def one_run(ladder: str, questions: int, seed: int) -> list[Attainment]:
    learners = LADDERS[ladder].items()
    return [attainment(it, questions, Random(f"{name} {seed}")) for name, it in learners]


def in_order(run: Sequence[Attainment]) -> bool:
    return all(weaker.rating < stronger.rating for weaker, stronger in pairwise(run))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--questions", type=int, default=40)
    parser.add_argument("--only", choices=LADDERS)
    args = parser.parse_args()
    if args.runs < 2 or args.questions < 1:
        parser.error("at least two runs, of one question or more")
    for ladder in [args.only] if args.only else LADDERS:
        runs = [one_run(ladder, args.questions, seed) for seed in range(args.runs)]
        print(f"{ladder}: all five in order in {sum(map(in_order, runs))} of {args.runs} runs")
        for name, ends in zip(LADDERS[ladder], zip(*runs, strict=True), strict=True):
            ratings, right = zip(*ends, strict=True)
            figures = f"mean {mean(ratings):.0f}, SD {stdev(ratings):.0f}, {mean(right):.0%} right"
            print(f"  {name}: {figures}", flush=True)


if __name__ == "__main__":
    main()
