"""Python for the browser, as zips of bytecode. Pyodide itself compiles it, under Node."""

import hashlib
import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from euchre_tutor.cli.site.downloads import PYODIDE, cache_folder, program
from euchre_tutor.engine.errors import EuchreError

_COMPILER = Path(__file__).with_name("compile.mjs")
_KEPT = 12
"""Zips in the cache. The standard library's takes longest to make, and seldom changes."""


def compiled(files: Mapping[str, bytes], pyodide: Path) -> bytes:
    """A zip of the files, with a `.pyc` in place of each `.py`."""
    inputs = hashlib.sha256(PYODIDE.sha256.encode() + _COMPILER.read_bytes())
    for name in sorted(files):
        inputs.update(f"{name} {len(files[name])} ".encode() + files[name])
    cached = cache_folder() / "bytecode" / f"{inputs.hexdigest()}.zip"
    if cached.exists() and _is_whole(data := cached.read_bytes()):
        cached.touch()
        return data
    data = _compile(files, pyodide)
    cached.parent.mkdir(parents=True, exist_ok=True)
    for old in sorted(cached.parent.iterdir(), key=lambda it: -it.stat().st_mtime)[_KEPT - 1 :]:
        old.unlink(missing_ok=True)
    cached.write_bytes(data)
    return data


def _is_whole(data: bytes) -> bool:
    try:
        return zipfile.ZipFile(io.BytesIO(data)).testzip() is None
    except Exception:  # zipfile and zlib have errors of many kinds
        return False


def _compile(files: Mapping[str, bytes], pyodide: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "files")
        for name, data in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        script = shutil.copy(_COMPILER, pyodide)
        command = [program("node", "to compile Python"), str(script), str(root)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            said = (done.stdout + done.stderr).strip()[-600:]
            raise EuchreError(f"Node could not run Pyodide. It needs Node.js 18 or later.\n{said}")
        names = sorted(f"{name}c" if name.endswith(".py") else name for name in files)
        return _zipped({name: (root / name).read_bytes() for name in names})


def _zipped(files: Mapping[str, bytes]) -> bytes:
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return made.getvalue()
