import json
import re
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from euchre_tutor.engine.bots.replies import bots_play
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.daily import DailyResult, from_digits
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.course.set_deals.coach import coach_plays
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.records.links import from_link
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.runtime.addresses import read_address
from tests.progress.examples import DAY, MINUTE, whole_game
from tests.ui.actions import upload
from tests.ui.set_deals import QuickCoach, play_deals
from tests.ui.tab import Tab, built_in_lessons

TODAY = "2027-01-31"
NOON = int(datetime(2027, 1, 31, 12, tzinfo=UTC).timestamp() * 1000)
DEALS = daily_deals(date(2027, 1, 31))


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [NOON]
    monkeypatch.setattr(changes, "now", lambda: now[0])
    return now


def daily(storage=None, **params):
    return Tab("daily", storage, QuickCoach(), **params)


@pytest.fixture(scope="module")
def played_storage():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(changes, "now", lambda: NOON)
        return play_deals(daily()).settle().storage


@pytest.fixture
def played(played_storage):
    return daily(dict(played_storage))


def days_of(tab):
    [month] = tab.blocks("MonthOfDays")
    return {int(day["label"]): day for day in month["buttons"]}


def test_the_page_offers_a_move_at_once_and_no_help_of_any_kind():
    tab = daily(show="all", rules="british", level="beginner", again=1)
    assert tab.picture() == daily().picture()
    assert set(tab.legal) == set(DEALS.deals[0].legal)
    tab.tap("pass")
    for button in tab.blocks("Button"):
        assert not re.search("hint|undo|why|review|analy|replay", f"{button}", re.IGNORECASE)
    hand = from_link(tab.stored(f"daily.{TODAY}")["hands"])
    hidden = {card for seat in "NEW" for card in hand.held(Seat(seat))} - {hand.upcard}
    assert not hidden & set(re.findall(r'"([9TJQKA][SHDC])"', json.dumps(tab.screen)))


def test_back_a_reload_and_a_second_tab_take_no_move_back():
    tab = Tab("home", workers=QuickCoach()).go("daily")
    stale = daily(tab.storage)
    after = tab.tap("pass").picture()
    assert len(tab.entries) == 2
    assert stale.tap("order").hear().picture() == after
    assert tab.back().forward().picture() == tab.reload().picture() == after


def test_the_coachs_score_is_told_after_each_deal_and_no_later_one():
    tab = play_deals(daily(), 1).settle()
    assert "With your cards, **Cog" in tab.text
    assert [job.args[0] for job in tab.workers.done] == [DEALS.deals[0]]


def test_the_coach_takes_the_same_first_step_whatever_the_other_seats_hold():
    deal, levels = DEALS.deals[0], DEALS.levels_at(0, 0)
    north, west = deal.dealt[Seat.N], deal.dealt[Seat.W]
    swapped = replace(deal, dealt=deal.dealt | {Seat.N: west, Seat.W: north})
    line = coach_plays(deal, Seat.S, levels)
    assert coach_plays(swapped, Seat.S, levels).actions[0] == line.actions[0]
    again = deal
    while not again.over:  # it met the bots that a learner meets
        again = bots_play(again.apply(line.actions[len(again.actions)]), Seat.S, levels)
    assert again == line


def test_the_result_compares_deal_by_deal_and_opens_each_hand(played):
    result, [table] = played.progress.daily[TODAY], played.blocks("SideBySide")
    mine, coachs = from_digits(result.points), from_digits(result.coach)
    assert table["leads"] == [one - other for one, other in zip(mine, coachs, strict=True)]
    assert f"You finished {sum(coachs) - sum(mine)} points behind Cog" in played.text
    links = [read_address(it["on"]).params["hand"] for it in table["buttons"][1::2]]
    assert [points_for(from_link(link), Seat.S) for link in links] == coachs
    assert [from_link(link).dealt for link in links] == [deal.dealt for deal in DEALS.deals]
    assert played.workers.done == []  # its line was kept
    assert '"Cog"' in json.dumps(played.use(table["buttons"][5]).table)
    assert '"You"' in json.dumps(played.back().use(table["buttons"][4]).table)


def test_the_text_to_share_tells_only_who_did_better(played):
    [share], [table] = played.blocks("ShareText"), played.blocks("SideBySide")
    marks = " ".join("=▲▼"[(lead > 0) - (lead < 0)] for lead in table["leads"])
    assert share["text"].splitlines() == [
        "Euchre Tutor daily deals, 31 January 2027",
        marks,
        f"{-sum(table['leads'])} points behind the coach",
    ]
    assert share["to"] == f"daily?date={TODAY}"


def test_a_replay_does_not_count(played):
    before = played.progress
    play_deals(played.press("Play them again"), seed=5).settle()
    assert "does not count" in played.text
    assert played.progress == before
    assert "Deal 1 of 8" in played.press("The result that counts").press("Play them again").text


def test_a_later_try_from_a_file_leaves_the_first_and_an_earlier_one_takes_its_place(played, clock):
    clock[0] += MINUTE
    other = play_deals(daily(), seed=1)
    first, files = played.picture(), [to_json(tab.progress) for tab in (other, played)]
    assert other.progress.daily[TODAY].points != played.progress.daily[TODAY].points
    for tab, file in zip((played, other), files, strict=True):
        upload(tab.go("progress"), "Load a progress file", file)
        assert tab.go("daily").picture()["blocks"][:2] == first["blocks"][:2]


def test_a_finished_try_whose_result_is_lost_from_progress_gives_it_again(played):
    tab = daily({key: text for key, text in played.storage.items() if "progress" not in key})
    tab.press("See the result").settle()
    assert tab.blocks("SideBySide")[0]["leads"] == played.blocks("SideBySide")[0]["leads"]


def test_a_day_whose_cards_are_thinned_out_keeps_its_points():
    old = Progress(daily={TODAY: DailyResult(0, "54444444", "44444444")})
    tab = daily({"progress.old": to_json(old)})
    assert "You finished 1 point ahead of Cog" in tab.text
    assert not any(cell["on"] for cell in tab.blocks("SideBySide")[0]["buttons"])


def test_the_calendar_shows_the_days_played_and_offers_none_to_come(played, clock):
    played.go("daily", date="2027-01-05").tap(played.legal[0])
    days = days_of(played.press("Calendar"))
    assert {day: it["badge"][:1] for day, it in days.items() if it["badge"]} == {5: "…", 31: "−"}
    assert played.blocks("MonthOfDays")[0]["starts_on"] == 4
    clock[0] += 2 * DAY
    days = days_of(played.go("daily", month="2027-02"))
    assert [day for day, it in days.items() if it["on"]] == [1, 2]
    assert not played.blocks("MonthOfDays")[0]["later"]["on"]


def test_today_is_the_learners_and_midnight_changes_no_deals(clock):
    tab = daily().send(zone=13 * 60)
    tab.tap(tab.legal[0])
    assert tab.here.params == {"date": "2027-02-01"}
    clock[0] += 11 * 60 * MINUTE + 59 * MINUTE
    tab = daily()
    tab.tap("pass")
    clock[0] += 2 * MINUTE
    assert "31 January 2027" in daily(tab.storage).text
    clock[0] += 5 * 60 * MINUTE
    assert "Today's deals" in daily(tab.storage).text


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"date": "2027-01-30"}, "yesterday's deals"),
        ({"date": "2027-02-01"}, "tomorrow's deals"),
        ({"date": "9999-12-31"}, "a day still to come"),
        ({"date": "0001-01-01"}, "1 January 1"),
        ({"date": "2027-02-30"}, "no such day"),
        ({"date": "31/1/27"}, "as in 2027-01-31"),
        ({"month": "2027-13"}, "not a month"),
        ({"month": "9999-12"}, "The daily deals"),
        ({"month": "0001-01"}, "The daily deals"),
    ],
)
def test_any_date_opens_or_is_refused_in_plain_words(params, words):
    assert words in daily(**params).text


def home_of(*pieces):
    storage = {f"progress.{at}": to_json(piece) for at, piece in enumerate(pieces)}
    tab = Tab("home", storage)
    return next(button for button in tab.blocks("Button") if button["primary"])["on"], tab


def test_past_the_basics_the_days_deals_are_the_next_step_until_they_are_played():
    lessons = built_in_lessons().lessons.values()
    basics = Progress(done=frozenset(it.id for it in lessons if it.course == "basics"))
    game = changes.game_finished("a", whole_game(), "club", Seat.S, 0)
    days = [Progress(daily={f"2027-01-{n}": DailyResult(0, "4" * 8)}) for n in (28, 29, 30, 31)]
    step, tab = home_of(basics, game)
    assert step == "daily"
    assert any(it["label"].startswith("Learn: ") for it in tab.blocks("Button"))
    assert home_of(basics)[0] == "play?guided=1"
    assert home_of(basics, game, days[-1])[0].startswith("learn")
    assert home_of(game)[0].startswith("learn")
    step, tab = home_of(game, *days[:3])
    assert step == "daily"
    assert "Make it 4 days in a row" in tab.text


def test_practice_leads_to_the_deals_and_says_how_far_they_are(played):
    assert played.go("drills", kind="all").control("Daily deals")["badge"] == "✓"
    tab = play_deals(daily(), 2).go("drills", kind="all")
    assert "2 of 8 played" in tab.control("Daily deals")["detail"]
    assert "Deal 2 of 8" in tab.press("Daily deals").text
