"""How hands end when the policy plays all four seats: the ground for chances of winning a game."""

import numpy as np

from euchre_tutor.engine.bots.learnt.bits import Floats, Ints
from euchre_tutor.engine.bots.learnt.inputs import FAR
from euchre_tutor.engine.bots.learnt.policy import Arrays, Policy, played_out
from euchre_tutor.engine.bots.learnt.stakes import MOST, NEAR, RESULTS
from euchre_tutor.engine.bots.learnt.tables import MIXES, points
from tools.training.selfplay import dealt


def count_results(policy: Policy, hands: int, rng: np.random.Generator) -> Arrays:
    """Play so many hands under each mix of rules, and as many at each score near the game's end."""

    def shares(mix: Ints, dealers_need: int, others_need: int) -> Floats:
        needs = np.tile([[others_need], [dealers_need]], hands)
        results = points(played_out(policy, dealt(mix, needs, rng)))
        return np.bincount(results + MOST, minlength=len(RESULTS)) / hands

    by_mix = np.array([shares(np.full(hands, mix), FAR, FAR) for mix in range(MIXES)])
    needs = (*range(1, NEAR), FAR)
    every_mix = np.arange(hands) % MIXES
    by_score = np.array([[shares(every_mix, ours, theirs) for theirs in needs] for ours in needs])
    trifle = 10 / hands  # keeps a rare result from tilting wildly
    tilt = (by_score + trifle) / (by_score[-1, -1] + trifle)
    return {"results.by_mix": by_mix.astype(np.float32), "results.tilt": tilt.astype(np.float32)}
