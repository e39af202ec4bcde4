"""Rounds of self-play, each followed by a few steps of learning."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.bots.learnt import bits, stakes
from engine.bots.learnt.bits import Floats
from engine.bots.learnt.policy import Policy, leanings
from engine.bots.learnt.sight import WORDS
from engine.bots.learnt.stakes import MOST, NEAR, RESULTS
from engine.bots.learnt.tables import Stage, Tables, points
from tools.training.learner import Learner
from tools.training.selfplay import Examples, practice_tables, self_play

HANDS_A_ROUND = 2048
RATE = 3e-3
TRICK_WORTH = 0.01
"""A trifle for each trick keeps the play sensible once the points are settled."""


class Course(NamedTuple):
    """How one stage's network is taught."""

    hidden: tuple[int, ...]
    steps: int
    """Each round's examples are shared out among this many steps."""
    temperature: float
    """How far, in points, self-play strays from the favourite move by the end of training."""
    focus: float
    """Moves rated more than about this far below the favourite get little attention."""


COURSES = {
    Stage.BID: Course((192, 128, 64), steps=5, temperature=0.08, focus=0.3),
    Stage.DISCARD: Course((96, 64), steps=1, temperature=0.02, focus=0.1),
    Stage.PLAY: Course((256, 128, 64), steps=10, temperature=0.02, focus=0.06),
}


def worth(chances: Floats, tables: Tables) -> Floats:
    """What finished hands did for the dealer's side's chance of winning, scaled to points."""
    after = stakes.after_hand(chances, tables.needs[1], tables.needs[0])
    gain = after[np.arange(tables.size), points(tables) + MOST] - after[:, MOST]
    tricks = (tables.tricks[1] - tables.tricks[0]) / 2
    return np.asarray(gain / stakes.point_worth(after) + TRICK_WORTH * tricks)


def teach(
    learner: Learner, examples: Examples, course: Course, rate: float, rng: np.random.Generator
) -> None:
    attention = leanings(examples.ratings, course.focus, whim=0.12).astype(np.float32)
    for lot in np.array_split(rng.permutation(len(attention)), course.steps):
        learner.learn(examples.words[lot], examples.values[lot], attention[lot], rate)


def train(rounds: int, rng: np.random.Generator) -> Iterator[Policy]:
    """The policy after each round. The rate of learning falls to nothing by the last."""
    learners = {
        stage: Learner((bits.WIDTH * WORDS[stage], *course.hidden, bits.WIDTH), rng)
        for stage, course in COURSES.items()
    }
    results = np.ones(len(RESULTS))
    for done in range(rounds):
        to_go = 1 - done / rounds
        odds = np.broadcast_to(results / results.sum(), (NEAR, NEAR, len(RESULTS)))
        examples, finished = self_play(
            learners,
            practice_tables(HANDS_A_ROUND, rng),
            partial(worth, stakes.winning_chances(odds)),
            {stage: course.temperature * (1 + 2 * to_go) for stage, course in COURSES.items()},
            rng,
        )
        results = 0.95 * results + np.bincount(points(finished) + MOST, minlength=len(RESULTS))
        rate = RATE * min(to_go, (done + 1) / 10)
        for stage, course in COURSES.items():
            teach(learners[stage], examples[stage], course, rate, rng)
        yield learners
