"""A day's result: the learner and the coach deal by deal, and a text to share."""

from datetime import date
from functools import partial

from euchre_tutor.engine.course.progress.daily import DailyResult, from_digits
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.engine.text.seats import COACH
from euchre_tutor.ui.daily.calendar import calendar
from euchre_tutor.ui.daily.coach import CoachsDay
from euchre_tutor.ui.daily.table import REPLAY
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Meter, Row, Section, Text
from euchre_tutor.ui.parts.daily import (
    challenge_button,
    day_address,
    day_in_words,
    hands_played,
    result_of,
    run_in_words,
)
from euchre_tutor.ui.parts.my_table_blocks import Prompt
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import OneTry
from euchre_tutor.ui.parts.set_deals.blocks import ShareText
from euchre_tutor.ui.parts.set_deals.comparison import (
    YOU,
    Showing,
    lead_of,
    leads_of,
    side_by_side,
    verdict,
)
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.tries import DAILY_TRIES
from euchre_tutor.ui.runtime.visit import Visit

_LUCK = (
    f"{COACH} had your cards and the same bots, and could see no more than you. "
    "A good choice can still turn out badly: open a deal to see how yours are graded."
)


def replay_of(visit: Visit, day: date) -> OneTry:
    return OneTry(visit, daily_deals(day), DAILY_TRIES, f"{day}again")


def result_screen(visit: Visit, day: date, result: DailyResult) -> Screen:
    game, hands = result.game_id(day), hands_played(visit, day)
    review = (lambda deal: address("review", game=game, deal=deal + 1)) if hands else None
    mine = Showing(YOU, from_digits(result.points), hands, review)
    coach = CoachsDay(visit, day, len(mine.points))
    ways = [Button("Play them again", day_address(day).changed(again=1), also=_afresh(visit, day))]
    is_today_played = result_of(visit, visit.today) is not None
    if hands:
        whole = Button("Review all eight", address("review", game=game), primary=is_today_played)
        ways[:0] = [whole, challenge_button(game)]
    if not is_today_played:
        ways.insert(0, Button("Play today's deals", day_address(visit.today), primary=True))
    detail = f"{run_in_words(visit)} New deals come tomorrow." if day == visit.today else ""
    shared: list[Block] = []
    if coach.is_ready:
        text = ShareText("Your result", share_text(day, mine, coach.showing), day_address(day))
        shared = [Section("Share your result", [text], "It gives no card away.")]
    blocks = [
        _banner(day, mine, coach, detail.strip(), ways),
        _deal_by_deal(mine, coach),
        *reminder(visit.progress),
        Row([*shared, calendar(visit, day)]),
    ]
    return Screen(blocks, then=coach.keeping(), view=f"result {day}")


def replay_screen(replay: OneTry, day: date) -> Screen:
    mine = Showing.of(YOU, replay.deals, replay.hands)
    coach = CoachsDay(replay.visit, day, len(mine.points))
    ways = [
        Button("The result that counts", day_address(day), primary=True),
        Button("Play them again", replay.begin_again),
    ]
    blocks = [_banner(day, mine, coach, REPLAY, ways), _deal_by_deal(mine, coach)]
    return Screen(blocks, then=coach.keeping(), view=f"replay {day}")


def _afresh(visit: Visit, day: date) -> partial[None]:
    """A replay that is under way goes on. A finished one makes way."""

    def clear(replay: OneTry) -> None:
        if replay.is_finished:
            visit.browser.remove(replay.form, replay.name)

    return partial(clear, replay_of(visit, day))


def _banner(day: date, mine: Showing, coach: CoachsDay, detail: str, ways: list[Button]) -> Prompt:
    text = verdict(mine, coach.showing) if coach.is_ready else "All eight played"
    return Prompt(f"Daily deals · {day_in_words(day)}", text, detail, (), [Buttons(ways)])


def _deal_by_deal(mine: Showing, coach: CoachsDay) -> Section:
    if not coach.is_ready:
        done, total = len(coach.showing.points), len(mine.points)
        meter = Meter(f"{COACH} has played {done} of your {total} deals…", done, total)
        return Section("Deal by deal", [meter])
    is_whole = mine.hands and coach.showing.hands
    note = _LUCK if is_whole else "The cards of older days are not kept, but their points are."
    return Section("Deal by deal", [side_by_side(mine, coach.showing, Seat.S), Text(note, "quiet")])


def share_text(day: date, mine: Showing, coach: Showing) -> str:
    """Only differences, since even a deal's points would tell of a loner or a euchre."""
    lead = lead_of(mine, coach)
    marks = " ".join("▲" if it > 0 else "▼" if it else "=" for it in leads_of(mine, coach))
    how = f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'}"
    standing = f"{how if lead else 'Level with'} the coach"
    return f"Euchre Tutor daily deals, {day_in_words(day)}\n{marks}\n{standing}"
