"""The days that have been played, a month at a time."""

import re
from datetime import MAXYEAR, MINYEAR, date, timedelta

from euchre_tutor.engine.course.progress.daily import from_digits
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.engine.text.seats import COACH
from euchre_tutor.ui.parts.blocks import Button, Section, Text
from euchre_tutor.ui.parts.daily import (
    MONTHS,
    day_address,
    day_in_words,
    result_of,
    run_in_words,
    try_under_way,
)
from euchre_tutor.ui.parts.set_deals.blocks import MonthOfDays
from euchre_tutor.ui.parts.set_deals.comparison import signed
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.visit import Visit


def month_address(day: date) -> Address:
    return address("daily", month=day.isoformat()[:7])


def read_month(text: str) -> date:
    if not re.fullmatch(r"(?!0000)[0-9]{4}-(0[1-9]|1[0-2])", text):
        raise UnreadableError(f"{quoted(text)} is not a month. Write it as in 2027-01.")
    return date.fromisoformat(f"{text}-01")


def calendar(visit: Visit, day: date) -> Section:
    """The month that `day` is in."""
    first, today = day.replace(day=1), visit.today
    earlier, later = _month_after(first, -1), _month_after(first, 1)
    length = (later - first).days if later else 31
    has_more = max([str(today), *visit.progress.daily]) >= str(later)
    month = MonthOfDays(
        f"{MONTHS[first.month - 1]} {first.year}",
        first.weekday(),
        [_day(visit, first + timedelta(days)) for days in range(length)],
        today.day if today.replace(day=1) == first else 0,
        Button("‹", month_address(earlier) if earlier else None, name="The month before"),
        Button("›", month_address(later) if later and has_more else None, name="The month after"),
    )
    played = len(visit.progress.daily)
    record = f"{counted(played, 'day')} played. {run_in_words(visit)}".strip() if played else ""
    key = f"A figure is how far ahead of {COACH} you finished. Any past day can still be played."
    return Section("Calendar", [month, Text(key, "quiet")], record)


def _month_after(first: date, months: int) -> date | None:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1) if MINYEAR <= year <= MAXYEAR else None


def _day(visit: Visit, day: date) -> Button:
    result, badge, said = result_of(visit, day), "", "not played"
    if result and result.coach:
        lead = sum(from_digits(result.points)) - sum(from_digits(result.coach))
        standing = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
        badge, said = signed(lead), f"played, {standing} {COACH}"
    elif result:
        badge, said = "✓", "played"
    elif try_under_way(visit, day):
        badge, said = "…", "under way"
    return Button(
        str(day.day),
        day_address(day) if badge or day <= visit.today else None,
        badge=badge,
        name=f"{day_in_words(day)}: {said}",
        tone="right" if result else "hint" if badge else "plain",
    )
