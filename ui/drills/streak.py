"""A streak: each question is harder than the last, until a miss, which is then asked again."""

from __future__ import annotations

from dataclasses import replace

from euchre_tutor.engine.course.drills.bank.entries import entry_of
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.rounds import ROUND
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.ui.drills.menu import other_drills
from euchre_tutor.ui.drills.playing import Playing
from euchre_tutor.ui.drills.round import cut_short
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Section, Text, Tiles
from euchre_tutor.ui.parts.drill_links import theme_address
from euchre_tutor.ui.parts.rating import STREAK
from euchre_tutor.ui.parts.rating_blocks import BigFigure, RoundMarks
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.rounds import LONGEST_ROUND, Round
from euchre_tutor.ui.runtime.visit import Visit

_LONGEST = LONGEST_ROUND - 1
"""It leaves room for going over the miss."""


class PlayingAStreak(Playing):
    @property
    def is_rated(self) -> bool:
        return False

    @property
    def _length(self) -> int:
        return (*self.round.results, False).index(False)

    @property
    def _going_over(self) -> bool:
        return self.round.index > self._length

    def heading(self) -> Heading:
        if self._going_over:
            return Heading("The one you missed", "In other suits")
        level = f"{self.drill.difficulty.word} · " if self.drill else ""
        if self.result is False:
            level = "Over · "
        return Heading(self.title(), f"{level}{self._length} in a row")

    def marks(self) -> RoundMarks:
        """Ten to a line, and each ten starts a fresh one."""
        marks = "+" * self._length + ("-" if False in self.round.results else "")
        marks += "?" * (self.result is None and not self._going_over)
        marks = marks[(len(marks) - 1) // ROUND * ROUND :].ljust(ROUND, ".")
        return RoundMarks(marks, "Best streak", str(self.visit.progress.streak))

    def onward(self) -> Button:
        is_miss = self.result is False and not self.round.answered
        return replace(super().onward(), label="Try it again") if is_miss else super().onward()

    def _answered(self, round: Round, drill: Drill, right: bool) -> Round:
        round = super()._answered(round, drill, right)
        if self._going_over:
            return round
        if right:
            return replace(round, items=(*round.items, Skill.BID)[:_LONGEST])
        assert drill.skill and drill.hand
        round = cut_short(round, len(round.results))
        again = Missed.at_table(drill.skill, drill.hand, drill.step.you)
        return replace(round, items=(*round.items, again))

    def _news(self, round: Round, drill: Drill, right: bool) -> Progress:
        length = (*round.results, False).index(False)
        return super()._news(round, drill, right).merge(Progress(streak=length))

    def _reviewed(self, missed: Missed, right: bool) -> Progress:
        """The answer has only just been shown, so the review stays as it was scheduled."""
        return Progress()

    def _show_result(self) -> None:
        round, miss = self.round, self.round.items[-1]
        entry = entry_of(round.positions[self._length]) if False in round.results else None
        to = address(
            "drills",
            kind=STREAK,
            result=self._length,
            missed=next(iter(round.lessons), None),
            on=entry and entry.theme,
            hand=miss.where if isinstance(miss, Missed) else None,
        )
        self.visit.go(to, in_place=True)


def streak_result(visit: Visit) -> Screen:
    length, best = visit.number("result", 0, _LONGEST), visit.progress.streak
    words = f"Your best is {best}." if best > length else "Your best so far!"
    if not length:
        words = "Everyone slips. The next one starts easy."
    again = Button("New streak", address("drills", kind=STREAK), action="next", primary=True)
    figure = BigFigure("Right in a row", str(length), words)
    blocks: list[Block] = [Heading("Your streak"), Section("", [figure])]
    blocks += [Buttons([again, other_drills()]), *reminder(visit.progress)]
    if tiles := _on_the_miss(visit):
        said = Text("It will also come back for review.", "quiet")
        blocks.append(Section("The one you missed", [Tiles(tiles), said]))
    return Screen(blocks, view="result")


def _on_the_miss(visit: Visit) -> list[Button]:
    tiles = []
    if lesson := visit.catalogue.lessons.get(visit.param("missed")):
        to = address("learn", lesson=lesson.id)
        tiles.append(Button(f"Lesson: {lesson.title}", to, detail=lesson.summary))
    if visit.param("on") in tuple(Theme):
        theme = Theme(visit.param("on"))
        more = "Ten more questions like it."
        tiles.append(Button(f"Drill: {theme.about.title}", theme_address(theme), detail=more))
    if link := visit.param("hand"):
        to = address("analyze", hand=link, seat="S")
        tiles.append(Button("Ask the coach", to, detail="See what each choice was worth."))
    return tiles
