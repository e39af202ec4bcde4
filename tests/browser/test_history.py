"""Back, Forward and reload, across every kind of link."""

from functools import partial
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from euchre_tutor.engine.records.links import to_link
from tests.browser.learner import PHONE
from tests.browser.test_play import DEAL, TO_LEAD, actions
from tests.support import position
from tests.ui.tab import saved_game
from tools.running import Server

A_MARCH = position(
    "E",
    "TH",
    "order discard-KD JH QC 9C TH JD AC 9D TC AH TD QD JC 9H AD TS KC 9S QS JS AS",
    **DEAL,
)
PASTED = "{dealer: E, upcard: TH, hands: {S: JH AH 9H 9S JD}, actions: pass}"
SCROLL = "document.querySelector('.scroller').scrollTop"
REFUSE_FOR_A_WHILE = """() => {
  window.refusing = true;
  for (const name of ["pushState", "replaceState"]) {
    history[name] = (...parts) => {
      if (refusing) throw new DOMException("Too many calls", "SecurityError");
      History.prototype[name].apply(history, parts);
    };
  }
}"""


class Sight(NamedTuple):
    href: str
    title: str
    text: str


def sight(learner):
    """Without a moment on the felt, which is not shown twice."""
    learner.page.evaluate("document.querySelector('.moments')?.replaceChildren()")
    return Sight(learner.href, learner.page.title(), learner.text)


@pytest.fixture
def arrive(arrive):
    """With no service worker, a reload is redirected and cuts the site's history in two."""
    return partial(arrive, service_workers="allow")


class Trail:
    """What each entry of a learner's history showed when they left it."""

    def __init__(self, learner):
        self.learner, self.sights = learner, [sight(learner)]
        self._before = learner.entries - 1

    def grew(self, learner, href, page, words):
        self.sights.append(None)
        self.stayed(learner, href, page, words)

    def stayed(self, learner, href, page, words):
        now = self.sights[-1] = sight(learner)
        assert learner.entries == self._before + len(self.sights)
        assert href in now.href
        assert now.title == (f"{page} · Euchre Tutor" if page else "Euchre Tutor")
        assert words in now.text

    def retrace(self, reload_at=()):
        """All the way back and forward again. A reload changes neither screen nor history."""
        learner, last = self.learner, len(self.sights) - 1
        for index in range(last, -1, -1):
            assert sight(learner if index == last else learner.back()) == self.sights[index]
            if index in reload_at:
                assert sight(learner.reload()) == self.sights[index]
        assert [sight(learner.forward()) for _ in range(last)] == self.sights[1:]
        assert learner.entries == self._before + len(self.sights)


@pytest.mark.slow_on_the_site
def test_the_menu_the_brand_and_tiles_each_add_one_entry(learner):
    trail = Trail(learner.open("/rules"))
    trail.grew(learner.press("Learn", exact=True), "/learn", "Learn", "Lessons")
    trail.stayed(learner.press("Learn", exact=True), "/learn", "Learn", "Lessons")
    tile = learner.page.locator(".trail a[href*=bowers]")
    trail.grew(learner.click(tile), "/learn?lesson=bowers", "Learn", "1 of ")
    trail.grew(learner.press("Progress", exact=True), "/progress", "Progress", "Download")
    trail.grew(learner.press("Euchre Tutor"), "/", "", "Euchre")
    assert learner.href == "/"
    trail.grew(learner.key("?"), "/settings", "Settings", "Keyboard shortcuts")
    trail.retrace(reload_at=(2, 4))


@pytest.mark.slow_on_the_site
def test_steps_by_button_key_and_slider_each_add_one_entry_and_autoplay_adds_none(learner):
    trail = Trail(learner.open("/learn?lesson=example-1&step=1"))
    assert learner.page.get_attribute("a[data-action=next]", "href").endswith("example-1&step=2")
    trail.grew(learner.act("next"), "step=2", "Learn", "2 of ")
    trail.grew(learner.key("ArrowLeft"), "step=1", "Learn", "1 of ")
    learner.control("Next", exact=True).focus()
    trail.grew(learner.key("Space"), "step=2", "Learn", "2 of ")
    learner.page.get_by_role("slider").fill("9")
    trail.grew(learner.wait(), "step=9", "Learn", "9 of ")
    learner.page.clock.install()
    learner.press("Let it play").page.clock.fast_forward(30_000)
    trail.stayed(learner.wait().press("Pause"), "step=10", "Learn", "10 of ")
    trail.retrace(reload_at=(4,))


@pytest.mark.served
def test_autoplay_is_not_held_up_by_a_busy_line_and_stops_at_back(learner):
    learner.open("/learn?lesson=example-1&step=1").page.get_by_role("slider").fill("9")
    learner.wait().page.clock.install()
    learner.press("Let it play").hold_the_line()
    learner.page.evaluate("localStorage['euchre.other'] = 1; dispatchEvent(new Event('focus'))")
    learner.page.clock.fast_forward(30_000)
    assert learner.release_the_line().href.endswith("step=10")
    learner.back().page.clock.fast_forward(30_000)
    assert learner.wait().href.endswith("step=1")
    assert "Let it play" in learner.text


@pytest.mark.slow_on_the_site
def test_a_practice_hand_keeps_its_moves_its_hint_and_its_way_back_to_the_lesson(learner):
    trail = Trail(learner.open("/learn?lesson=example-1&step=9"))
    trail.grew(learner.press("Play it from here"), "/play?hand=", "Play", "Practice hand")
    trail.stayed(learner.play_on().key("h"), "/play?hand=", "Play", "Show the move")
    trail.retrace(reload_at=(1,))
    while learner.phase != "hand-over":
        learner.play_on()
    trail.stayed(learner, "/play?hand=", "Play", "Go back")
    trail.grew(learner.act("next"), "/learn?lesson=example-1&step=9", "Learn", "9 of ")
    trail.retrace()


@pytest.mark.slow_on_the_site
def test_back_from_a_review_and_from_a_replay_is_the_finished_hand(arrive):
    learner = arrive({"game": saved_game(A_MARCH)}).open("/play")
    trail = Trail(learner)
    trail.grew(learner.press("Review this hand"), "/review?hand=", "Review", " good")
    trail.grew(learner.act("next"), "at=0", "Review", "Move 0 of 22")
    trail.grew(learner.key("ArrowRight"), "at=1", "Review", "Move 1 of 22")
    trail.grew(learner.press("Open on the analysis board"), "/analyze?", "Analyze", "Move 1 of 22")
    trail.grew(learner.press("Play", exact=True), "/play", "Play", "Next hand")
    trail.grew(learner.press("Replay this deal"), "/play?hand=", "Play", "Practice hand")
    trail.stayed(learner.act("order"), "/play?hand=", "Play", "Your lead")
    trail.retrace(reload_at=(3, 5))
    assert actions(learner) == list(A_MARCH.actions)


@pytest.mark.slow_on_the_site
def test_a_pasted_hand_and_each_move_on_the_board_add_one_entry_and_the_text_is_kept(learner):
    trail = Trail(learner.open("/analyze"))
    box = learner.page.locator("textarea")
    box.fill(PASTED)
    trail.grew(learner.click(learner.page.locator(".paste button")), "hand=", "Analyze", "read")
    trail.grew(learner.act("pass"), "/analyze?hand=", "Analyze", "Move 2 of 2")
    trail.grew(learner.key("ArrowLeft"), "at=1", "Analyze", "Move 1 of 2")
    trail.grew(learner.press("Another hand"), "/analyze", "Analyze", "Analyze")
    box.fill("something else")
    trail.retrace(reload_at=(0, 2))
    assert box.input_value() == "something else"
    learner.travel(-4).wait()
    assert box.input_value() == PASTED


@pytest.mark.slow_on_the_site
def test_a_round_of_drills_is_one_entry_and_its_result_can_be_come_back_to(learner):
    trail = Trail(learner.open("/drills?kind=all").unfold("One skill"))
    tile = learner.page.locator("a[href$='kind=score']")
    trail.grew(learner.click(tile), "kind=score", "Drills", "1 of 10")
    for _ in range(10):
        learner.key("s").act("next")
    trail.stayed(learner, "result=", "Drills", "0 of 10 right")
    trail.grew(learner.press("Another round"), "kind=score", "Drills", "1 of 10")
    trail.sights[0] = sight(learner.travel(-2).wait())  # the menu shows the round's answers
    learner.travel(2).wait()
    trail.retrace(reload_at=(1,))


@pytest.mark.slow_on_the_site
def test_each_entry_keeps_its_own_folds_and_scroll_position(arrive):
    learner = arrive(viewport=PHONE).open("/rules").unfold("Change single options")
    folds, page = learner.page.locator("details[open]"), learner.page
    page.evaluate("new Promise(requestAnimationFrame)")
    page.evaluate(f"{SCROLL} = 700")
    learner.press("Learn", exact=True)
    assert page.evaluate(SCROLL) == 0
    page.evaluate(f"{SCROLL} = 300")
    learner.press("More", exact=True).press("Rules").unfold("Change single options")
    assert folds.count() == 0
    assert learner.back().back().page.evaluate(SCROLL) == 300
    assert (learner.back().page.evaluate(SCROLL), folds.count()) == (700, 1)
    page.evaluate(f"{SCROLL} = 900")
    assert (learner.reload().page.evaluate(SCROLL), folds.count()) == (900, 1)
    learner.forward().forward().forward()
    assert folds.count() == 0


@pytest.mark.served
def test_a_press_in_flight_at_back_leads_nowhere_and_those_behind_it_are_dropped(learner):
    learner.open("/rules").press("Progress", exact=True)
    downloads, entries = [], learner.entries
    learner.page.on("download", downloads.append)
    for control in ("Download progress", "Settings"):
        learner.hold_the_line().control(control, exact=True).click()
        learner.travel(-1).release_the_line()
        assert (learner.href, learner.page.title()) == ("/rules", "Rules · Euchre Tutor")
        assert (learner.forward().href, learner.entries) == ("/progress", entries)
    learner.press("Settings", exact=True).hold_the_line()
    for switch in ("Four-colour pack", "Large cards"):
        learner.control(switch).click()
    learner.travel(-1).release_the_line()
    settings = learner.stored("settings")
    assert (settings["four_colours"], settings["large_cards"], downloads) == (True, False, [])


@pytest.mark.served
def test_back_and_forward_work_during_and_after_a_restart_of_the_server(arrive):
    with Server() as server:
        learner = arrive({"game": TO_LEAD}, at=server).open("/rules")
        trail = Trail(learner)
        trail.grew(learner.press("Play", exact=True).key("h"), "/play", "Play", "Show the move")
        trail.grew(learner.press("Settings", exact=True), "/settings", "Settings", "Large cards")
        learner.key("r")  # Streamlit runs the whole script, and would then not ask a new server to
        server.kill()
        learner.travel(-1)
        server.start()
        assert sight(learner.wait()) == trail.sights[1]
        learner.forward()
        trail.retrace()


def test_changes_that_the_browser_refuses_for_a_while_are_made_later(learner):
    trail = Trail(learner.open("/learn?lesson=example-1&step=1"))
    learner.page.evaluate(REFUSE_FOR_A_WHILE)
    assert "2 of " in learner.act("next").text
    assert learner.href.endswith("step=1")
    learner.page.evaluate("refusing = false")
    learner.page.wait_for_url("**step=2")
    trail.grew(learner, "step=2", "Learn", "2 of ")
    trail.retrace()


@pytest.mark.served
def test_a_page_that_comes_back_from_the_browsers_cache_says_where_it_is(learner):
    learner.open("/rules").listen()
    learner.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert [message.get("open") for message in learner.wait().sent] == ["rules"]


@pytest.mark.served
def test_an_unknown_address_gives_the_home_page_and_says_so(learner):
    entries = learner.entries
    assert "no page at that address" in learner.open("/nowhere?x=1").text
    assert (learner.href, learner.entries) == ("/", entries + 1)


@pytest.mark.served
def test_addresses_work_under_a_base_path(arrive, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "club/euchre")
    with Server() as server:
        learner = arrive(at=server).open("/club/euchre")
        trail = Trail(learner)
        trail.grew(learner.press("Rules", exact=True), "/club/euchre/rules", "Rules", "Rules")
        trail.grew(learner.press("Euchre Tutor"), "/club/euchre/", "", "Euchre")
        trail.retrace(reload_at=(1,))
        learner.open(f"/club/euchre/analyze?hand={to_link(A_MARCH)}&at=2")
        expect(learner.page.locator(".heading")).to_contain_text("Move 2 of 22")


def test_what_follows_the_hash_reaches_python_and_stays_in_the_address(learner):
    learner.open("/play?pace=instant#note1.abc")
    learner.page.evaluate("location.hash = 'note1.xyz'")
    learner.wait().play_on()
    assert learner.reload().page.url.endswith("/play#note1.xyz")
    assert learner.back().page.url.endswith("/play?pace=instant#note1.abc")
