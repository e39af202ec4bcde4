"""The editor's screens by their addresses, and its section of the front page."""

from functools import partial

from euchre_tutor.engine.course.homework.finding import refuse_homework
from euchre_tutor.engine.course.lessons.editing.draft import Draft
from euchre_tutor.engine.course.lessons.editing.writing import script_in
from euchre_tutor.engine.course.lessons.plain import FILE_LIMIT
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Section, Text, Tiles, Upload
from euchre_tutor.ui.parts.lesson_drafts import begin_draft
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.storage.lesson_drafts import LESSON_DRAFTS
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.editor.deal import deal_screen
from euchre_tutor.ui.teach.editor.giving_out import giving_out_screen
from euchre_tutor.ui.teach.editor.open_draft import OpenDraft, OpenStep
from euchre_tutor.ui.teach.editor.outline import outline_screen
from euchre_tutor.ui.teach.editor.step import step_screen
from euchre_tutor.ui.teach.editor.trial import trial_screen

_HOW = "Deal a hand, play it at the table, and type what to say. Any move can be a question."
_NOT_HERE = (
    "That lesson is not in this browser. Its file opens under Teach. "
    "Pupils need the link from “Give it to pupils”, and not this address."
)


def editor_screen(visit: Visit) -> Screen | None:
    """None unless the address has `lesson`."""
    if not (name := visit.param("lesson")):
        return None
    if (draft := visit.browser.open(LESSON_DRAFTS, name)) is None:
        raise UnreadableError(_NOT_HERE)
    lesson, count = OpenDraft(visit, name, draft), len(draft.steps)
    if visit.param("deal"):
        return deal_screen(lesson, visit.number("step", 1, count + 1) - 1)
    if visit.param("trial") and lesson.check.shown:
        return trial_screen(lesson, visit.number("trial", 1, len(lesson.check.shown)) - 1)
    if visit.param("give"):
        return giving_out_screen(lesson)
    if visit.param("step") and count:
        return step_screen(OpenStep(lesson, visit.number("step", 1, count) - 1))
    return outline_screen(lesson)


def _drafts(visit: Visit) -> list[OpenDraft]:
    saved = {it: visit.browser.open(LESSON_DRAFTS, it) for it in visit.browser.names(LESSON_DRAFTS)}
    drafts = (OpenDraft(visit, name, draft) for name, draft in saved.items() if draft)
    return sorted(drafts, key=lambda it: (it.title.casefold(), it.name))


def finished_lessons(visit: Visit) -> list[SharedLesson]:
    """The teacher's drafts that are true lessons, as they stand."""
    return [SharedLesson.read(it.finished()) for it in _drafts(visit) if it.draft.ready]


def your_lessons(visit: Visit) -> Section:
    def from_file(name: str, data: bytes) -> None:
        refuse_homework(data, name)
        begin_draft(visit, script_in(data, name))

    tiles = [_tile(it) for it in _drafts(visit)]
    new = Button("New lesson", partial(_begin, visit), primary=True)
    listed: Block = Tiles(tiles) if tiles else Text(_HOW)
    ways = Buttons([new, Upload("Open a lesson file", from_file, FILE_LIMIT)])
    return Section("Your lessons", [listed, ways])


def _begin(visit: Visit) -> None:
    """One that was begun and never touched is taken up again."""
    if untouched := next((it for it in _drafts(visit) if it.draft == Draft()), None):
        visit.go(untouched.address())
    else:
        begin_draft(visit, Draft().script)


def _tile(lesson: OpenDraft) -> Button:
    state = "Ready to give out" if lesson.draft.ready else "Not finished"
    detail = f"{counted(len(lesson.draft.steps), 'step')} · {state}"
    return Button(lesson.title, lesson.address(), detail=detail)
