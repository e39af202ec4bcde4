import pytest
from playwright.sync_api import expect

from euchre_tutor.ui.parts.options import rules_param
from euchre_tutor.ui.runtime.addresses import address
from tests.browser.learner import PHONE
from tests.browser.test_access import serious_faults, touch_faults
from tests.browser.test_print import WORDIEST, printed

SHARP = ".bid-cell:not(.rough)"
ROOM_FOR_EVERY_NOTE = ".bid-key ~ .text { min-height: 8lh }"


def test_a_chart_is_sharpened_in_place_and_back_from_a_hand_finds_it_as_it_was(arrive):
    learner = arrive(viewport=PHONE).open("/charts?seat=4&upcard=9S")
    page = learner.page
    last = page.locator(".bid-cell").last.element_handle()
    box, sharp = last.bounding_box(), page.locator(SHARP).count()
    expect(page.locator(SHARP).nth(min(sharp + 2, 70))).to_be_attached(timeout=60_000)
    assert last.bounding_box() == box  # none, if it had been replaced
    sharp = page.locator(SHARP).count()
    learner.click(page.locator(".bid-cell").last)
    assert (learner.href.startswith("/analyze?hand="), "Best:" in learner.text) == (True, True)
    learner.back()
    assert page.locator(SHARP).count() >= sharp
    expect(page.locator(".bid-cell").last).to_be_in_viewport()


@pytest.mark.served
def test_the_wordiest_chart_prints_on_one_page_and_passes_axe(arrive):
    players = "N=timid,E=beginner,W=club"
    chart = address("charts", seat=4, rules=rules_param(WORDIEST), players=players)
    learner = arrive(has_touch=True).open(f"/{chart.href}")
    learner.page.add_style_tag(content=ROOM_FOR_EVERY_NOTE)
    [sheet] = printed(learner)
    assert ("your partner is timid" in sheet, "Your seat" in sheet) == (True, False)
    assert sum(map(sheet.count, ("Pass", "Call", "Alone"))) >= 60
    assert [*serious_faults(learner.page), *touch_faults(learner.page)] == []
    learner.click(learner.page.locator(".named-hand")).press("Other seats and cards")
    learner.click(learner.page.locator("button.flat-card"))
    assert [*serious_faults(learner.page), *touch_faults(learner.page)] == []
