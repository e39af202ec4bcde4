import json
from datetime import date, timedelta

import pytest

from euchre_tutor.engine.course.progress.daily import (
    DAYS_WITH_CARDS,
    DailyResult,
    from_digits,
    run_of_days,
)
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import DamagedError, from_json, to_json
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.course.set_deals.plays import read_plays
from euchre_tutor.engine.seats import Seat
from tests.progress.examples import DAY, NOON
from tests.support import ROOT

DATE = date(2027, 1, 31)
SAMPLE = (ROOT / "tests/formats/samples/progress-2.json").read_text(encoding="utf-8")
WHOLE = from_json(SAMPLE).daily[str(DATE)]


def played(**fields):
    return Progress(daily={str(DATE): WHOLE._replace(**fields)})


def test_the_sample_holds_the_coachs_hands():
    hands = read_plays(daily_deals(DATE), WHOLE.coach_plays)
    assert [points_for(hand, Seat.S) for hand in hands] == from_digits(WHOLE.coach)


def test_of_two_tries_the_first_stands_even_if_the_second_is_better():
    first, second = played(at=1, coach="", coach_plays=""), played(at=2, points="88888888")
    assert first.merge(second) == second.merge(first) == first


def test_the_coachs_line_joins_the_try_that_it_belongs_to():
    assert played(coach="", coach_plays="").merge(played()) == played()


def test_ten_years_of_days_keep_their_points_within_the_budget():
    days = {str(DATE - timedelta(n)): WHOLE._replace(at=NOON + n * DAY) for n in range(3653)}
    thin = Progress(daily=days).thinned()
    assert len(to_json(thin)) < 240_000
    assert from_json(to_json(thin)) == thin == thin.merge(Progress(daily=days)).thinned()
    assert [it[:3] for it in thin.daily.values()] == [it[:3] for it in days.values()]
    assert {day for day in days if thin.daily[day].mark} == {*list(days)[-DAYS_WITH_CARDS:]}


@pytest.mark.parametrize(("back", "run"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2, -1], 0)])
def test_a_run_of_days_is_not_ended_by_a_today_that_is_still_to_play(back, run):
    days = {str(DATE - timedelta(n)): DailyResult(0, "44444444") for n in back}
    assert run_of_days(days, DATE) == run


@pytest.mark.parametrize(
    ("day", "row", "cause"),
    [
        ("2027-02-30", [0, "44444444", ""], "'2027-02-30' is not a date"),
        ("20270131", [0, "44444444", ""], "is not a date"),
        ("2027-01-31", [0, "4444444", ""], "under '2027-01-31'"),
        ("2027-01-31", [0, "44444444", "44444449"], "holds '44444449'"),
        ("2027-01-31", [0, "44444444", "", "abc"], "list of 5"),
    ],
)
def test_a_damaged_day_is_named(day, row, cause):
    with pytest.raises(DamagedError, match=cause):
        from_json(json.dumps(json.loads(SAMPLE) | {"daily": {day: row}}))
