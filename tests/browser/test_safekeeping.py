import json

import pytest
from playwright.sync_api import expect

from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from tests.browser.learner import PHONE
from tests.browser.test_access import serious_faults, touch_faults
from tests.browser.test_lessons import THE_PANEL, answer
from tests.support import ROOT

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Mobile/15E148 Safari/604.1"
)
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/17.5 Safari/605.1.15"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
STORAGE = """
  window.asked = 0;
  navigator.storage.persisted = async () => window.grants === true && asked > 0;
  navigator.storage.persist = async () => (asked++, navigator.storage.persisted());
"""
GRANTS = "window.grants = true"
INSTALLED = "navigator.standalone = true"
OFFER_TO_INSTALL = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => (window.prompted = true);
  return !dispatchEvent(offer);
}"""
BETWEEN_SAFARIS_BARS = {"width": 390, "height": 664}
LESSON = load_catalogue().lessons["the-deal"]
A_LESSON_DONE = {"progress.a": to_json(Progress(done=frozenset([LESSON.id])))}
WARNING = "may clear your progress"


@pytest.fixture
def visitor(arrive):
    def new_visitor(agent=None, mock="", stored=A_LESSON_DONE):
        learner = arrive(stored, viewport=PHONE, user_agent=agent, has_touch=agent == IPHONE)
        learner.page.add_init_script(STORAGE + mock)
        return learner

    return new_visitor


def line(learner):
    return learner.page.get_by_role("note")


def go(learner, page):
    if not learner.control(page, exact=True).is_visible():
        return learner.press("More", exact=True).press(page)
    return learner.press(page, exact=True)


def is_site(learner):
    return learner.page.locator("link[rel=manifest]").count() > 0


@pytest.mark.slow_on_the_site
def test_an_iphone_is_warned_at_the_end_of_the_first_lesson_and_shown_what_to_do(visitor):
    learner = visitor(IPHONE, stored={}).open(f"/learn?lesson={LESSON.id}")
    learner.page.set_viewport_size(BETWEEN_SAFARIS_BARS)
    for step in LESSON.steps:
        assert (line(learner).count(), learner.page.evaluate("asked")) == (0, 0)
        if step.question:
            answer(learner, step.question)
        if step is not LESSON.steps[-1]:
            learner.act("next")
    expect(line(learner)).to_contain_text(WARNING)
    for block in (line(learner), learner.page.locator(".text.right")):
        expect(block).to_be_in_viewport(ratio=0.98)
    assert learner.page.evaluate(THE_PANEL)["out of sight"] == []
    assert learner.page.evaluate("asked") == 1
    assert [*serious_faults(learner.page), *touch_faults(learner.page)] == []

    assert WARNING in learner.press("Keep it").text
    for words in ("Add to Home Screen", "starts empty"):
        assert (words in learner.text) is is_site(learner)
    assert [*serious_faults(learner.page), *touch_faults(learner.page)] == []
    assert from_json(learner.download("Download progress")).done == {LESSON.id}
    assert line(go(learner, "Home")).count() == 0


@pytest.mark.served
def test_not_now_is_remembered_and_the_progress_page_keeps_the_warning(visitor):
    learner = visitor(IPHONE).open("/").press("Not now")
    assert line(learner).count() == 0
    assert line(learner.reload()).count() == 0
    assert WARNING in go(learner, "Progress").text
    assert "kept aside" not in learner.text


@pytest.mark.served
def test_a_line_that_has_been_in_sight_for_a_while_is_not_said_again(visitor):
    learner = visitor(MAC).open("/")
    learner.page.clock.install()
    expect(line(go(go(learner, "Rules"), "Home"))).to_be_in_viewport(ratio=1)
    learner.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    learner.page.clock.run_for(10_000)
    assert learner.stored("told") == {"version": 1, "told": ["expiry"]}
    assert line(learner).count() == 1
    assert line(go(go(learner, "Rules"), "Home")).count() == 0


@pytest.mark.parametrize("agent", [None, MAC])
@pytest.mark.served
def test_a_browser_that_agrees_to_keep_progress_gives_no_warning(visitor, agent):
    learner = visitor(agent, GRANTS).open("/")
    assert (line(learner).count(), learner.page.evaluate("asked")) == (0, 1)
    assert "has agreed to keep" in go(learner, "Progress").text


def test_a_home_screen_app_is_offered_nothing_and_says_how_to_bring_progress_over(visitor):
    learner = visitor(IPHONE, INSTALLED).open("/")
    assert line(learner).count() == 0
    text = go(learner, "Progress").text
    assert "download it in the browser and load it here" in text
    assert WARNING not in text
    assert "Add to Home Screen" not in text


@pytest.mark.served
def test_plain_http_which_has_no_storage_manager_is_warned_too(visitor):
    learner = visitor(IPHONE, "delete Navigator.prototype.storage").open("/")
    expect(line(learner)).to_contain_text(WARNING)


@pytest.mark.served
def test_firefox_shows_its_prompt_only_when_the_learner_asks_for_it(visitor):
    learner = visitor(FIREFOX, GRANTS).open("/")
    expect(line(learner)).to_contain_text("Ask Firefox")
    assert learner.page.evaluate("asked") == 0
    assert learner.press("Ask", exact=True).page.evaluate("asked") == 1
    assert (line(learner.reload()).count(), learner.page.evaluate("asked")) == (0, 0)
    go(learner, "Progress").press("Ask Firefox to keep it")
    expect(learner.page.get_by_text("has agreed to keep")).to_be_visible()


def test_only_the_site_offers_to_install_and_not_before_a_lesson_is_done(visitor):
    newcomer = visitor(stored={}).open("/")
    assert newcomer.page.evaluate(OFFER_TO_INSTALL), "the browser's own offer is held back"
    assert line(newcomer).count() == 0

    learner = visitor().open("/")
    learner.page.evaluate(OFFER_TO_INSTALL)
    assert line(learner).count() == is_site(learner)
    if is_site(learner):
        assert line(go(learner.press("Not now"), "Progress")).count() == 0
        assert line(go(learner, "Home")).count() == 0
        assert go(learner, "Progress").press("Add to home screen").page.evaluate("prompted")
        expect(learner.page.get_by_text("Add to home screen")).to_have_count(0)

        keen = visitor().open("/")
        keen.page.evaluate(OFFER_TO_INSTALL)
        assert keen.press("Add", exact=True).page.evaluate("prompted")


@pytest.mark.parametrize("newer", [False, True])
@pytest.mark.served
def test_what_version_1_or_a_newer_one_has_told_is_respected(visitor, newer):
    told = json.loads((ROOT / "tests/formats/samples/told-1.json").read_text(encoding="utf-8"))
    told = {"version": 2} if newer else told
    learner = visitor(IPHONE, stored={**A_LESSON_DONE, "told": told}).open("/")
    assert line(learner).count() == 0
    assert "kept aside" not in go(learner, "Progress").text
    assert learner.stored("told") == told
