"""A lesson that plays by itself. It stops at a reload, and whenever the lesson is left."""

from dataclasses import dataclass

from euchre_tutor.ui.parts.blocks import Button

_READING_SPEED = 22
"""Letters a second."""


@dataclass
class Autoplay:
    lesson: str = ""
    on: bool = False

    def now_at(self, lesson: str) -> None:
        self.lesson, self.on = lesson, self.on and lesson == self.lesson

    def button(self) -> Button:
        return Button("Pause" if self.on else "Let it play", self._toggle, key="p")

    def _toggle(self) -> None:
        self.on = not self.on


def reading_time(words: str) -> float:
    return 1.2 + len(words) / _READING_SPEED
