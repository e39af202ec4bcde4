"""One seat's decisions in the opened hands, as the coach gets them graded."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from euchre_tutor.engine.bots.styles import PEOPLE
from euchre_tutor.engine.coach.review import Decision, Grade
from euchre_tutor.engine.coach.summary import Costly
from euchre_tutor.engine.coach.turns import Turn, turns
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.blocks import Meter
from euchre_tutor.ui.parts.coach_jobs import grade_among
from euchre_tutor.ui.parts.opened_hands import OpenedHands


class Grading:
    """A `deal` is an index into the hands. They are graded in the order of asking."""

    def __init__(self, opened: OpenedHands) -> None:
        self._opened = opened
        self._graded: dict[int, list[Decision | None]] = {}
        self._before: dict[tuple[int, int], Decision] = {}

    def turns(self, deal: int) -> list[Turn]:
        return _turns(self._opened.records[deal], self._opened.seat)

    def _ask(self, deal: int) -> list[Decision | None]:
        if deal not in self._graded:
            self._graded[deal] = [self._grade(deal, turn) for turn in self.turns(deal)]
        return self._graded[deal]

    def _grade(self, deal: int, turn: Turn) -> Decision | None:
        """None until it is graded both with what is supposed and without."""
        work, company = self._opened.visit.work, self._opened.company
        before = work.later(grade_among, company.known(deal, turn.at), turn)
        now = work.later(grade_among, company.taken(deal, turn.at), turn)
        if before is None or now is None:
            return None
        self._before[deal, turn.at] = before
        return now

    def before(self, deal: int, decision: Decision) -> Decision:
        """The same decision, as it is graded with nothing supposed."""
        return self._before[deal, decision.at]

    def regraded(self, deals: Sequence[int]) -> list[Costly]:
        """The decisions whose grade is changed by what is supposed."""
        graded = (Costly(deal, decision) for deal in deals for decision in self.decisions(deal))
        return [each for each in graded if each.decision.grade is not self.before(*each).grade]

    def to_drill(self, deals: Sequence[int]) -> list[Decision] | None:
        """The mistakes that a drill would mark too, though it knows nothing of the players.

        None until that is known.
        """
        work, mistakes = self._opened.visit.work, self.faults(deals)
        turns = [d.turn for _, d in mistakes if d.grade.serious]
        again = [work.later(grade_among, PEOPLE, turn) for turn in turns]
        return [d for d in again if d and d.grade is not Grade.GOOD] if all(again) else None

    def look_ahead(self, deal: int) -> None:
        if deal < len(self._opened.records):
            for turn in self.turns(deal):
                players = self._opened.company.taken(deal, turn.at)
                self._opened.visit.work.spare(grade_among, players, turn)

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
