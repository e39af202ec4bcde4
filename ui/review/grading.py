"""One seat's decisions in the hands being studied, graded a few at a time."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from functools import partial

from euchre_tutor.engine.coach.review import Decision, Grade, grade_turn
from euchre_tutor.engine.coach.summary import Costly
from euchre_tutor.engine.coach.turns import Turn, turns
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.hosts.processes import think, think_ahead
from euchre_tutor.ui.parts.blocks import Meter
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.parts.screen import Then

_SPELL_SECONDS = 0.3
"""How long to grade before the page is drawn again."""


class Grading:
    """`deals` are indexes into the hands."""

    def __init__(self, records: Sequence[Hand], seat: Seat) -> None:
        self.records, self.seat = records, seat
        self.all_face_up = False
        self._turns: dict[int, list[Turn]] = {}
        self._graded: dict[tuple[int, int], Decision] = {}

    @classmethod
    def of(cls, study: Study) -> Grading:
        whose = (study.records, study.seat)
        return study.visit.kept("grading", whose, partial(cls, *whose))

    def turns(self, deal: int) -> list[Turn]:
        if deal not in self._turns:
            self._turns[deal] = turns(revealed(self.records[deal]), self.seat)
        return self._turns[deal]

    def decision(self, deal: int, at: int) -> Decision | None:
        return self._graded.get((deal, at))

    def decisions(self, deal: int) -> list[Decision]:
        """Those that are graded so far."""
        return [graded for turn in self.turns(deal) if (graded := self.decision(deal, turn.at))]

    def faults(self) -> list[Costly]:
        """Every decision found so far that was not good, in the order of play."""
        graded = (Costly(place[0], self._graded[place]) for place in sorted(self._graded))
        return [fault for fault in graded if fault.decision.grade is not Grade.GOOD]

    def ready(self, deals: Sequence[int]) -> bool:
        return next(self._waiting(deals), None) is None

    def meter(self, deals: Sequence[int]) -> Meter:
        done = sum(len(self.decisions(deal)) for deal in deals)
        total = sum(len(self.turns(deal)) for deal in deals)
        return Meter(f"The coach has graded {done} of {total} decisions…", done, total)

    def carry_on(self, deals: Sequence[int]) -> Then:
        return Then(partial(self._grade_for_a_spell, deals))

    def _waiting(self, deals: Sequence[int]) -> Iterator[tuple[int, Turn]]:
        every = ((deal, turn) for deal in deals for turn in self.turns(deal))
        return ((deal, turn) for deal, turn in every if not self.decision(deal, turn.at))

    def _grade_for_a_spell(self, deals: Sequence[int]) -> None:
        """One hand is short work. A game goes in the slow lane, where it holds up no hint."""
        until = time.monotonic() + _SPELL_SECONDS
        for deal, turn in self._waiting(deals):
            self._graded[deal, turn.at] = (
                think_ahead(grade_turn, turn).result() if deals[1:] else think(grade_turn, turn)
            )
            if time.monotonic() > until:
                return
