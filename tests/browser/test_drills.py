"""Drills and progress, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PHONE
from tests.support import ROOT
from tools.running import Server

SAMPLE = ROOT / "tests/formats/samples/progress-1.json"
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
FILL_UP = """() => {
  for (let size = 1 << 22, n = 0; size; )
    try { localStorage.setItem('filler' + n++, 'x'.repeat(size)); } catch { size >>= 1; }
}"""


def answer(learner):
    learner.page.wait_for_selector("[data-action]")
    while "next" not in learner.offered():
        learner.act(learner.offered()[-1])
    return learner


def downloaded(learner):
    return learner.download("Download progress")


def answers_by_skill(learner):
    saved = json.loads(downloaded(learner.follow("/progress")))
    return {skill: len(answers) for skill, answers in saved.get("answers", {}).items()}


def load(learner, text, reply):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()}
    learner.page.set_input_files("input[type=file]", file)
    expect(learner.page.get_by_role("alert")).to_contain_text(reply)
    return learner.wait()


@pytest.mark.slow_on_the_site
def test_a_mixed_round_gives_a_reason_for_each_answer_and_ends_in_a_summary(arrive):
    learner, right = arrive(viewport=PHONE).open("/drills"), 0
    for number in range(1, 11):
        text = answer(learner).text
        assert f"{number} of 10" in text
        assert "Correct." in text or "The answer is" in text
        right += "Correct." in text
        learner.act("next")
    assert f"{right} of 10 right" in learner.text
    assert "1 of 10" in answer(learner.act("next")).text
    assert sum(answers_by_skill(learner.open("/")).values()) == 11


@pytest.mark.slow_on_the_site
def test_two_tabs_show_one_rating_and_a_streak_goes_over_its_miss(arrive):
    learner = answer(arrive(viewport=PHONE).open("/drills?kind=rated"))
    other = answer(learner.another_tab().open("/drills?kind=discard"))
    rating = other.page.inner_text(".round-marks b")
    expect(learner.page.locator(".round-marks b")).to_have_text(rating)
    learner.follow("/drills?kind=streak").press("Show me").act("next")
    assert "The one you missed" in learner.text
    assert "Your streak" in answer(learner).act("next").text
    assert rating in learner.follow("/progress").text


def test_two_tabs_lose_nothing(learner):
    other = learner.another_tab()
    learner.open("/drills?kind=score")
    other.open("/drills?kind=trick-winner")
    for tab in (learner, other, learner):
        answer(tab).act("next")
    assert answers_by_skill(other) == {"score": 2, "trick-winner": 1}


@pytest.mark.served
def test_a_round_and_its_answers_outlive_the_server(arrive):
    with Server() as server:
        learner = arrive(at=server).open("/drills?kind=score")
        question = answer(learner).act("next").page.inner_text(".text.ask")
        server.kill()
        server.start()
        assert "2 of 10" in learner.reload().text
        assert learner.page.inner_text(".text.ask") == question
        assert answers_by_skill(learner) == {"score": 1}


@pytest.mark.slow_on_the_site
def test_damaged_and_newer_data_is_reported_and_never_overwritten(arrive):
    good = SAMPLE.read_text(encoding="utf-8")
    bad = {"progress.cut": good[:70], "progress.newer": good.replace('"version":1', '"version":99')}
    learner = arrive({"progress.good": good, **bad}).open("/drills?kind=score")
    assert "kept aside" in learner.text
    assert answers_by_skill(answer(learner)) == {"bid": 3, "score": 1}
    assert "2 pieces of saved data could not be read" in learner.reload().text
    assert json.loads(learner.download("Download it")) == bad


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_drills_work_and_the_page_says_that_it_cannot_save(learner, trouble):
    if trouble == "blocked":
        learner.page.add_init_script(BLOCKED)
    learner.open("/drills?kind=score")
    if trouble == "full":
        learner.page.evaluate(FILL_UP)
    assert "can't be saved" in answer(learner).act("next").text
    assert answers_by_skill(learner) == {"score": 1}


@pytest.mark.slow_on_the_site
def test_a_download_loads_in_a_fresh_browser(arrive):
    file = downloaded(arrive({"progress.a": SAMPLE.read_text(encoding="utf-8")}).open("/progress"))
    fresh = arrive().open("/progress")
    load(fresh, file[:50], "mine.json: this is cut short")
    load(fresh, file, "added 2 lessons, 3 answers, 1 game")
    load(fresh, file, "nothing new")
    before, after = json.loads(file), json.loads(downloaded(fresh.reload()))
    own = before.keys() - {"version", "graded"}  # either may have graded the game by now
    assert {key: after[key] for key in own} == {key: before[key] for key in own}
    assert "review?game=5f2a9c1e" in fresh.press("Won 3 to 2").page.url
