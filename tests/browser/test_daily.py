"""A day's deals from the last of them to the result, and on to a friend."""

from datetime import date

from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.records.links import to_link
from tests.browser.learner import PHONE
from tests.browser.test_access import serious_faults, touch_faults
from tests.set_deals.playing import played_by

DAY = "2027-01-31"
DEALS = daily_deals(date.fromisoformat(DAY))


def test_the_last_deal_of_a_day_leads_to_a_result_that_a_friend_is_challenged_with(arrive):
    links = [to_link(hand) for hand in played_by(DEALS, max)]
    seven = {"hands": " ".join(links[:7]), "at": 0, "played": 7}
    stored = {f"daily.{DAY}": {"version": 1, **seven, "finished": False, "source": ""}}
    learner = arrive(stored, viewport=PHONE).open("/rules").follow(f"/daily?date={DAY}")
    learner.act("next").act(max(learner.offered())).back().forward()
    while learner.phase != "game-over":
        learner.act(max(learner.offered()))
    assert learner.stored(f"daily.{DAY}")["hands"] == " ".join(links)

    page = learner.act("next").page
    shared = page.locator(".share-text textarea").input_value(timeout=120_000)
    assert shared.endswith(f"the coach\n{learner.url}/daily?date={DAY}")
    assert page.locator(".duel a").count() == 16
    assert [*serious_faults(page), *touch_faults(page)] == []

    learner.press("Challenge a friend")
    link = page.locator(".share-text textarea").input_value().split()[-1]
    friend = arrive().open(link.removeprefix(learner.url))
    assert "A friend's challenge" in friend.text
    assert set(friend.offered()) == set(DEALS.deals[0].legal)
