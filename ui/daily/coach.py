"""The coach's play of a day's deals: worked out meanwhile, and then kept with the result."""

from __future__ import annotations

from datetime import date
from functools import lru_cache, partial

from euchre_tutor.engine.course.progress.daily import as_digits, from_digits
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.set_deals.coach import coach_plays
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.plays import read_plays, write_plays
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.text.seats import COACH
from euchre_tutor.ui.parts.daily import result_of
from euchre_tutor.ui.parts.set_deals.comparison import Showing
from euchre_tutor.ui.runtime.exchange import Then
from euchre_tutor.ui.runtime.visit import Visit


class CoachsDay:
    def __init__(self, visit: Visit, day: date, played: int) -> None:
        """`played` is how many deals the learner has finished. No later one is ever given out."""
        self._visit, self._day, self._result = visit, day, result_of(visit, day)
        if self._result and self._result.coach:
            self.showing = self._kept(self._result.coach, self._result.coach_plays, played)
        else:
            self.showing = Showing.of(COACH, daily_deals(day), self._worked_out(played))
        self.is_ready = len(self.showing.points) == played
        """Has it played as many as the learner?"""

    def _kept(self, digits: str, plays: str, played: int) -> Showing:
        points, hands = from_digits(digits)[:played], _hands_in(self._day, plays)[:played]
        whole = Showing.of(COACH, daily_deals(self._day), hands)
        return whole if whole.points == points else Showing(COACH, points)

    def _worked_out(self, played: int) -> list[Hand]:
        deals, work = daily_deals(self._day), self._visit.work
        jobs = [(deal, deals.seat, deals.levels_at(0, 0)) for deal in deals.deals]
        asked = [work.later(coach_plays, *job, is_search=True) for job in jobs[:played]]
        for job in jobs[played:]:
            work.spare(coach_plays, *job, is_search=True)
        done = asked[: asked.index(None)] if None in asked else asked
        return [hand for hand in done if hand]

    def keeping(self) -> Then | None:
        """Once it is kept, no later coach plays that day again."""
        result, (_, points, hands, _) = self._result, self.showing
        if result is None or result.coach or len(points) < len(result.points):
            return None
        whole = result._replace(coach=as_digits(points), coach_plays=write_plays(hands))
        return Then(partial(self._visit.record, Progress(daily={self._day.isoformat(): whole})))


@lru_cache(maxsize=50)
def _hands_in(day: date, plays: str) -> tuple[Hand, ...]:
    try:
        return read_plays(daily_deals(day), plays)
    except UnreadableError:
        return ()
