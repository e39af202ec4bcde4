"""Lessons that someone else wrote: opening one, and finding it again."""

from functools import partial

from euchre_tutor.engine.course.homework.finding import refuse_homework
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.lessons.minutes import minutes_of
from euchre_tutor.engine.course.lessons.plain import FILE_LIMIT
from euchre_tutor.engine.course.lessons.shared import PACKING, SharedLesson, is_shared
from euchre_tutor.engine.course.progress.next_step import place_in
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.learn.place import step_address
from euchre_tutor.ui.parts.blocks import (
    Button,
    Buttons,
    Fold,
    Heading,
    Paste,
    Section,
    Text,
    Tiles,
    Upload,
)
from euchre_tutor.ui.parts.journey_blocks import Landmark
from euchre_tutor.ui.parts.lesson_links import take_in
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.lessons import SHARED_LESSONS, STEPS_PASSED
from euchre_tutor.ui.runtime.visit import Visit

SOMEONE_ELSES = "Someone else wrote this lesson. Euchre Tutor checks its moves, but not its words."


def step_heading(lesson: Lesson, index: int) -> Heading:
    place = f"{index + 1} of {len(lesson.steps)}"
    return Heading(lesson.title, f"Shared lesson · {place}" if is_shared(lesson.id) else place)


def invitation_screen(visit: Visit) -> Screen:
    """What a lesson's link opens. Nothing is kept until the learner starts."""
    shared = SharedLesson.in_link(visit.address.fragment)
    lesson = shared.lesson
    step, minutes = place_in(visit.progress, lesson), counted(minutes_of(lesson), "minute")
    start = Button(
        "Go on with the lesson" if step else "Start the lesson",
        step_address(lesson, step),
        also=partial(take_in, visit, shared),
        primary=True,
    )
    blocks = [
        Heading(lesson.title, lesson.summary),
        Text(f"**{counted(len(lesson.steps), 'step')}, about {minutes}.**"),
        Text(f"{SOMEONE_ELSES} Once you start, you can find it again under Learn.", "quiet"),
        Buttons([start]),
    ]
    return Screen([Landmark("shared", blocks)], view="invitation")


def shared_lessons(visit: Visit) -> list[Section]:
    """None of them is replayed for this list."""
    opened = (visit.browser.open(SHARED_LESSONS, it) for it in visit.browser.names(SHARED_LESSONS))
    kept = sorted(filter(None, opened), key=lambda it: (it.title.casefold(), it.id))
    if not kept:
        return []
    removals = [Button(f"Remove “{it.title}”", partial(_remove, visit, it)) for it in kept]
    blocks = [
        Tiles([_tile(visit, it) for it in kept]),
        Fold("Remove a lesson", [Buttons(removals)]),
    ]
    return [Section("Shared with you", blocks, "Other people wrote these.")]


def _tile(visit: Visit, shared: SharedLesson) -> Button:
    done, bookmark = shared.id in visit.progress.done, visit.progress.bookmarks.get(shared.id)
    to = address("learn", lesson=shared.id, step=bookmark.step + 1 if bookmark and not done else 1)
    return Button(shared.title, to, detail=shared.summary, badge="✓" * done)


def _remove(visit: Visit, shared: SharedLesson) -> None:
    visit.browser.remove(SHARED_LESSONS, shared.id)
    visit.browser.remove(STEPS_PASSED, shared.id)
    visit.notice = f"“{shared.title}” is removed. Its link or file brings it back."


def opening(visit: Visit) -> Fold:
    def from_file(name: str, data: bytes) -> None:
        refuse_homework(data, name)
        shared = SharedLesson.in_file(data, name)
        take_in(visit, shared)
        visit.go(step_address(shared.lesson, place_in(visit.progress, shared.lesson)))

    def from_link(text: str) -> None:
        packed = SharedLesson.in_link(text.rpartition("#")[2]).packed()
        visit.go(address("learn").carrying(packed))

    blocks = [
        Buttons([Upload("Open a lesson file", from_file, FILE_LIMIT)]),
        Paste("Or paste its link", "Open the link", from_link, 2 * PACKING.longest),
    ]
    return Fold("Were you sent a lesson?", blocks)
