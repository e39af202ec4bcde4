import pytest
from axe_playwright_python.sync_playwright import Axe

from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.runtime.addresses import MENU
from tests.browser.learner import LAPTOP
from tests.browser.test_play import DEAL, TO_LEAD
from tests.support import position

STUCK = position("S", "TH", "pass " * 7, **DEAL)
DISCARDING = position("S", "TH", "order", **DEAL)
PLAYED = position("N", "TH", "pass order discard-9C AS 9S QS TS KC 9H QC 9D", **DEAL)
PLACES = [
    *("/" if page == "home" else f"/{page}" for page in MENU),
    "/learn?lesson=the-deal&step=3",
    f"/play?hand={to_link(STUCK)}",
    f"/play?hand={to_link(DISCARDING)}",
    f"/review?hand={to_link(PLAYED)}",
    f"/analyze?hand={to_link(PLAYED)}",
]
SCREENS = {
    "small phone": {"width": 360, "height": 640},
    "phone on its side": {"width": 640, "height": 360},
    "laptop at 200%": {"width": 640, "height": 400},
}
HARD_TO_TOUCH = """() => {
  const controls = [...document.querySelectorAll(".euchre :is(a, button, input, select, summary)")];
  const faults = controls.filter((one) => one.checkVisibility()).flatMap((one) => {
    const { width, height, left, right } = one.getBoundingClientRect();
    const fits = Math.min(width, height) >= 43.5 && left >= -1 && right <= innerWidth + 1;
    return fits ? [] : `${one.ariaLabel ?? one.textContent}: ${width} by ${height} at ${left}`;
  });
  const wide = [...document.querySelectorAll(".euchre, .scroller, .scoreboard, .footer")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1);
  return [...faults, ...wide.map((one) => `${one.className} is too wide`)];
}"""
OPEN_EVERY_FOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"


def serious_faults(page):
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_selector(f"html[data-theme={scheme}]", state="attached")
        wanted = {"resultTypes": ["violations"], **options}
        for fault in Axe().run(page, ".euchre", wanted).response["violations"]:
            if fault["impact"] in ("serious", "critical"):
                yield scheme, fault["id"], [node["html"][:120] for node in fault["nodes"]]


def touch_faults(page):
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        yield from ((name, fault) for fault in page.evaluate(HARD_TO_TOUCH))
    page.set_viewport_size(LAPTOP)


@pytest.mark.slow_on_the_site
def test_every_page_passes_axe_and_can_be_touched_without_scrolling_sideways(arrive):
    learner, faults = arrive(has_touch=True).open("/rules"), {}
    for place in PLACES:
        page = learner.follow(place).page
        page.locator(".meter", has_text="graded").wait_for(state="detached")
        page.evaluate(OPEN_EVERY_FOLD)
        faults[place] = [*serious_faults(page), *touch_faults(page)]
    assert faults == {place: [] for place in PLACES}


def test_a_hand_is_played_by_keyboard_alone_and_every_move_is_spoken(arrive):
    learner = arrive({"game": TO_LEAD}, viewport=LAPTOP).open("/play")
    keys, focus = learner.page.keyboard, "document.activeElement.dataset.action"
    for _ in range(30):
        if learner.page.evaluate(focus) == "JH":
            break
        keys.press("Tab")
    keys.press("ArrowRight")
    assert learner.page.evaluate(focus) == "JD"
    for _ in range(5):
        keys.press("Enter")
        learner.wait()
    assert (learner.phase, learner.page.evaluate(focus)) == ("hand-over", "next")
    spoken = learner.page.get_by_role("log").text_content()
    assert (spoken.count(" played the "), spoken.count("won the trick")) == (20, 5)
    assert "Score: us" in spoken


@pytest.mark.slow_on_the_site
def test_shortcuts_play_a_card_describe_the_table_and_can_be_turned_off(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    learner.page.keyboard.press("t")
    described = learner.page.get_by_role("log").text_content()
    assert "You made hearts trump" in described
    assert "Jack of diamonds, left bower" in described
    learner.page.keyboard.press("1")
    assert "JH" not in learner.wait().offered()
    held = learner.open("/settings").press("Keyboard shortcuts").open("/play").offered()
    learner.page.keyboard.press("1")
    assert learner.wait().offered() == held


@pytest.mark.slow_on_the_site
def test_with_reduced_motion_no_card_glides(arrive):
    learner = arrive({"game": TO_LEAD}, reduced_motion="reduce").open("/play?pace=normal")
    learner.page.click("[data-action=JH]")
    assert (
        learner.page.evaluate("document.querySelector('.table').getAnimations({subtree: true})")
        == []
    )


@pytest.mark.slow_on_the_site
def test_large_cards_are_larger(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    usual = learner.page.locator("[data-card=AH]").bounding_box()["width"]
    learner.open("/settings").press("Large cards").open("/play")
    assert learner.page.locator("[data-card=AH]").bounding_box()["width"] > 1.15 * usual


def test_a_new_page_is_announced_takes_the_focus_and_never_blanks_the_screen(arrive):
    learner = arrive().open("/rules")
    learner.page.evaluate("""() => {
      const app = document.querySelector(".euchre");
      new MutationObserver(() => (window.blanked ||= !app.isConnected))
        .observe(document.body, { childList: true, subtree: true });
    }""")
    learner.page.get_by_role("link", name="Settings", exact=True).press("Enter")
    assert not learner.wait().page.evaluate("window.blanked")
    assert learner.page.evaluate("document.activeElement.textContent") == "Settings"
    assert learner.page.get_by_role("log").text_content() == "Settings"


@pytest.mark.slow_on_the_site
def test_cards_in_a_reply_are_spoken_in_words(arrive):
    learner = arrive().open("/learn?lesson=the-deal&step=2").act("9H").act("TH")
    spoken = learner.page.get_by_role("log").text_content()
    assert "the nine of hearts and the ten of hearts" in spoken
