"""Trying a draft as a pupil would. Nothing is recorded."""

from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.ui.parts.blocks import Block, Button, Heading, Text
from euchre_tutor.ui.parts.lesson_question import LessonQuestion
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.teach.editor.open_draft import OpenDraft


def trial_button(lesson: OpenDraft, at: int) -> Button:
    """From the first thing that a pupil would see of a step, or else the last thing before it."""
    shown = lesson.check.shown
    number = min(1 + sum(owner < at for owner, _ in shown), len(shown))
    return Button(
        "Try it", lesson.address(trial=number) if shown else None, name="Try it as a pupil"
    )


def trial_screen(lesson: OpenDraft, index: int) -> Screen:
    check = lesson.check
    steps = tuple(step for _, step in check.shown)
    tried = Lesson(
        id="", title=lesson.title, summary="", course="", rules=check.rules, steps=steps, deals=()
    )
    question = LessonQuestion(lesson.visit, tried, index)
    blocks: list[Block] = [
        Heading(lesson.title, f"As a pupil · {index + 1} of {len(steps)}"),
        *question.blocks(),
    ]
    if check.faulty:
        blocks.append(Text(f"Step {check.faulty[0] + 1} needs mending, so is left out.", "quiet"))
    back = lesson.address(trial=index) if index else None
    onward = Button("Finish", lesson.address(), action="next", primary=True)
    if index + 1 < len(steps):
        to = lesson.address(trial=index + 2)
        onward = Button("Next", to, action="next", primary=True, key="ArrowRight")
    footer = [
        Button("‹", back, name="Back a step", key="ArrowLeft"),
        Button("Edit", lesson.address(check.shown[index][0]), name="Edit this step"),
        *([onward] if question.attempt.done else question.help_buttons()),
    ]
    view = f"{lesson.name} trial {index}"
    return Screen(blocks, table=question.table(), footer=footer, view=view, narrated=True)
