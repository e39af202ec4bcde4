"""Moments, sounds and the voice, on a stand-in device."""

import re

import pytest

from tests.browser.learner import PHONE
from tests.browser.listening import FRENCH, ONLINE, with_device
from tests.ui.tab import built_in_lessons, saved_game
from tests.ui.test_moments import one_card_from_a_march

pytestmark = pytest.mark.served

ALMOST = {"game": saved_game(one_card_from_a_march())}
MODULE = """(name) =>
  import(new URL(name, document.querySelector("link[href$='moments.css']").href))"""
RENDER = f"""async () => {{
  const {{ RECIPES }} = await ({MODULE})("sound-recipes.js");
  const measured = {{}};
  for (const [name, recipe] of Object.entries(RECIPES)) {{
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    recipe({{ context, out: context.destination, start: 0.02 }}, 1);
    const all = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const heard = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
    const peak = (samples) => samples.reduce((a, b) => Math.max(a, b));
    const ends = Math.max(peak(heard.slice(0, 3)), peak(heard.slice(-20)));
    measured[name] = {{ peak: peak(heard), ends, seconds: heard.length / 22050 }};
  }}
  return measured;
}}"""


def settings(**changes):
    return {"settings": {"version": 2, "pace": "instant", **changes}}


def device(learner, name):
    return learner.page.evaluate(f"device.{name}")


def hear_out(learner):
    return learner.page.evaluate("{ while (device.saying) device.finish(); device.said.splice(0) }")


def test_a_moment_is_still_holds_nothing_up_and_lets_next_through(arrive):
    learner = with_device(arrive(ALMOST, viewport=PHONE)).open("/play")
    page, moment = learner.page, learner.page.locator(".moment")
    assert device(learner, "contexts") == 0
    learner.act("KH")
    assert "March!" in moment.inner_text()
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.get_by_role("log").inner_text().count("March!") == 1
    page.wait_for_function("device.sources > 0")
    assert (learner.key("Escape").phase, moment.count()) == ("hand-over", 0)
    learner.press("Undo").act("KH")
    assert moment.count() == 1
    assert "Hand 2" in learner.act("next").text


def test_the_mute_works_while_the_bots_move_and_the_moment_waits_for_them(arrive):
    learner = arrive(ALMOST | settings(pace="normal"), reduced_motion="no-preference")
    page = with_device(learner).open("/play").page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.click("[data-action=KH]", force=True)
    learner.control("Mute").click(force=True)
    assert learner.control("Mute").get_attribute("aria-pressed") == "true"
    assert page.locator(".moment").count() == 0
    while not page.locator(".confetti").count():
        page.clock.run_for(400)
    assert page.get_attribute(".euchre main", "aria-busy") == "false"
    page.clock.run_for(4000)
    assert page.locator(".moment").count() == device(learner, "sources") == 0
    assert learner.stored("settings")["sound"] is False


def test_every_sound_is_quiet_short_and_free_of_clicks_and_every_text_can_be_said(learner):
    for name, sound in learner.open("/settings").page.evaluate(RENDER).items():
        assert 0.015 < sound["peak"] < 0.3, name
        assert sound["ends"] < 0.008, name
        assert sound["seconds"] < 2.5, name

    def said(*texts):
        script = f"async (texts) => texts.flatMap((await ({MODULE})('voice.js')).sentences)"
        return learner.page.evaluate(script, list(texts))

    assert said("✓ **Lead** the J♦\ufe0e. Keep 10♠ A♣ at 9–6: −0.4 or +1.") == [
        "Lead the jack of diamonds.",
        "Keep ten of spades, ace of clubs at 9 to 6: minus 0.4 or plus 1.",
    ]
    steps = [step for lesson in built_in_lessons().lessons.values() for step in lesson.steps]
    texts = [step.text for step in steps] + [it.question.prompt for it in steps if it.question]
    pieces = said(*texts, "and on, " * 60)
    assert [it for it in pieces if not re.fullmatch(r"[\w ,.:;?!'’\"“”()%…-]{1,160}", it)] == []


def test_an_example_plays_as_a_film_that_waits_for_the_voice_and_for_answers(arrive):
    steps = built_in_lessons().lessons["example-1"].steps
    asks = [bool(step.question) for step in steps]
    first = next(at for at in range(len(steps)) if asks[at : at + 3] == [False, False, True]) + 1
    learner = with_device(arrive(settings(read_aloud=True)))
    page = learner.open(f"/learn?lesson=example-1&step={first}").page
    page.clock.install()

    def step_after(ms):
        page.clock.fast_forward(ms)
        return int(learner.wait().href.rpartition("=")[2])

    assert device(learner, "said") == []
    learner.press("Let it play")
    assert (step_after(2500), device(learner, "voice")) == (first, "Here")
    assert hear_out(learner)
    assert step_after(800) == first + 1
    while device(learner, "saying"):  # it never reports an end
        page.clock.fast_forward(30_000)
    assert step_after(800) == first + 2
    assert hear_out(learner)
    assert step_after(60_000) == first + 2
    assert hear_out(learner.press("Show me"))
    assert step_after(800) == first + 3
    assert device(learner, "saying")
    assert not device(learner.press("Pause"), "saying")


def test_a_hint_is_read_at_one_tap_until_a_mute_or_leaving(arrive):
    short_phone = {"width": 375, "height": 553}
    learner = with_device(arrive(ALMOST, viewport=short_phone)).open("/play")
    assert learner.page.locator(".aloud").count() == 0
    assert learner.press("Hint").page.locator(".footer .aloud").count() == 1
    learner.press("Read aloud")
    assert device(learner, "said")[0] in learner.page.inner_text(".panel")
    assert not device(learner.press("Mute"), "saying")
    assert device(learner.press("Read aloud"), "saying")
    assert not device(learner.key("?"), "saying")
    assert learner.control("Read aloud").get_attribute("aria-checked") == "true"


def test_a_device_with_no_english_voice_of_its_own_says_so(arrive):
    learner = with_device(arrive(settings(read_aloud=True)), (ONLINE, FRENCH)).open("/settings")
    assert "no English voice" in learner.text
    assert learner.page.get_by_role("switch", name="Read aloud").count() == 0
    assert "no English voice" in learner.open("/learn?lesson=bowers").press("Read aloud").text
    assert device(learner, "said") == []
