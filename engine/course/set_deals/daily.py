"""The eight deals of a date. They are the same in every release, so nothing here may change."""

import re
from datetime import date

from ...errors import UnreadableError
from ...records.nodes import quoted
from ...rules import Rules
from .deals import SetDeals
from .seeded import seeded_deals

RULES = Rules(
    target=10,
    benny=False,
    stick_the_dealer=True,
    farmers_hand=False,
    super_euchre=False,
    canadian_loner=False,
    alone="maker",
    lone_lead="left-of-dealer",
    deals=8,
    loner_euchre=2,
    ace_no_face=False,
    natural_trump=False,
    going_under=False,
    partners_best=False,
)
"""No deal is thrown in or redealt, and the score sways no move."""


def daily_deals(day: date) -> SetDeals:
    return seeded_deals(f"daily {day.isoformat()}", RULES, RULES.deals)


def read_day(text: str) -> date:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise UnreadableError(
            f"{quoted(text)} is not a date. Give the year, month and day, as in 2027-01-31."
        )
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise UnreadableError(f"There is no such day as {text}.") from None
