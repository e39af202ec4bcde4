"""One seat's decisions in the opened hands, as the coach gets them graded."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from euchre_tutor.engine.coach.review import Decision, Grade, grade_turn
from euchre_tutor.engine.coach.summary import Costly
from euchre_tutor.engine.coach.turns import Turn, turns
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.blocks import Meter
from euchre_tutor.ui.parts.opened_hands import OpenedHands


class Grading:
    """A `deal` is an index into the hands. They are graded in the order of asking."""

    def __init__(self, opened: OpenedHands) -> None:
        self._opened = opened
        self._graded: dict[int, list[Decision | None]] = {}

    def turns(self, deal: int) -> list[Turn]:
        return _turns(self._opened.records[deal], self._opened.seat)

    def _ask(self, deal: int) -> list[Decision | None]:
        if deal not in self._graded:
            work = self._opened.visit.work
            self._graded[deal] = [work.later(grade_turn, turn) for turn in self.turns(deal)]
        return self._graded[deal]

    def look_ahead(self, deal: int) -> None:
        if deal < len(self._opened.records):
            for turn in self.turns(deal):
                self._opened.visit.work.spare(grade_turn, turn)

    def decisions(self, deal: int) -> list[Decision]:
        """Those that are graded so far."""
        return [decision for decision in self._ask(deal) if decision]

    def decision(self, deal: int, at: int) -> Decision | None:
        return next((each for each in self.decisions(deal) if each.at == at), None)

    def ready(self, deals: Sequence[int]) -> bool:
        asked = [self._ask(deal) for deal in deals]
        return all(map(all, asked))

    def faults(self, deals: Sequence[int]) -> list[Costly]:
        """Every decision found so far that was not good, in the order of play."""
        graded = (Costly(deal, decision) for deal in deals for decision in self.decisions(deal))
        return [fault for fault in graded if fault.decision.grade is not Grade.GOOD]

    def meter(self, deals: Sequence[int]) -> Meter:
        done = sum(len(self.decisions(deal)) for deal in deals)
        total = sum(len(self.turns(deal)) for deal in deals)
        return Meter(f"The coach has graded {done} of {total} decisions…", done, total)


@lru_cache(maxsize=1000)
def _turns(record: Hand, seat: Seat) -> list[Turn]:
    return turns(revealed(record), seat)
