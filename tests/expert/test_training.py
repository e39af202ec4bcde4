import numpy as np
import pytest

from engine.bots.learnt.policy import shipped_arrays, to_arrays
from tools.training import train
from tools.training.__main__ import SHIPPED
from tools.training.learner import Learner


def test_a_network_learns_the_differences_between_moves():
    rng = np.random.default_rng(0)
    learner, words = Learner((32, 16, 2), rng), rng.integers(4, size=(64, 1), dtype=np.uint32)
    either = ((words ^ words >> 1) & 1).astype(np.float32)
    values = np.hstack([either, np.zeros_like(either)]) + rng.random((64, 1), np.float32)
    for step in range(200):
        learner.learn(words, values, np.full_like(values, 0.5), rate=0.02 * (1 - step / 200))
    ratings = learner.layers(words)[-1]
    assert ratings[:, 0] - ratings[:, 1] == pytest.approx(either[:, 0], abs=0.02)


def test_the_same_seed_learns_the_same_weights_in_the_shipped_shapes(monkeypatch):
    monkeypatch.setattr(train, "HANDS_A_ROUND", 16)
    one, again = (to_arrays(*train.train(1, np.random.default_rng(3))) for _ in range(2))
    for name, array in one.items():
        assert np.array_equal(array, again[name])
        assert array.shape == shipped_arrays()[name].shape


def test_the_shipped_weights_are_under_two_megabytes():
    assert SHIPPED.stat().st_size < 2_000_000
