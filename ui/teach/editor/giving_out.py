"""Giving a lesson to pupils: its link, and its file."""

from functools import partial

from euchre_tutor.engine.course.homework.assignment import LONGEST_TITLE
from euchre_tutor.engine.course.homework.tasks import LessonTask, task_row
from euchre_tutor.engine.course.lessons.editing.writing import lesson_file
from euchre_tutor.engine.course.lessons.minutes import minutes_of
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Section, Share, Text
from euchre_tutor.ui.parts.reach import Reach, reach_of
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.teach.assignments.keeping import begin_with
from euchre_tutor.ui.teach.editor.coach import DISAGREES, disagrees
from euchre_tutor.ui.teach.editor.open_draft import OpenDraft, OpenStep

_SAFE_IN_A_MAIL = 2000
"""Characters."""
_IN_THE_LINK = "The whole lesson is inside the link. If you change the lesson, send the new link."
_LONG = "This link is long, and a mail program may cut it. Send the file with it."
_IN_A_FILE = (
    "Pupils open it on the Learn page, under “Were you sent a lesson?”. "
    "It is also your own safe copy, which opens under Teach in any browser."
)
_AS_HOMEWORK = "In an assignment, pupils hand in their first answers, and you see who missed what."
_WARNINGS = {
    Reach.THIS_COMPUTER: "**This link works only on this computer.** Send the file instead.",
    Reach.THIS_NETWORK: "**This link works only on this network.** For use at home, send the file.",
}


def file_button(lesson: OpenDraft) -> Button:
    def save() -> None:
        script = lesson.finished()
        lesson.visit.send_file(f"{script['id']}.yaml", lesson_file(script))

    return Button("Save as a file", save)


def giving_out_screen(lesson: OpenDraft) -> Screen:
    faulty, steps = lesson.check.faulty, range(len(lesson.draft.steps))
    if faulty or not lesson.check.shown:
        said = "Mend this first, and the link will be here." if faulty else "It has no steps yet."
        blocks = [Heading(lesson.title, "Not ready for pupils"), Text(said, "hint")]
        blocks += _ways_to(lesson, faulty)
    else:
        shared = SharedLesson.read(lesson.finished())
        size = counted(len(shared.lesson.steps), "step")
        size += f", about {counted(minutes_of(shared.lesson), 'minute')}"
        blocks = [Heading(lesson.title, f"Ready for pupils: {size}. Every move is legal.")]
        if doubted := [at for at in steps if disagrees(OpenStep(lesson, at))]:
            said = f"{DISAGREES} with {counted(len(doubted), 'answer')}. You have the last word."
            blocks += [Text(said, "hint"), *_ways_to(lesson, doubted)]
        blocks += [
            Section("As a link", _link(lesson, shared)),
            Section("As homework", [Text(_AS_HOMEWORK), Buttons([_assign(lesson, shared)])]),
            Section("As a file", [Text(_IN_A_FILE), Buttons([file_button(lesson)])]),
        ]
    footer = [Button("Back to the steps", lesson.address()), Button("Done", address("teach"))]
    return Screen(blocks, footer=footer, view=f"{lesson.name} give", stoppable=True)


def _assign(lesson: OpenDraft, shared: SharedLesson) -> Button:
    rows = [task_row(LessonTask.of(shared.lesson, shared))]
    begin = partial(begin_with, lesson.visit, shared.title[:LONGEST_TITLE], "", rows)
    return Button("Put it in a new assignment", begin)


def _ways_to(lesson: OpenDraft, steps: list[int]) -> list[Block]:
    buttons = [Button(f"Go to step {at + 1}", lesson.address(at)) for at in steps]
    return [Buttons(buttons)] if buttons else []


def _link(lesson: OpenDraft, shared: SharedLesson) -> list[Block]:
    try:
        packed = shared.packed()
    except UnreadableError as error:
        return [Text(f"{error} Send the file.", "hint")]
    warning = _WARNINGS.get(reach_of(lesson.visit)) or _LONG * (len(packed) > _SAFE_IN_A_MAIL)
    return [
        Text(_IN_THE_LINK),
        Share("Link to this lesson", address("learn").carrying(packed)),
        *([Text(warning, "hint")] if warning else []),
    ]
