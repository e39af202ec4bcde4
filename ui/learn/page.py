"""/learn: the courses, and a lesson step by step."""

from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.course.lessons.catalogue import Course
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Heading,
    Section,
    Slider,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.lesson_links import catalogue
from euchre_tutor.ui.parts.options import game_under
from euchre_tutor.ui.parts.question import Attempt
from euchre_tutor.ui.parts.screen import Screen, Then
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.play.game import practise
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.visit import Visit

_READING_SPEED = 22
"""Letters a second, for a lesson that plays by itself."""


@dataclass
class _Autoplay:
    on: bool = False

    def toggle(self) -> None:
        self.on = not self.on


def screen(visit: Visit) -> Screen:
    lesson = catalogue().lessons.get(visit.param("lesson"))
    if lesson is None:
        return _courses(visit)
    return _step(visit, lesson, visit.number("step", 1, len(lesson.steps)))


def _courses(visit: Visit) -> Screen:
    lessons = catalogue()
    blocks: list[Block] = [Heading("Lessons", "Short, and played at the table. Start at the top.")]
    if wanted := visit.param("lesson"):
        blocks.append(Text(f"There is no lesson called {quoted(wanted)}. Pick one below.", "wrong"))
    blocks += [_course(visit, course) for course in lessons.courses]
    if lessons.problems:
        problems = [Text(problem, "wrong") for problem in lessons.problems]
        blocks.append(Section("Lessons that could not be loaded", problems))
    return Screen(blocks)


def _course(visit: Visit, course: Course) -> Section:
    tiles = [_tile(visit, lesson, number) for number, lesson in enumerate(course.lessons, 1)]
    return Section(course.title, [Tiles(tiles)], course.summary)


def _tile(visit: Visit, lesson: Lesson, number: int) -> Button:
    if lesson.id in visit.progress.done:
        return Button(lesson.title, _at(lesson), detail=lesson.summary, badge="✓", tone="right")
    bookmark = visit.progress.bookmarks.get(lesson.id)
    resume = _at(lesson, bookmark.step + 1 if bookmark else 1)
    return Button(lesson.title, resume, detail=lesson.summary, badge=str(number))


def _at(lesson: Lesson, number: int = 1) -> Address:
    return address("learn", lesson=lesson.id, step=number)


def _step(visit: Visit, lesson: Lesson, number: int) -> Screen:
    step, last = lesson.steps[number - 1], len(lesson.steps)
    attempt = visit.kept("step", (visit.arrivals, step), partial(_begin, visit, lesson, number - 1))
    autoplay = visit.kept("autoplay", lesson.id, _Autoplay)
    finished = number == last and attempt.done
    if finished and lesson.id not in visit.progress.done:
        visit.record(changes.lesson_finished(lesson.id))

    table = _table(attempt, lesson, number)
    blocks = [Heading(lesson.title, f"{number} of {last}"), *attempt.blocks()]
    extras = _after_the_lesson(lesson) if finished else []
    if table.hand and not table.hand.over:
        play_on = partial(practise, visit, table.hand, step.you)
        extras.append(Button("Play it from here", play_on, tone="quiet"))
    blocks.append(Slider("Step", number, last, lambda to: visit.go(_at(lesson, to))))
    blocks.append(Buttons([*extras, Button("All lessons", address("learn"), tone="quiet")]))

    back = _at(lesson, number - 1) if number > 1 else None
    footer = [Button("‹", back, name="Back a step", key="ArrowLeft")]
    onward, then = _at(lesson, number + 1), None
    if finished:
        footer.append(_next_after(lesson))
    elif attempt.done:
        footer.append(Button("Pause" if autoplay.on else "Let it play", autoplay.toggle, key="p"))
        footer.append(Button("Next", onward, action="next", primary=True, key="ArrowRight"))
        words = attempt.response.text if attempt.response else step.text
        if autoplay.on:
            then = Then(partial(visit.go, onward), 1.2 + len(words) / _READING_SPEED)
    else:
        footer += attempt.help_buttons()
    return Screen(blocks, table=table, footer=footer, then=then, view=f"{lesson.id} {number}")


def _table(attempt: Attempt, lesson: Lesson, number: int) -> Table:
    """The table does not point to a seat that the next step is about to ask for."""
    table = attempt.table(lesson.rules.target)
    for following in lesson.steps[number : number + 1]:
        asks_for_a_seat = following.question and following.question.form is Form.SEAT
        if asks_for_a_seat and following.hand == table.hand:
            return replace(table, conceal=True)
    return table


def _begin(visit: Visit, lesson: Lesson, index: int) -> Attempt:
    def answered(right: bool) -> None:
        if not right:
            missed = changes.lesson_question_missed(visit.progress, lesson.id, index, changes.now())
            visit.record(missed)

    visit.record(changes.step_seen(lesson.id, index, changes.now()))
    return Attempt(lesson.steps[index], answered)


def _next_after(lesson: Lesson) -> Button:
    following = catalogue().after(lesson.id)
    if lesson.leads_to_game:
        return Button("Play a game", game_under(lesson.rules), action="next", primary=True)
    if following is None:
        return Button("Finish", address("learn"), action="next", primary=True)
    return Button("Next lesson", _at(following), action="next", primary=True)


def _after_the_lesson(lesson: Lesson) -> list[Button]:
    following = catalogue().after(lesson.id)
    if lesson.leads_to_game and following:
        return [Button(f"Or learn: {following.title}", _at(following))]
    return []
