import pytest

from tests.browser.learner import PHONE

pytestmark = pytest.mark.served
THE_MENU = """(textSize) => {
  document.documentElement.style.fontSize = textSize;
  const menu = document.querySelector(".menu");
  const links = [...menu.querySelectorAll("a:not(.brand)")].filter((one) => one.checkVisibility());
  const { top, bottom, width, height } = menu.getBoundingClientRect();
  const fits = (one) => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight;
  return {
    labels: links.map((one) => one.textContent),
    side: height > width ? "left" : top === 0 ? "top" : bottom === innerHeight && "bottom",
    thickness: Math.min(width, height),
    smallest: Math.min(...links.map((one) => parseFloat(getComputedStyle(one).fontSize))),
    fits: [menu, ...links].every(fits),
  };
}"""
FIVE = ["Home", "Learn", "Play", "Practice", "More"]


def test_five_destinations_fit_a_phone_and_a_small_laptop_at_any_text_size(arrive):
    page = arrive().open("/rules").page
    for width, height, side, most in (
        (360, 640, "bottom", 58),
        (667, 375, "left", 74),
        (1024, 768, "top", 50),
    ):
        page.set_viewport_size({"width": width, "height": height})
        for text_size in ("100%", "125%", "150%"):
            menu = page.evaluate(THE_MENU, text_size)
            assert (menu["side"], menu["fits"]) == (side, True), (width, text_size)
            assert menu["thickness"] <= most
            assert menu["smallest"] >= 14
            assert menu["labels"] == FIVE or (side, text_size) == ("top", "100%")


def test_more_leads_to_the_other_pages_and_the_shortcut_still_opens_the_settings(arrive):
    learner = arrive(viewport=PHONE).open("/").press("More", exact=True).press("Rules")
    assert learner.href == "/rules"
    assert learner.page.locator(".menu [aria-current]:visible").inner_text() == "More"
    assert learner.key("?").href == "/settings"
