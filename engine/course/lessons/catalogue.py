"""The lessons on offer, in their courses: the built-in ones, and a teacher's own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from threading import Lock

from .courses import Course, Syllabus
from .folder import COURSES_FILE, File, Folder
from .lesson import Lesson

__all__ = [
    "BUILT_IN",
    "COURSES_FILE",
    "Catalogue",
    "CatalogueReader",
    "Course",
    "catalogue_of",
    "load_catalogue",
]

BUILT_IN = Path(__file__).resolve().parents[3] / "lessons"


@dataclass(frozen=True)
class Catalogue:
    courses: tuple[Course, ...]
    lessons: Mapping[str, Lesson]
    """By id, in teaching order."""
    problems: tuple[str, ...]
    """For whatever was left out: the file, the line and the cause."""
    paths: Mapping[str, Course] = field(default_factory=dict)
    """By id: short ways through lessons of any course."""

    def after(self, lesson_id: str) -> Lesson | None:
        """The lesson that comes next, in this course or the following one."""
        return self._following.get(lesson_id)

    @cached_property
    def _following(self) -> dict[str, Lesson]:
        return {lesson.id: following for lesson, following in pairwise(self.lessons.values())}


class CatalogueReader:
    """The built-in lessons and those in the folder `extra`, kept up with their files."""

    def __init__(self, extra: Path | None = None) -> None:
        self._extra = Folder(extra) if extra else None
        self._last: tuple[tuple[File, ...], Catalogue] | None = None
        self._lock = Lock()

    def read(self) -> Catalogue:
        """The same object as last time, unless a file has been changed, added or deleted."""
        with self._lock:
            built_in = _folder(BUILT_IN).files()
            files = (*built_in, *(self._extra.files() if self._extra else ()))
            if self._last is None or self._last[0] != files:
                self._last = files, _catalogue(built_in, files)
            return self._last[1]


def load_catalogue(extra: Path | None = None) -> Catalogue:
    """The built-in lessons, and those in the folder `extra`. Unchanged files are read once."""
    return _reader(extra).read()


def catalogue_of(paths: Iterable[Path]) -> Catalogue:
    """The part of the catalogue that some files and folders would add to the built-in lessons.

    A broken file is a problem, and stops no other.
    """
    files = [file for path in paths for file in _folder(path).files()]
    return _catalogue(_folder(BUILT_IN).files(), files)


_folder = cache(Folder)
_reader = cache(CatalogueReader)


def _catalogue(built_in: Sequence[File], shown: Sequence[File]) -> Catalogue:
    """The lessons and problems of the `shown` files, as they stand beside the built-in ones."""
    files: dict[str, File] = {}
    for file in (*built_in, *shown):
        files.setdefault(file.real_path, file)
    syllabus = Syllabus(plan for file in files.values() for plan in file.plans)
    owners = _owners(files.values(), built_in)
    ours = set(built_in)
    lessons = {
        name: replace(_placed(lesson, file, syllabus), is_built_in=file in ours)
        for name, (file, lesson) in owners.items()
    }
    broken = {file.path.name.partition(".")[0] for file in files.values() if file.problem}
    offered: dict[str, Lesson] = {}
    problems: list[str] = []
    for file in sorted({file.real_path: file for file in shown}.values(), key=_plans_first):
        problems += filter(None, [file.problem])
        for plan in file.plans:
            problems += syllabus.unmet(plan, lessons, excused=broken)
        if file.lesson:
            owner, first = owners[file.lesson.id]
            if owner.real_path == file.real_path or (owner in built_in and file.is_copy_of(owner)):
                offered.setdefault(first.id, lessons[first.id])
            else:
                whose = f"the built-in lesson {first.title!r}" if owner in built_in else first.place
                problems.append(
                    f"{file.lesson.place}: the id {first.id!r} is taken, by {whose}. "
                    "Give this lesson another id."
                )
    courses = syllabus.courses(offered.values())
    in_order = {lesson.id: lesson for course in courses for lesson in course.lessons}
    return Catalogue(courses, in_order, tuple(problems), syllabus.paths(in_order))


def _plans_first(file: File) -> bool:
    return file.path.name != COURSES_FILE


def _owners(files: Iterable[File], built_in: Sequence[File]) -> dict[str, tuple[File, Lesson]]:
    """Who has each id: a built-in lesson, or the file named after it, or else the one with the
    shortest path, since a copy's name is its original's and more."""
    ours = set(built_in)

    def claim(rival: tuple[File, Lesson]) -> tuple[bool, bool, int]:
        file, lesson = rival
        return file not in ours, file.path.stem != lesson.id, len(str(file.path.with_suffix("")))

    owners: dict[str, tuple[File, Lesson]] = {}
    for file, lesson in sorted(((file, file.lesson) for file in files if file.lesson), key=claim):
        owners.setdefault(lesson.id, (file, lesson))
    return owners


def _placed(lesson: Lesson, file: File, syllabus: Syllabus) -> Lesson:
    folder = Path(file.real_path if len(file.path.parts) == 1 else file.path).parent.name
    return replace(lesson, course=lesson.course or syllabus.course_for(lesson.id, folder))
