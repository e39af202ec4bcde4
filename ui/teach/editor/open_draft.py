"""The draft that is on the screen, and one of its steps. Every change is saved at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from euchre_tutor.engine.course.lessons.editing.checking import Check, Checked, check
from euchre_tutor.engine.course.lessons.editing.draft import Draft, Splice
from euchre_tutor.engine.course.lessons.editing.keys import text_of
from euchre_tutor.engine.course.lessons.editing.readiness import with_readiness
from euchre_tutor.engine.course.lessons.editing.writing import finished, title_of
from euchre_tutor.engine.course.lessons.plain import Plain
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.parts.teaching_blocks import TextBox
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.lesson_drafts import LESSON_DRAFTS
from euchre_tutor.ui.runtime.visit import Visit

PUPIL = "Pupil"
_LONGEST_TEXT = 1500


def name_of(seat: Seat, pupil: Seat) -> str:
    return PUPIL if seat is pupil else seat_name(seat, pupil)


@dataclass(frozen=True)
class OpenDraft:
    visit: Visit
    name: str
    draft: Draft

    @cached_property
    def check(self) -> Check:
        return check(self.draft.script)

    @property
    def title(self) -> str:
        return title_of(self.draft.script)

    def finished(self) -> Plain:
        lessons = self.visit.catalogue.lessons
        return finished(self.draft.script, [id for id, it in lessons.items() if it.is_built_in])

    def address(self, at: int | None = None, **more: object) -> Address:
        """Of a step, by its index, or else of the list of steps."""
        return address("teach", lesson=self.name, step=None if at is None else at + 1, **more)

    def change(self, script: Plain, box: str = "") -> None:
        self._save(self.draft.changed(script, box))

    def change_steps(self, steps: Sequence[Plain], box: str = "") -> None:
        self.change({**self.draft.script, "steps": list(steps)}, box)

    def insert(self, at: int, step: Plain) -> None:
        self.change_steps([*self.draft.steps[:at], step, *self.draft.steps[at:]])
        self.visit.go(self.address(at))

    def _save(self, draft: Draft) -> None:
        self.visit.browser.save(LESSON_DRAFTS, with_readiness(draft), self.name)

    def undo_button(self) -> Button:
        undo = self.draft.undo
        return Button(
            "Undo", partial(self._turn, Draft.undone, undo[-1]) if undo else None, key="u"
        )

    def redo_button(self) -> Button:
        redo = self.draft.redo
        return Button("Redo", partial(self._turn, Draft.redone, redo[-1]) if redo else None)

    def _turn(self, turn: Callable[[Draft], Draft], splice: Splice) -> None:
        """At the table, it shows the step that has changed."""
        draft = turn(self.draft)
        self._save(draft)
        if self.visit.param("step"):
            at = max(splice.start - (not splice.steps), 0)
            shown = at if draft.steps and draft.steps != self.draft.steps else None
            self.visit.go(self.address(shown), in_place=True)


@dataclass(frozen=True)
class OpenStep:
    lesson: OpenDraft
    at: int

    @property
    def visit(self) -> Visit:
        return self.lesson.visit

    @property
    def data(self) -> Plain:
        return self.lesson.draft.steps[self.at]

    @property
    def checked(self) -> Checked:
        return self.lesson.check.steps[self.at]

    def become(self, *steps: Plain, box: str = "") -> None:
        """One step, or several."""
        before = self.lesson.draft.steps
        self.lesson.change_steps([*before[: self.at], *steps, *before[self.at + 1 :]], box)

    def box(self, label: str, key: str, placeholder: str = "", lines: int = 2) -> TextBox:
        """For one of the step's own texts."""

        def reworded(text: str) -> Plain:
            return {**self.data, key: text}

        return self.box_for(label, key, text_of(self.data, key), reworded, placeholder, lines)

    def box_for(
        self,
        label: str,
        name: str,
        value: str,
        reworded: Callable[[str], Plain],
        placeholder: str = "",
        lines: int = 2,
        limit: int = _LONGEST_TEXT,
    ) -> TextBox:
        identity = f"{self.lesson.name} {self.at + 1} {name}"
        return TextBox(
            label,
            value,
            lambda text: self.become(reworded(text), box=identity),
            max(limit, len(value)),  # a longer text from a file is not cut
            lines=lines,
            placeholder=placeholder,
            suits=True,
            identity=identity,
        )
