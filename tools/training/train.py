"""Rounds of self-play, each followed by a few steps of learning."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from euchre_tutor.engine.bots.learnt import bits, stakes
from euchre_tutor.engine.bots.learnt.bits import Floats, Ints
from euchre_tutor.engine.bots.learnt.inputs import WORDS
from euchre_tutor.engine.bots.learnt.policy import Policy, leanings
from euchre_tutor.engine.bots.learnt.stakes import MOST, NEAR, RESULTS
from euchre_tutor.engine.bots.learnt.tables import Stage, Tables, points
from tools.training.learner import Learner
from tools.training.selfplay import Examples, gathered, practice_tables, self_play
from tools.training.snapshot import snapshot

LOTS, HANDS_A_LOT = 3, 2048
"""A round is played in so many lots. Learning from it takes about as long as playing one."""
RATE = 3e-3
TRICK_WORTH = 0.01
"""A trifle for each trick keeps the play sensible once the points are settled."""


class Regimen(NamedTuple):
    """How one stage's network is taught."""

    hidden: tuple[int, ...]
    steps: int
    """Each round's examples are shared out among this many steps."""
    temperature: float
    """How far, in points, self-play strays from the favourite move by the end of training."""
    focus: float
    """Moves rated more than about this far below the favourite get little attention."""


REGIMENS = {
    Stage.BID: Regimen((192, 128, 64), steps=6, temperature=0.08, focus=0.3),
    Stage.DISCARD: Regimen((96, 64), steps=1, temperature=0.02, focus=0.1),
    Stage.PLAY: Regimen((320, 160, 96), steps=12, temperature=0.02, focus=0.06),
}


class Lot(NamedTuple):
    examples: dict[Stage, Examples]
    results: Ints
    """How many of its hands ended in each of `RESULTS`."""


def worth(chances: Floats, tables: Tables) -> Floats:
    """What finished hands did for the dealer's side's chance of winning, scaled to points."""
    after = stakes.after_hand(chances, tables.needs[1], tables.needs[0])
    gain = after[np.arange(tables.size), points(tables) + MOST] - after[:, MOST]
    tricks = (tables.tricks[1] - tables.tricks[0]) / 2
    return np.asarray(gain / stakes.point_worth(after) + TRICK_WORTH * tricks)


def teach(
    learner: Learner, examples: Examples, regimen: Regimen, rate: float, rng: np.random.Generator
) -> None:
    attention = leanings(examples.ratings, regimen.focus, whim=0.12).astype(np.float32)
    compared = np.flatnonzero(np.isfinite(examples.ratings).sum(axis=1) > 1)
    for lot in np.array_split(rng.permutation(compared), regimen.steps):
        learner.learn(examples.words[lot], examples.values[lot], attention[lot], rate)


def train(rounds: int, rng: np.random.Generator) -> Iterator[Policy]:
    """The policy after each round. The rate of learning falls to nothing by the last.

    To keep two cores busy, each round is played while the one before is still being learnt from.
    Each task has its own dice and its own copy of the policy, so their timing changes nothing.
    """
    learners = {
        stage: Learner((bits.WIDTH * WORDS[stage], *regimen.hidden, bits.WIDTH), rng)
        for stage, regimen in REGIMENS.items()
    }
    results = np.ones(len(RESULTS))

    def learn(lots: list[Lot], rate: float) -> None:
        for stage, regimen in REGIMENS.items():
            examples = gathered([lot.examples[stage] for lot in lots])
            teach(learners[stage], examples, regimen, rate, rng)

    with ThreadPoolExecutor(2) as pool:
        lots = list(pool.map(partial(_play, snapshot(learners), results, 1), rng.spawn(LOTS)))
        for done in range(rounds):
            to_go = 1 - done / rounds
            results = 0.9 * results + sum(lot.results for lot in lots)
            play, dice = partial(_play, snapshot(learners), results, to_go), rng.spawn(LOTS)
            learning = pool.submit(learn, lots, RATE * min(to_go, (done + 1) / 10))
            lots = list(pool.map(play, dice))
            learning.result()
            yield learners


def _play(policy: Policy, results: Floats, to_go: float, rng: np.random.Generator) -> Lot:
    """`results` counts how recent hands have ended, which says what each score is worth."""
    odds = np.broadcast_to(results / results.sum(), (NEAR, NEAR, len(RESULTS)))
    examples, finished = self_play(
        policy,
        practice_tables(HANDS_A_LOT, rng),
        partial(worth, stakes.winning_chances(odds)),
        {stage: regimen.temperature * (1 + 2 * to_go) for stage, regimen in REGIMENS.items()},
        rng,
    )
    return Lot(examples, np.bincount(points(finished) + MOST, minlength=len(RESULTS)))
