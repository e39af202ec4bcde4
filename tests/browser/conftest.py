import json
import shutil

import pytest

from tests.browser.learner import LAPTOP, Learner
from tests.browser.snapshot import TAKE_THE_SERVED_SNAPSHOT, serve_a_snapshot
from tests.support import EVERY_TEST
from tools.running import Server
from tools.site_server import SiteServer


def pytest_generate_tests(metafunc):
    """Each test runs on both hosts, unless it is about the server, or the host plays no part."""
    if "server" in metafunc.fixturenames:
        marks = {mark.name for mark in metafunc.definition.iter_markers()}
        spared = "slow_on_the_site" in marks and not EVERY_TEST
        hosts = ["app"] if "served" in marks or spared else ["app", "site"]
        metafunc.parametrize("server", hosts, indirect=True)


@pytest.fixture(scope="session")
def app_server(browser):
    with Server() as started:
        yield started


@pytest.fixture(scope="session")
def site_server(browser, site_root, tmp_path_factory):
    root = shutil.copytree(site_root, tmp_path_factory.mktemp("served"), dirs_exist_ok=True)
    with SiteServer(root) as started:
        serve_a_snapshot(browser, started, root)
        yield started


@pytest.fixture
def server(request):
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture
def arrive(browser, server):
    """A learner in a fresh browser. `stored` is what it holds already; by default, a quick pace.

    A first start of Python and keeping the site for use offline take seconds, so only tests/site
    does them.
    """
    learners = []

    def new_learner(stored=None, at=server, viewport=LAPTOP, **options):
        entries = {"settings": {"version": 1, "pace": "instant"}, **(stored or {})}
        storage = [
            {"name": f"euchre.{key}", "value": text if isinstance(text, str) else json.dumps(text)}
            for key, text in entries.items()
        ]
        context = browser.new_context(
            viewport=viewport,
            storage_state={
                "origins": [{"origin": f"http://127.0.0.1:{at.port}", "localStorage": storage}]
            },
            **{"reduced_motion": "reduce", "service_workers": "block", **options},
        )
        context.add_init_script(TAKE_THE_SERVED_SNAPSHOT)
        learners.append(Learner(context, at.url))
        return learners[-1]

    yield new_learner
    for learner in learners:
        learner.context.close()
    assert [error for learner in learners for error in learner.errors] == []


@pytest.fixture
def learner(arrive):
    return arrive()
