import io
import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

from euchre_tutor.cli.main import main

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

NO_OPTIMISING = "--js-flags=--liftoff-only"
"""Optimising Pyodide doubles the cost of a load, and a test is over before that is won back."""


def pytest_configure(config):
    """Browser tests are slow and come together, so one worker would be left with them all."""
    if config.getoption("dist", None) == "load":
        config.option.dist = "worksteal"


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `euchre-tutor` in this process: `command("replay", "-", stdin=text)`."""

    def run(*argv, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        code = main([str(word) for word in argv])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    """A folder to serve, with the static site in a sub-folder."""
    from tests.site.built import built_or_skip

    root = tmp_path_factory.mktemp("site")
    built_or_skip(root)
    return root


@pytest.fixture(scope="session")
def browser():
    from tools.running import chromium, chromium_path

    if chromium_path() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Chromium on PATH: install one, or set CHROMIUM to its program")
    with chromium(NO_OPTIMISING) as started:
        yield started
