import pytest

from tests.browser.learner import PHONE
from tests.support import position
from tests.ui.tab import saved_game
from tools.running import Server

DEAL = {"N": "TS JS QD 9D 9C", "E": "AS KC JC TC KD", "S": "JH AH 9H 9S JD", "W": "TD AD QS AC QC"}
TO_LEAD = saved_game(position("E", "TH", "order discard-KD", **DEAL))
TO_FOLLOW = saved_game(position("N", "TH", "pass order discard-9C AS", **DEAL))
WATCH_THE_TRICK = """() => {
  window.sizes = new Set();
  const count = () => sizes.add(document.querySelectorAll("[aria-label*=' played: ']").length);
  const changes = {subtree: true, childList: true};
  new MutationObserver(count).observe(document.querySelector(".felt"), changes);
}"""


def actions(learner):
    return learner.stored("game")["hands"][-1]["actions"].split()


@pytest.mark.parametrize(
    "query", ["rules=tutorial", "rules={preset: british, target: 4}&level=expert"]
)
def test_a_whole_game_is_played_by_clicking(arrive, server, query):
    learner, asked = arrive(viewport=PHONE), []
    learner.page.on("request", lambda request: asked.append(request.url))
    learner.open(f"/play?{query}")
    while learner.phase != "game-over":
        learner.play_on()
    assert "win the game" in learner.text
    assert [url for url in asked if url.startswith("http") and server.url not in url] == []
    assert "Hand 1" in learner.act("next").text


def test_a_double_click_plays_one_card(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    learner.page.locator("[data-action=JH]").dblclick(delay=120)
    assert len([word for word in actions(learner.wait()) if word in DEAL["S"].split()]) == 1


@pytest.mark.slow_on_the_site
def test_a_double_tap_is_one_press_though_safari_does_not_say_that_a_click_is_a_touch(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    tap = """(button) => {
      button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
      const click = new MouseEvent("click", { detail: 1 });
      button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: 1000 }));
    }"""
    for _ in range(2):
        learner.page.locator("[data-key=h]").evaluate(tap)
        learner.wait()
    assert learner.page.locator("[data-key=h]").inner_text() == "Show the move"


@pytest.mark.served
def test_going_alone_takes_a_second_tap_in_another_place(arrive):
    learner = arrive({"game": saved_game(position("E", "TH", "", **DEAL))}, viewport=PHONE)
    box = learner.open("/play").page.locator("[data-action=order-alone]").bounding_box()
    for offered in (["order-alone"], ["pass", "order", "order-alone"]):
        learner.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert learner.wait().offered() == offered
    assert actions(learner.act("order-alone"))[0] == "order-alone"


@pytest.mark.slow_on_the_site
def test_an_illegal_card_says_so_and_the_table_stays_open(arrive):
    learner = arrive({"game": TO_FOLLOW}).open("/play")
    left_bower = learner.page.get_by_role("button", name="Jack of diamonds, left bower")
    assert left_bower.get_attribute("aria-disabled") == "true"
    assert "must follow suit" in learner.click(left_bower).text
    assert "9S" in actions(learner.act("9S"))


def test_the_learners_card_sets_off_before_the_server_answers(arrive):
    learner = arrive({"game": TO_LEAD}, reduced_motion="no-preference").open("/play")
    gliding = """() => {
      document.querySelector("[data-action=JH]").click();
      return document.querySelector("[data-card=JH]").getAnimations().length;
    }"""
    assert learner.page.evaluate(gliding) == 1


@pytest.mark.slow_on_the_site
def test_the_bots_cards_are_shown_one_by_one_and_the_last_trick_can_be_seen_again(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play?pace=fast")
    learner.page.evaluate(WATCH_THE_TRICK)
    learner.act("JH")
    assert learner.page.evaluate("[...sizes]") == [1, 2, 3, 4, 0]
    plays = learner.press("Last trick").page.locator(".last-trick [role=img]")
    assert plays.count() == 4
    assert plays.first.get_attribute("aria-label") == "You (led, won): Jack of hearts, right bower."
    assert plays.first.is_visible()


@pytest.mark.slow_on_the_site
def test_only_the_learners_cards_are_in_the_page_until_all_hands_are_shown(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    assert learner.page.locator("[data-card]").count() == 5
    assert (
        learner.unfold("Options").press("Show all hands").page.locator("[data-card]").count() == 20
    )


@pytest.mark.slow_on_the_site
def test_the_game_and_the_settings_survive_a_reload_and_show_in_a_second_tab(arrive):
    learner = arrive({"game": TO_LEAD}).open("/settings").press("Four-colour pack")
    other = learner.another_tab().open("/play")
    held = learner.open("/play").act("JH").offered()
    assert learner.reload().offered() == held
    assert learner.page.locator(".four-colours").count() == 1
    other.page.locator("[data-action=JH]").wait_for(state="detached")
    assert other.wait().offered() == held


@pytest.mark.served
def test_the_game_goes_on_after_the_server_is_killed(arrive):
    with Server() as server:
        learner = arrive({"game": TO_LEAD}, at=server).open("/play").act("JH")
        before = actions(learner)
        server.kill()
        learner.page.click("[data-action=JD]", force=True)
        server.start()
        assert actions(learner.wait()) == before
        assert actions(learner.act("JD"))[: len(before) + 1] == [*before, "JD"]


@pytest.mark.served
def test_the_game_goes_on_after_the_connection_drops(arrive):
    learner, lines = arrive({"game": TO_LEAD}), []
    learner.page.route_web_socket(
        "**/stream", lambda line: lines.append((line, line.connect_to_server()))
    )
    before = actions(learner.open("/play").act("JH"))
    for end in lines[0]:
        end.close()
    learner.page.click("[data-action=JD]", force=True)
    if actions(learner.wait()) == before:
        learner.act("JD")
    assert len(lines) > 1
    assert actions(learner)[: len(before) + 1] == [*before, "JD"]


@pytest.mark.served
def test_the_hand_so_far_waits_for_the_table_to_show_the_trick(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play?pace=fast")
    learner.page.evaluate(
        """() => {
          window.seen = new Set();
          const note = () => seen.add([
            document.querySelector(".euchre main").getAttribute("aria-busy"),
            document.querySelectorAll(".so-far").length,
            document.querySelectorAll(".so-far tbody tr").length,
          ].join());
          new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
        }"""
    )
    assert learner.act("JH").page.locator(".so-far tbody tr").count() == 1
    assert {it for it in learner.page.evaluate("[...seen]") if "true" in it} == {"true,1,0"}
