"""The folder that a site is written to. Only files that an earlier build wrote are ever removed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from euchre_tutor.engine.errors import EuchreError

LIST = ".euchre-tutor-site"
"""It names every file that was written."""


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise EuchreError(f"{folder} is a file. Name a new or empty folder.")
    others = folder.exists() and any(it.name != ".git" for it in folder.iterdir())
    if others and not (folder / LIST).is_file():
        raise EuchreError(
            f"{folder} has files that this command did not write, so it is left alone. "
            "Name a new or empty folder."
        )


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, so that a folder that is being served never names a missing file."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = folder / LIST
    earlier = set(listed.read_text("utf-8", "replace").splitlines()) if listed.exists() else set()
    listed.write_text("\n".join(sorted({*earlier, *files})), encoding="utf-8")
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    for name in earlier - files.keys():
        _remove(folder.resolve(), (folder / name).resolve())
    listed.write_text("\n".join(sorted(files)), encoding="utf-8")


def _remove(folder: Path, path: Path) -> None:
    if folder in path.parents and path.is_file():
        path.unlink()
        with suppress(OSError):  # up to the first folder that still has something in it
            for parent in path.parents:
                parent.rmdir()
