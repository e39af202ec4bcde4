"""/daily: a day's eight deals, their result, or the calendar."""

from datetime import date, timedelta

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.set_deals.daily import read_day
from euchre_tutor.ui.daily.calendar import calendar, read_month
from euchre_tutor.ui.daily.result import replay_of, replay_screen, result_screen
from euchre_tutor.ui.daily.table import daily_table
from euchre_tutor.ui.parts.blocks import Button, Buttons
from euchre_tutor.ui.parts.daily import (
    day_address,
    result_of,
    try_at,
    try_under_way,
)
from euchre_tutor.ui.parts.my_table_blocks import Prompt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit

_A_SITTING = 3 * 60 * 60 * 1000
"""For so long after its last move, a try at yesterday's deals is still what /daily opens."""


def screen(visit: Visit) -> Screen:
    if month := visit.param("month"):
        return _calendar_screen(visit, read_month(month))
    day = read_day(visit.param("date")) if visit.param("date") else _usual_day(visit)
    result, attempt = result_of(visit, day), try_at(visit, day)
    if result is None or (attempt.is_finished and attempt.is_at_the_table):
        return daily_table(attempt, day, is_replay=False)
    if visit.param("again") in ("", "0"):
        return result_screen(visit, day, result)
    replay = replay_of(visit, day)
    if replay.is_at_the_table:
        return daily_table(replay, day, is_replay=True)
    return replay_screen(replay, day)


def _usual_day(visit: Visit) -> date:
    yesterday = visit.today - timedelta(days=1)
    saved = None if try_under_way(visit, visit.today) else try_under_way(visit, yesterday)
    return yesterday if saved and changes.now() - saved.at < _A_SITTING else visit.today


def _calendar_screen(visit: Visit, month: date) -> Screen:
    label = "Today's result" if result_of(visit, visit.today) else "Play today's deals"
    today = Buttons([Button(label, day_address(visit.today), primary=True)])
    banner = Prompt(
        "Practice", "The daily deals", "Eight a day, the same for everyone.", (), [today]
    )
    return Screen([banner, calendar(visit, month)], view="calendar")
