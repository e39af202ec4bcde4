"""The list of courses and their lessons."""

from euchre_tutor.engine.course.lessons.catalogue import Course
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.ui.learn.place import step_address
from euchre_tutor.ui.parts.blocks import Block, Button, Heading, Section, Text, Tiles
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def courses_screen(visit: Visit) -> Screen:
    blocks: list[Block] = [Heading("Lessons", "Short, and played at the table. Start at the top.")]
    if wanted := visit.param("lesson"):
        blocks.append(Text(f"There is no lesson called {quoted(wanted)}. Pick one below.", "wrong"))
    return Screen([*blocks, *(_course(visit, course) for course in visit.catalogue.courses)])


def _course(visit: Visit, course: Course) -> Section:
    tiles = [_tile(visit, lesson, number) for number, lesson in enumerate(course.lessons, 1)]
    return Section(course.title, [Tiles(tiles)], course.summary)


def _tile(visit: Visit, lesson: Lesson, number: int) -> Button:
    if lesson.id in visit.progress.done:
        again = step_address(lesson, 0)
        return Button(lesson.title, again, detail=lesson.summary, badge="✓", tone="right")
    bookmark = visit.progress.bookmarks.get(lesson.id)
    resume = step_address(lesson, bookmark.step if bookmark else 0)
    return Button(lesson.title, resume, detail=lesson.summary, badge=str(number))
