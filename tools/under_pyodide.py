"""This checkout under Pyodide in Node, with the NumPy that the site ships."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from euchre_tutor.cli.site.downloads import NUMPY, Pinned, fetched, program, unpack_pyodide

_ROOT = Path(__file__).resolve().parent.parent


class NodePython:
    """All that it writes, bytecode included, goes into `folder`."""

    def __init__(self, folder: Path) -> None:
        self._node = program("node", "to run Pyodide")
        self._folder, self._runtime = folder, unpack_pyodide(folder)
        self.packages = folder / "packages"
        self.install(NUMPY)
        self.borrow("yaml")

    def install(self, wheel: Pinned) -> None:
        with ZipFile(fetched(wheel)) as archive:
            archive.extractall(self.packages)

    def borrow(self, *names: str) -> None:
        """Copy the pure Python of these modules from the Python that is running."""
        for name in names:
            spec = find_spec(name)
            assert spec and spec.origin, f"{name} is not installed"
            if spec.submodule_search_locations:
                native = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
                shutil.copytree(Path(spec.origin).parent, self.packages / name, ignore=native)
            else:
                shutil.copy(spec.origin, self.packages)

    def command(self, module: str, *arguments: str) -> list[str]:
        """The command that does there what `python -m` does here."""
        paths = {"PYTHONPATH": "/checkout:/own/packages", "PYTHONPYCACHEPREFIX": "/own/bytecode"}
        setup = {
            "runtime": str(self._runtime),
            "mounts": {"/checkout": str(_ROOT), "/own": str(self._folder)},
            "env": paths,
            "cwd": "/checkout",
            "argv": [module, *arguments],
        }
        return [self._node, str(Path(__file__).with_suffix(".mjs")), json.dumps(setup)]
