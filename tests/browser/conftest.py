import json

import pytest

from tests.browser.learner import LAPTOP, Learner
from tools.running import Server


@pytest.fixture(scope="session")
def server(browser):
    with Server() as started:
        yield started


@pytest.fixture
def arrive(browser, server):
    """A learner in a fresh browser. `stored` is what it holds already; by default, a quick pace."""
    learners = []

    def new_learner(stored=None, at=server, viewport=LAPTOP, **options):
        entries = {"settings": {"version": 1, "pace": "instant"}, **(stored or {})}
        storage = [
            {"name": f"euchre.{key}", "value": text if isinstance(text, str) else json.dumps(text)}
            for key, text in entries.items()
        ]
        context = browser.new_context(
            viewport=viewport,
            storage_state={"origins": [{"origin": at.url, "localStorage": storage}]},
            **{"reduced_motion": "reduce", **options},
        )
        learners.append(Learner(context, at.url))
        return learners[-1]

    yield new_learner
    for learner in learners:
        learner.context.close()
    assert [error for learner in learners for error in learner.errors] == []


@pytest.fixture
def learner(arrive):
    return arrive()
