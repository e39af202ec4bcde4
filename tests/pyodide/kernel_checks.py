"""Tests that run only under Pyodide."""

import numpy as np
import pytest

from euchre_tutor.engine.bots.learnt import kernel
from euchre_tutor.engine.bots.learnt.inputs import WORDS
from euchre_tutor.engine.bots.learnt.policy import STAGES, KernelNetwork, Network, shipped_policy


def sparse_words(stage, rows):
    draws = np.random.default_rng(0).integers(2**32, size=(3, rows, WORDS[stage]), dtype=np.uint32)
    return np.bitwise_and.reduce(draws)


@pytest.mark.parametrize("stage", STAGES)
def test_the_shipped_networks_run_in_the_kernel_and_agree_with_numpy(stage):
    network, words = shipped_policy()[stage], sparse_words(stage, 2100)
    words[0], words[1], words[-50:] = 0, 2**32 - 1, words[2:52]
    assert type(network) is KernelNetwork
    wanted = Network(network.weights, network.biases).outputs(words)
    assert np.allclose(network.outputs(words), wanted, rtol=1e-4, atol=1e-4)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    network, words = shipped_policy()[STAGES[0]], sparse_words(STAGES[0], 10_000)
    assert np.array_equal(network.outputs(words), network.outputs(words[::-1])[::-1])


@pytest.mark.parametrize("sizes", [(32, 24, 32), (32, 1024, 32), (48, 32), (32, 64)])
def test_a_network_of_a_shape_that_the_kernel_cannot_run_is_refused(sizes):
    weights = [np.zeros(sizes[at : at + 2], np.float32) for at in range(len(sizes) - 1)]
    with pytest.raises(ValueError, match="cannot run layers"):
        kernel.Kernel(weights, [layer[:1] for layer in weights])


def test_weights_whose_sum_would_overflow_are_refused():
    weights = np.full((32, 32), 4, np.float32)
    with pytest.raises(ValueError, match="too large"):
        kernel.Kernel([weights], [weights[:1]])


def test_a_browser_that_rejects_the_kernel_gets_numpy(monkeypatch):
    unknown_version = kernel._code().slice().fill(9, 4, 5)
    monkeypatch.setattr(kernel, "_code", lambda: unknown_version)
    assert {type(network) for network in shipped_policy.__wrapped__().values()} == {Network}
