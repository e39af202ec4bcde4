"""The files in a folder of lessons, each read again only when it has changed."""

# ruff: noqa: PTH112, PTH113, PTH116 (os.path never raises, and costs less for each file)

import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from ...errors import EuchreError
from ...records.events import Mark
from ...records.nodes import Stream, decode
from .courses import Plan, read_plans
from .lesson import Lesson
from .reader import LESSON_LIMIT, read_lesson

COURSES_FILE = "courses.yaml"
_ENDINGS = (".yaml", ".yml")
_SAVED_AS_A_DOCUMENT = re.compile(r"\.ya?ml\.(?:txt|text|rtf|docx?|odt|pages|pdf)$")
_BACKUP_OR_NOTES = re.compile(r"(?:[~#]|\.(?:bak|old|orig|tmp|md|rst|html?))$")
_LESSON_KEYS = [re.compile(rf'(?m)(?:^|"){key}"?:') for key in ("id", "title", "steps")]
_COARSEST_CLOCK_NS = 2 * 10**9
"""A file may change again within one tick of its file system's clock, and keep its time."""


@dataclass(frozen=True, eq=False)
class File:
    """What one file holds: a lesson, plans for courses, a problem, or nothing of ours."""

    path: Path
    real_path: str
    data: bytes | None = None
    lesson: Lesson | None = None
    """Its `course` is empty unless the file names one."""
    plans: tuple[Plan, ...] = ()
    problem: str = ""

    def is_copy_of(self, other: "File") -> bool:
        return (self.data or b"").splitlines() == (other.data or b"").splitlines()


class Folder:
    """A folder with all that is under it, or a single file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, tuple[object, File]] = {}
        self._lock = Lock()
        nothing = f"{path}: there is no lesson here. A lesson is a .yaml file."
        self._empty = File(path, str(path), problem=nothing)

    def files(self) -> tuple[File, ...]:
        """In the order of their names. An unchanged file is the same object as last time."""
        with self._lock:
            self._known = {name: self._current(name) for name in _names_under(self._path)}
            files = (file for _, file in self._known.values())
            ours = tuple(file for file in files if file.lesson or file.plans or file.problem)
        return ours or (self._empty,)

    def _current(self, name: str) -> tuple[object, File]:
        stamp, (old_stamp, old) = _stamp(name), self._known.get(name, (None, None))
        if old and stamp and stamp == old_stamp:
            return stamp, old
        path = Path(name)
        wanted = path == self._path or name.lower().endswith(_ENDINGS) or os.path.isdir(name)
        try:
            data = _bytes_of(path) if wanted or os.path.isfile(name) else b""
        except OSError as error:
            problem = f"{path}: this cannot be opened: {error.strerror}." if wanted else ""
            return None, old if old and old.problem == problem else File(
                path, name, problem=problem
            )
        if old and old.data == data:
            return stamp, old
        return stamp, _read(path, data) if wanted else _stray(path, data)


def _stamp(name: str) -> tuple[int, ...] | None:
    """What tells a file from its next version; None if nothing does yet."""
    try:
        status = os.stat(name)
    except OSError:
        return None
    if 0 <= time.time_ns() - status.st_mtime_ns < _COARSEST_CLOCK_NS:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _names_under(path: Path) -> Iterator[str]:
    """Each file that is not hidden, and then each folder that cannot be listed."""
    if not os.path.isdir(path):
        yield str(path)
        return
    shut: list[OSError] = []
    walked = set()
    for folder, folders, names in os.walk(path, onerror=shut.append, followlinks=True):
        if (real := os.path.realpath(folder)) in walked:
            folders.clear()
            continue
        walked.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        shown = (name for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (f"{folder}{os.sep}{name}" for name in shown)
    yield from (error.filename for error in shut)


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as opened:
        return opened.read(LESSON_LIMIT + 1)


def _read(path: Path, data: bytes) -> File:
    source, real_path = str(path), os.path.realpath(path)
    try:
        text = decode(data, source, LESSON_LIMIT)
        named_so = path.stem.lower() == Path(COURSES_FILE).stem
        if path.name == COURSES_FILE or (named_so and Stream(text, source).ahead() is Mark.LIST):
            return File(path, real_path, data, plans=read_plans(text, source))
        return File(path, real_path, data, lesson=read_lesson(text, source, course=""))
    except EuchreError as error:
        return File(path, real_path, data, problem=str(error))


def _stray(path: Path, data: bytes) -> File:
    """A file under another ending, which is a problem if it was meant as a lesson."""
    name = path.name.lower()
    text = "\n".join(data.replace(b"\0", b"").decode("ascii", "ignore").splitlines())
    meant = _SAVED_AS_A_DOCUMENT.search(name) or name == "courses.txt"
    if not meant and (
        _BACKUP_OR_NOTES.search(name) or not all(k.search(text) for k in _LESSON_KEYS)
    ):
        return File(path, str(path), data)
    proper = re.sub(r"(?i)\.ya?ml$", "", path.stem) + ".yaml"
    advice = f"Save it as plain text, under the name {proper}."
    problem = f"{path}: this is not read, because its name does not end in .yaml. {advice}"
    return File(path, os.path.realpath(path), data, problem=problem)
