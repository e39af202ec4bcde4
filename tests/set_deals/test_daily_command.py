import json
from datetime import date

import pytest

from euchre_tutor.cli.main import main
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.records.record import read_record


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command_prints_eight_records_with_four_hands_and_no_actions(capsys, flags):
    assert main(["daily", "--date", "2027-01-31", *flags]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert tuple(map(read_record, records)) == daily_deals(date(2027, 1, 31)).deals
    assert all(len(it["hands"]) == 4 and not it.get("actions") for it in records)


def test_with_no_date_it_prints_todays(capsys):
    days = {date.today()}
    assert main(["daily"]) == 0
    first = read_record(json.loads(capsys.readouterr().out.splitlines()[0]))
    assert first in [daily_deals(day).deals[0] for day in {*days, date.today()}]


@pytest.mark.parametrize("text", ["2027-02-30", "31/1/2027", "20270131", "", "0000-01-01"])
def test_a_bad_date_gets_a_plain_message(capsys, text):
    assert main(["daily", "--date", text]) == 2
    printed = capsys.readouterr()
    assert printed.err.startswith("--date")
    assert not printed.out
