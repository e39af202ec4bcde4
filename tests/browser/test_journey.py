import pytest

from tests.browser.learner import PHONE
from tests.browser.test_access import HARD_TO_TOUCH, serious_faults

pytestmark = pytest.mark.served
UNDER_WAY = {
    "format": "euchre-tutor-progress",
    "version": 2,
    "done": ["the-deal", "card-ranking", "bowers", "bidding", "example-1", "scoring"],
    "stars": {"bowers": 1},
    "route": [1, "this-week"],
}
CUT_OFF = """(textSize) => {
  document.documentElement.style.fontSize = textSize;
  return [...document.querySelectorAll("main :is(h1, h2, b, small, em, p, .button)")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1)
    .map((one) => one.textContent);
}"""


def test_the_journey_opens_at_the_learners_place_and_cuts_off_no_words(arrive):
    learner = arrive({"progress.a": UNDER_WAY}, viewport=PHONE).open("/")
    page = learner.page
    for link in ("to go", "All lessons", "Home"):
        learner.control(link).scroll_into_view_if_needed()
        learner.press(link)
        if link != "Home":
            page.wait_for_function("document.querySelector('.scroller').scrollTop > 0")
            assert page.locator(".stop.here").bounding_box()["y"] < PHONE["height"] - 200
        page.set_viewport_size({"width": 360, "height": 640})
        for text_size in ("150%", "100%"):
            assert page.evaluate(CUT_OFF, text_size) + page.evaluate(HARD_TO_TOUCH) == [], link
        page.set_viewport_size(PHONE)
        if link != "All lessons":
            assert list(serious_faults(page)) == []
