"""A draft's title and its list of steps, where they are added, reordered and removed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from euchre_tutor.engine.course.lessons.editing import steps as changes
from euchre_tutor.engine.course.lessons.editing.keys import is_aside, text_of
from euchre_tutor.engine.course.lessons.editing.questions import form_of
from euchre_tutor.engine.course.lessons.editing.writing import UNTITLED
from euchre_tutor.engine.course.lessons.plain import Plain
from euchre_tutor.engine.course.lessons.shared import LONGEST_SUMMARY, LONGEST_TITLE
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Text, Tiles, Tone
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.teaching_blocks import StepRow, TextBox
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.lesson_drafts import LESSON_DRAFTS
from euchre_tutor.ui.teach.editor.coach import DISAGREES, disagrees
from euchre_tutor.ui.teach.editor.deal import new_deal_address
from euchre_tutor.ui.teach.editor.giving_out import file_button
from euchre_tutor.ui.teach.editor.moves import move_in_brief
from euchre_tutor.ui.teach.editor.open_draft import OpenDraft, OpenStep
from euchre_tutor.ui.teach.editor.trial import trial_button

_EXCERPT = 90
_MOVES_LISTED = 4
_FROM_A_REVIEW = (
    "Or start from a hand that you have played: open its review, "
    "and press **Make a lesson of this hand**."
)
_REMOVING = "This cannot be undone, so save its file first. Links that you have sent keep working."


@dataclass(frozen=True)
class Moved:
    """Where the step that was last moved has gone, while the draft is as it was then."""

    at: int = -1
    changes: int = 0


def outline_screen(lesson: OpenDraft) -> Screen:
    count = len(lesson.draft.steps)
    blocks: list[Block] = [
        Heading("Write a lesson", "It is saved in this browser as you work."),
        _box(lesson, "Title", "title", LONGEST_TITLE, UNTITLED),
        _box(lesson, "What it teaches", "summary", LONGEST_SUMMARY, "One line, if you like"),
        *(_row(OpenStep(lesson, at)) for at in range(count)),
        Text("Add a step" if count else "How does it begin?", "ask"),
        _ways_to_add(lesson, count),
        *([] if count else [Text(_FROM_A_REVIEW, "quiet")]),
        Buttons([*[file_button(lesson)] * bool(count), Button("Back to Teach", address("teach"))]),
        Fold(
            "Remove this lesson",
            [Text(_REMOVING), Buttons([Button("Remove it for good", partial(_discard, lesson))])],
        ),
    ]
    give = Button("Give it to pupils", lesson.address(give=1) if count else None, primary=True)
    footer = [lesson.undo_button(), lesson.redo_button(), trial_button(lesson, 0), give]
    return Screen(blocks, footer=footer, view=lesson.name, stoppable=True)


def _box(lesson: OpenDraft, label: str, key: str, limit: int, placeholder: str) -> TextBox:
    script = lesson.draft.script
    value = text_of(script, key)
    return TextBox(
        label,
        value,
        lambda text: lesson.change({**script, key: text}, key),
        max(limit, len(value)),
        placeholder=placeholder,
        identity=f"{lesson.name} {key}",
    )


def _ways_to_add(lesson: OpenDraft, at: int) -> Tiles:
    has_hand = any("deal" in step for step in lesson.draft.steps)
    plain = Button(
        "Go on with the hand" if has_hand else "Just words",
        partial(lesson.insert, at, {}),
        detail="More moves, words or a question." if has_hand else "Say or ask something.",
    )
    deal = Button("Deal a hand", new_deal_address(lesson, at), detail="Tap the cards, or shuffle.")
    lay_out = partial(lesson.insert, at, {"spread": []})
    cards = Button("Lay out cards", lay_out, detail="Show a few cards, with no deal.")
    return Tiles([plain, deal, cards] if has_hand else [deal, cards, plain])


def _row(step: OpenStep) -> StepRow:
    lesson, at, problem = step.lesson, step.at, step.checked.problem
    words = " ".join((text_of(step.data, "ask") or text_of(step.data, "say")).split())
    words = words.replace("**", "") or "No words yet"
    tone: Tone = "plain"
    detail = " · ".join(_contents(step))
    if problem:
        tone, detail = "wrong", f"To mend: {problem.text}"
    elif step.checked.waits:
        detail = "It waits for an earlier step to be mended."
    elif disagrees(step):
        tone, detail = "hint", f"{DISAGREES} · {detail}"
    title = words if len(words) <= _EXCERPT else f"{words[: _EXCERPT - 1]}…"
    up = partial(_move, step, changes.moved_up) if at else None
    is_last = at + 1 == len(lesson.draft.steps)
    down = None if is_last else partial(_move, step, changes.moved_down)
    buttons = [
        Button(title, lesson.address(at), detail=detail, badge=str(at + 1), tone=tone),
        Button("↑", up, name=f"Move step {at + 1} up"),
        Button("↓", down, name=f"Move step {at + 1} down"),
        Button("✕", partial(remove, step), name=f"Remove step {at + 1}"),
    ]
    return StepRow(buttons, step.visit.state(Moved) == Moved(at, len(lesson.draft.undo)))


def _contents(step: OpenStep) -> list[str]:
    moves, felt = step.checked.moves, step.checked.scene.felt
    played = ", ".join(move_in_brief(*move) for move in moves)
    parts = (
        "New deal" * ("deal" in step.data),
        (" ".join(card.label for card in felt) or "No deal") * is_aside(step.data),
        counted(len(moves), "move") if len(moves) > _MOVES_LISTED else played,
        "Question" * bool(form_of(step.data)),
    )
    return list(filter(None, parts))


def _move(step: OpenStep, move: Callable[[Sequence[Plain], int], tuple[list[Plain], int]]) -> None:
    lesson = step.lesson
    steps, at = move(lesson.draft.steps, step.at)
    lesson.change_steps(steps)
    saved = lesson.visit.browser.open(LESSON_DRAFTS, lesson.name) or lesson.draft
    lesson.visit.set_state(Moved(at, len(saved.undo)))


def remove(step: OpenStep) -> None:
    step.lesson.change_steps(changes.removed(step.lesson.draft.steps, step.at, step.checked))


def _discard(lesson: OpenDraft) -> None:
    lesson.visit.browser.remove(LESSON_DRAFTS, lesson.name)
    lesson.visit.go(address("teach"), in_place=True)
    lesson.visit.notice = f"“{lesson.title}” is removed."
