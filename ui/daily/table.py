"""A day's deals at the table, with the coach's score on each once it is played."""

from dataclasses import replace
from datetime import date

from euchre_tutor.engine.text.prose import counted
from euchre_tutor.engine.text.seats import COACH
from euchre_tutor.ui.daily.calendar import month_address
from euchre_tutor.ui.daily.coach import CoachsDay
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text
from euchre_tutor.ui.parts.daily import day_address, day_in_words
from euchre_tutor.ui.parts.moments import MomentData
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import OneTry
from euchre_tutor.ui.parts.set_deals.comparison import (
    YOU,
    Showing,
    ending_moment,
    lead_of,
    signed,
)
from euchre_tutor.ui.parts.set_deals.table import table_screen

_ABOUT = (
    "Everyone gets the same eight deals for a date. There are no hints and no undo, and only your "
    f"first try counts. {COACH}, the coach, plays your seat on the same cards, and sees no more "
    "than you do. If all pass twice, the dealer must name trump."
)
_WELCOME = (
    f"Eight deals, the same for everyone. {COACH}, the coach, plays your cards too. "
    "No hints, no undo, and your first try counts."
)
REPLAY = "This is a replay, so it does not count."


def daily_table(attempt: OneTry, day: date, *, is_replay: bool) -> Screen:
    visit, hand = attempt.visit, attempt.hands[-1]
    played = attempt.hands if hand.over else attempt.played
    coach = CoachsDay(visit, day, len(played) if hand.over else 0)
    mine = Showing.of(YOU, attempt.deals, played)
    notes: list[Block] = [_against_the_coach(mine, coach)] if hand.over else []
    if is_replay:
        notes.append(Text(REPLAY, "quiet"))
    elif not attempt.is_begun:
        notes.append(Text(_WELCOME, "quiet"))
    if day != visit.today and not is_replay and not attempt.is_begun:
        notes += _which_day(day, visit.today)
    ending = None
    if attempt.is_finished and not is_replay:
        ending = ending_moment(mine, coach.showing, "cog") if coach.is_ready else _all_played(mine)
    title = "Today's deals" if day == visit.today else day_in_words(day)
    way_out = Button("Calendar", month_address(day))
    screen = table_screen(attempt, title, _ABOUT, notes=notes, way_out=way_out, ending=ending)
    return replace(screen, then=coach.keeping(), stoppable=not coach.is_ready)


def _which_day(day: date, today: date) -> list[Block]:
    known = {-1: "yesterday's deals", 1: "tomorrow's deals"}.get((day - today).days)
    to_come = ", a day still to come" * (day > today)
    words = f"These are {known or f'the deals of {day_in_words(day)}{to_come}'}."
    return [Text(words, "quiet"), Buttons([Button("Go to today's deals", day_address(today))])]


def _against_the_coach(mine: Showing, coach: CoachsDay) -> Text:
    if not coach.is_ready:
        return Text(f"{COACH} is still playing this deal. You need not wait.", "quiet")
    points, lead = coach.showing.points[-1], lead_of(mine, coach.showing)
    how = f"{'scored' if points > 0 else 'gave up'} {counted(abs(points), 'point')}"
    same = " too" * (points == mine.points[-1])
    standing = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    return Text(f"With your cards, **{COACH} {how}{same}.** In all, you are {standing}.")


def _all_played(mine: Showing) -> MomentData:
    return {
        "look": "game",
        "glad": True,
        "word": "All eight played!",
        "line": f"Now see how {COACH} did with your cards.",
        "tally": f"{signed(sum(mine.points))} in all",
        "faces": ["you", "cog"],
        "trump": mine.hands[-1].trump,
    }
