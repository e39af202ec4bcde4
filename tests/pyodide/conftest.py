import os

import pytest

from euchre_tutor.cli.site.downloads import NUMPY, Pinned
from euchre_tutor.engine.errors import EuchreError
from tools.under_pyodide import NodePython

HYPOTHESIS = Pinned(
    "Hypothesis for Pyodide",
    "hypothesis-6.177.3-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "be5175826f8251ce0e3313245df72b1f0f3a81142c9cfc40b0eb58c8398a2bbe",
    lambda: [*NUMPY.command()[:-1], "hypothesis==6.177.3"],
)
PURE_PYTHON = ("pytest", "_pytest", "iniconfig", "packaging", "pluggy", "py", "pygments")


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    try:
        python = NodePython(tmp_path_factory.mktemp("pyodide"))
        python.install(HYPOTHESIS)
    except EuchreError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    python.borrow(*PURE_PYTHON, "sortedcontainers")
    return python
