import numpy as np
import pytest

from euchre_tutor.engine.bots.learnt import bits
from euchre_tutor.engine.bots.learnt.inputs import choices, inputs_of
from euchre_tutor.engine.bots.learnt.policy import STAGES, shipped_arrays, shipped_policy, to_arrays
from tests.expert.test_layout import random_decisions
from tools.training import train
from tools.training.__main__ import SHIPPED
from tools.training.learner import Learner
from tools.training.snapshot import SparseNetwork, kernel


def test_a_network_learns_the_differences_between_moves():
    rng = np.random.default_rng(0)
    learner, words = Learner((32, 16, 2), rng), rng.integers(4, size=(64, 1), dtype=np.uint32)
    either = ((words ^ words >> 1) & 1).astype(np.float32)
    values = np.hstack([either, np.zeros_like(either)]) + rng.random((64, 1), np.float32)
    for step in range(200):
        learner.learn(words, values, np.full_like(values, 0.5), rate=0.02 * (1 - step / 200))
    ratings = learner.outputs(words)
    assert ratings[:, 0] - ratings[:, 1] == pytest.approx(either[:, 0], abs=0.02)


def test_the_same_seed_learns_the_same_weights_in_the_shipped_shapes(monkeypatch):
    monkeypatch.setattr(train, "HANDS_A_LOT", 16)
    runs = (list(train.train(2, np.random.default_rng(3))) for _ in range(2))
    one, again = (to_arrays(run[-1]) for run in runs)
    for name, array in one.items():
        assert np.array_equal(array, again[name])
        assert array.shape == shipped_arrays()[name].shape


def words_and_plain_outputs(stage):
    """Some positions come twice, and all share their last word, as they do in a look-ahead."""
    tables, network = random_decisions(stage), shipped_policy()[stage]
    words = inputs_of(tables, stage, choices(tables, stage)).words
    words = np.vstack([words, words[::3]])
    words[:, -1] = words[0, -1]
    signals = bits.unpacked(words)
    for weights, bias in zip(network.weights, network.biases, strict=True):
        signals = np.maximum(signals, 0) @ weights + bias
    return words, signals


@pytest.mark.parametrize("stage", STAGES)
def test_working_out_what_tables_share_only_once_changes_no_rating(stage):
    words, plain = words_and_plain_outputs(stage)
    assert np.abs(shipped_policy()[stage].outputs(words) - plain).max() < 1e-4


@pytest.mark.parametrize("stage", STAGES)
def test_the_trainers_kernel_rates_as_numpy_does(stage):
    if (library := kernel()) is None:
        pytest.skip("needs a C compiler and AVX-512")
    words, plain = words_and_plain_outputs(stage)
    sparse = SparseNetwork(shipped_policy()[stage], library)
    assert np.abs(sparse.outputs(words) - plain).max() < 1e-4


def test_the_shipped_weights_are_under_two_megabytes():
    assert SHIPPED.stat().st_size < 2_000_000
