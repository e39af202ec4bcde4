"""Pyodide and NumPy, fetched by the builder's own `npm` and `pip`, checked, and cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from euchre_tutor.engine.errors import EuchreError

PYODIDE_VERSION = "314.0.8"
NUMPY_VERSION = "2.6.0rc1"
_PLATFORM = "pyemscripten_2026_0_wasm32"


class Pinned(NamedTuple):
    name: str
    file: str
    sha256: str
    command: Callable[[], list[str]]
    """It leaves the file in the folder where it is run."""


def program(name: str, needed_for: str) -> str:
    if path := shutil.which(name):
        return path
    raise EuchreError(
        f"The site needs {name} {needed_for}, and there is none on PATH. "
        "Install Node.js 18 or later, which has both node and npm."
    )


def _npm_pack() -> list[str]:
    return [program("npm", "to fetch Pyodide"), "pack", f"pyodide@{PYODIDE_VERSION}"]


def _pip_download() -> list[str]:
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip") or ""]
    if not pip[0]:
        raise EuchreError("The site needs pip to fetch NumPy, and there is none. Install pip.")
    target = ["--only-binary=:all:", "--python-version", "3.14", "--platform", _PLATFORM]
    return [*pip, "download", "--no-deps", *target, f"numpy=={NUMPY_VERSION}"]


PYODIDE = Pinned(
    f"Pyodide {PYODIDE_VERSION}",
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    _npm_pack,
)
NUMPY = Pinned(
    f"NumPy {NUMPY_VERSION}",
    f"numpy-{NUMPY_VERSION}-cp314-cp314-{_PLATFORM}.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    _pip_download,
)


def cache_folder() -> Path:
    if own := os.environ.get("EUCHRE_TUTOR_CACHE"):
        return Path(own)
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(caches or Path.home() / ".cache") / "euchre-tutor"


def fetched(pinned: Pinned) -> Path:
    """A file in the cache that has been damaged is fetched again."""
    cached = cache_folder() / pinned.file
    if _matches(cached, pinned):
        return cached
    command = pinned.command()
    print(f"Fetching {pinned.name}…", file=sys.stderr)
    cached.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        arrived = Path(folder, pinned.file)
        if done.returncode or not arrived.exists():
            said = "\n".join(f"  {line}" for line in done.stderr.strip().splitlines()[-4:])
            raise EuchreError(
                f"{pinned.name} could not be fetched. The first build needs the network, "
                f"or {pinned.file} in {cached.parent}.\n{said}"
            )
        if not _matches(arrived, pinned):
            raise EuchreError(
                f"{pinned.file} is not the file that this release was tested with: its SHA-256 "
                "differs, so it is not used. Check the mirror that it came from."
            )
        arrived.replace(cached)
    return cached


def _matches(file: Path, pinned: Pinned) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pinned.sha256


def unpack_pyodide(folder: Path) -> Path:
    """Returns the folder that has `pyodide.mjs`."""
    unpacked = folder / "pyodide"
    unpacked.mkdir(parents=True)
    with tarfile.open(fetched(PYODIDE)) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (unpacked / Path(member.name).name).write_bytes(file.read())
    return unpacked
