"""The lessons on offer, in their courses: the built-in ones, and a teacher's own."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from ...errors import EuchreError, UnreadableError
from ...records.nodes import decode, documents
from .asking import prose
from .lesson import Lesson
from .reader import LESSON_LIMIT, OTHER_COURSE, id_from, read_lesson

BUILT_IN = Path(__file__).resolve().parents[3] / "lessons"
COURSES_FILE = "courses.yaml"


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    summary: str = ""
    lessons: tuple[Lesson, ...] = ()


@dataclass(frozen=True)
class Catalogue:
    courses: tuple[Course, ...]
    lessons: Mapping[str, Lesson]
    """By id, in teaching order."""
    problems: tuple[str, ...]
    """For each file that was left out: the file, the line and the cause."""

    def after(self, lesson_id: str) -> Lesson | None:
        """The lesson that comes next, in this course or the following one."""
        ids = list(self.lessons)
        following = ids[ids.index(lesson_id) + 1 :] if lesson_id in ids else []
        return self.lessons[following[0]] if following else None


def load_catalogue(extra: Path | None = None) -> Catalogue:
    """The built-in lessons, and those in the folder `extra`. Unchanged files are read once."""
    return catalogue_of([BUILT_IN, extra] if extra else [BUILT_IN])


def catalogue_of(paths: Iterable[Path]) -> Catalogue:
    """The lessons in some files and folders. A broken one is a problem, and stops no other."""
    plans = _plans_in(BUILT_IN / COURSES_FILE)
    lessons: dict[str, Lesson] = {}
    problems: list[str] = []
    files: dict[str, Path] = {}
    for path in paths:
        found = _files_in(path)
        if not found:
            problems.append(f"{path}: there is no lesson here. A lesson is a .yaml file.")
        files |= {real: file for file in found if (real := os.path.realpath(file)) not in files}
    for file in sorted(files.values(), key=lambda file: file.name != COURSES_FILE):
        try:
            if file.name == COURSES_FILE:
                plans |= {name: plan for name, plan in _plans_in(file).items() if name not in plans}
            else:
                course = file.parent.name if file.parent.name in plans else OTHER_COURSE
                _add(_lesson_in(_bytes_of(file), str(file), course), lessons)
        except EuchreError as error:
            problems.append(str(error))
    courses = _courses(plans, list(lessons.values()))
    in_order = {lesson.id: lesson for course in courses for lesson in course.lessons}
    return Catalogue(courses, in_order, tuple(problems))


_Plan = tuple[Course, tuple[str, ...]]
"""A course before it has lessons, and the order of their ids."""


def _files_in(path: Path) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 (this one never raises)
        return [path]
    files: list[Path] = []
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        scripts = (name for name in names if name.lower().endswith((".yaml", ".yml")))
        files += [Path(folder, name) for name in sorted(scripts) if not name.startswith(".")]
    return files


def _bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(LESSON_LIMIT + 1)
    except OSError as error:
        raise UnreadableError(f"{file}: this cannot be opened: {error.strerror}.") from None


@lru_cache(maxsize=256)
def _lesson_in(data: bytes, source: str, course: str) -> Lesson:
    return read_lesson(decode(data, source, LESSON_LIMIT), source, course)


def _add(lesson: Lesson, lessons: dict[str, Lesson]) -> None:
    if lesson.id in lessons:
        first = lessons[lesson.id].place
        raise UnreadableError(f"{lesson.place}: the id {lesson.id!r} is taken, by {first}.")
    lessons[lesson.id] = lesson


def _plans_in(file: Path) -> dict[str, _Plan]:
    plans = {}
    for document in documents(decode(_bytes_of(file), str(file), LESSON_LIMIT), str(file)):
        for node in document.items("the courses"):
            fields = node.fields("a course", ("id", "title", "summary", "lessons"), ("id", "title"))
            summary = prose(fields["summary"], "summary") if "summary" in fields else ""
            course = Course(id_from(fields["id"], "id"), prose(fields["title"], "title"), summary)
            order = fields["lessons"].items("lessons") if "lessons" in fields else []
            plans[course.id] = course, tuple(id_from(item, "a lesson") for item in order)
    return plans


def _courses(plans: dict[str, _Plan], lessons: list[Lesson]) -> tuple[Course, ...]:
    """Courses that have lessons. Whatever no plan lists comes last, in the order of the files."""
    courses = []
    for name in dict.fromkeys([*plans, *(lesson.course for lesson in lessons)]):
        title = "More lessons" if name == OTHER_COURSE else name.replace("-", " ").capitalize()
        course, order = plans.get(name, (Course(name, title), ()))
        own = {lesson.id: lesson for lesson in lessons if lesson.course == name}
        if own:
            ids = dict.fromkeys([*(listed for listed in order if listed in own), *own])
            courses.append(replace(course, lessons=tuple(own[lesson_id] for lesson_id in ids)))
    return tuple(courses)
