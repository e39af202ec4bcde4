"""Courses and paths: what a `courses.yaml` plans, and which lessons that puts where."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NamedTuple

from .asking import prose
from .lesson import Lesson
from .reader import OTHER_COURSE, id_from
from .slips import read_script


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    summary: str = ""
    lessons: tuple[Lesson, ...] = ()


class Plan(NamedTuple):
    """A course before it has lessons."""

    course: Course
    listed: Mapping[str, str]
    """The ids of its lessons in order, each with the file and line that lists it."""
    place: str = ""
    is_path: bool = False
    """A path borrows its lessons from the courses."""


_KEYS = ("id", "title", "summary", "path", "lessons")


def read_plans(text: str, source: str) -> tuple[Plan, ...]:
    plans = []
    for document in read_script(text, source).documents:
        for node in document.items("the courses"):
            fields = node.fields("a course", _KEYS, ("id", "title"))
            summary = prose(fields["summary"], "summary") if "summary" in fields else ""
            course = Course(id_from(fields["id"], "id"), prose(fields["title"], "title"), summary)
            order = fields["lessons"].items("lessons") if "lessons" in fields else []
            listed = {id_from(item, "a lesson"): item.place for item in order}
            is_path = "path" in fields and fields["path"].truth("path")
            plans.append(Plan(course, listed, fields["id"].place, is_path))
    return tuple(plans)


class Syllabus:
    """Plans put together. A later plan for the same course adds its lessons to the first."""

    def __init__(self, plans: Iterable[Plan]) -> None:
        self._plans: dict[str, Plan] = {}
        self._paths: dict[str, Plan] = {}
        self._course_listing: dict[str, str] = {}
        for plan in plans:
            alike = self._paths if plan.is_path else self._plans
            first = alike.get(plan.course.id, plan)
            alike[plan.course.id] = first._replace(listed={**first.listed, **plan.listed})
            for lesson_id in () if plan.is_path else plan.listed:
                self._course_listing.setdefault(lesson_id, plan.course.id)

    def course_for(self, lesson_id: str, folder: str) -> str:
        """The course of a lesson that names none."""
        return (
            folder if folder in self._plans else self._course_listing.get(lesson_id, OTHER_COURSE)
        )

    def courses(self, lessons: Iterable[Lesson]) -> tuple[Course, ...]:
        """Courses that have lessons. Whatever no plan lists comes last, in the order given."""
        members: dict[str, dict[str, Lesson]] = {name: {} for name in self._plans}
        for lesson in lessons:
            members.setdefault(lesson.course, {})[lesson.id] = lesson
        return tuple(self._course(name, own) for name, own in members.items() if own)

    def paths(self, lessons: Mapping[str, Lesson]) -> dict[str, Course]:
        """By id, each path that has any of these lessons."""
        return {
            name: replace(plan.course, lessons=own)
            for name, plan in self._paths.items()
            if (own := tuple(lessons[listed] for listed in plan.listed if listed in lessons))
        }

    def _course(self, name: str, own: Mapping[str, Lesson]) -> Course:
        title = "More lessons" if name == OTHER_COURSE else name.replace("-", " ").capitalize()
        plan = self._plans.get(name, Plan(Course(name, title), {}))
        ids = dict.fromkeys([*(listed for listed in plan.listed if listed in own), *own])
        return replace(plan.course, lessons=tuple(own[lesson_id] for lesson_id in ids))

    def unmet(
        self, plan: Plan, lessons: Mapping[str, Lesson], excused: Collection[str]
    ) -> Iterator[str]:
        """Whatever a plan asks for and does not get. `excused` ids have a problem of their own."""
        name, kind = plan.course.id, "path" if plan.is_path else "course"
        first = (self._paths if plan.is_path else self._plans)[name]
        if plan.course.title != first.course.title:
            yield (
                f"{plan.place}: the {kind} id {name!r} is taken, by {first.course.title!r} in "
                f"{first.place}. Give this {kind} another id."
            )
        for lesson_id, place in plan.listed.items():
            lesson = lessons.get(lesson_id)
            if lesson is None and lesson_id not in excused:
                close = get_close_matches(lesson_id, lessons, n=1)
                advice = f"Did you mean {close[0]!r}?" if close else "List a lesson by its 'id'."
                yield f"{place}: no lesson has the id {lesson_id!r}. {advice}"
            elif lesson and lesson.course != name and not plan.is_path:
                yield (
                    f"{place}: {lesson_id!r} is in the course {lesson.course!r}, and a lesson can "
                    "be in only one. Take it off this list, or change its 'course'."
                )
