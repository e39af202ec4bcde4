"""The learner's one try at a day's deals, wherever it is played from, and the ways to it."""

from __future__ import annotations

from datetime import date
from functools import partial

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.daily import DailyResult, as_digits, run_of_days
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.game import Game
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.parts.set_deals.attempt import Hands, OneTry
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.tries import DAILY_TRIES, SavedTry
from euchre_tutor.ui.runtime.visit import Visit

CHALLENGE = "Challenge a friend"
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
"""`calendar.month_name` would follow the server's language."""


def day_in_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def day_address(day: date) -> Address:
    return address("daily", date=day.isoformat())


def result_of(visit: Visit, day: date) -> DailyResult | None:
    return visit.progress.daily.get(day.isoformat())


def try_at(visit: Visit, day: date) -> OneTry:
    """The one that counts."""
    name, keep = day.isoformat(), partial(_keep, visit, day)
    return OneTry(visit, daily_deals(day), DAILY_TRIES, name, on_save=keep)


def _keep(visit: Visit, day: date, hands: Hands) -> None:
    if visit.address.page == "daily":
        visit.amend(date=day.isoformat())  # so that midnight does not change the deals
    if daily_deals(day).are_finished_by(hands):
        _record(visit, day, hands)


def _record(visit: Visit, day: date, hands: Hands) -> None:
    """The hands become a past game like any other, and the day has its result."""
    if result_of(visit, day):
        return
    now, mark = changes.now(), digest(*(hand.actions for hand in hands))[:6]
    seat, level = daily_deals(day).seat, daily_deals(day).levels_at(0, 0).opponents
    result = DailyResult(now, as_digits(points_for(hand, seat) for hand in hands), mark=mark)
    game = changes.game_finished(result.game_id(day), Game(hands), level, seat, now)
    visit.record(game.merge(Progress(daily={day.isoformat(): result})))


def hands_played(visit: Visit, day: date) -> Hands:
    """Those of the try that counts. There are none if only its points are kept."""
    result = result_of(visit, day)
    game = visit.progress.games.get(result.game_id(day)) if result else None
    try:
        hands = game.opened().hands if game else ()
    except UnreadableError:
        return ()
    return hands if daily_deals(day).were_played_as(hands) else ()


def try_under_way(visit: Visit, day: date) -> SavedTry | None:
    return None if result_of(visit, day) else visit.browser.open(DAILY_TRIES, day.isoformat())


def run_in_words(visit: Visit) -> str:
    run = run_of_days(visit.progress.daily, visit.today)
    return f"{run:,} days in a row." if run > 1 else ""


def practice_tiles(visit: Visit) -> list[Button]:
    played = result_of(visit, visit.today) is not None
    detail = "Eight deals against the coach."
    if played:
        detail = f"See today's result. {run_in_words(visit)}".strip()
    elif saved := try_under_way(visit, visit.today):
        detail = f"Carry on: {saved.played} of 8 played."
    return [
        Button("Daily deals", address("daily"), detail=detail, badge="✓" * played),
        Button(CHALLENGE, address("challenge"), detail="Send a game to play on the same cards."),
    ]


def challenge_button(game_id: str) -> Button:
    return Button(CHALLENGE, address("challenge", game=game_id))
