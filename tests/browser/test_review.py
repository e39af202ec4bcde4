import json

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PHONE
from tests.support import ROOT, position, shared_file
from tests.ui.tab import saved_game

PARTNERS_ACE = position(
    dealer="S",
    upcard="9H",
    S="JH AH 9S KC TD",
    W="TS KH QD AD 9C",
    N="AS KS TC QC 9D",
    E="QS JS QH AC KD",
    actions="pass pass pass order discard-9S TS AS QS",
)
MARKUP = "**Bold** <img src=x onerror=alert(1)> play"


def graded(learner):
    expect(learner.page.locator(".meter")).to_have_count(0, timeout=60_000)
    return learner.wait()


def upload(learner, name, data):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    learner.open("/analyze").page.set_input_files("input[type=file]", file)
    learner.page.locator("[data-phase], .notices p").first.wait_for()
    return learner.wait()


def test_a_bad_card_is_found_in_the_review_and_tried_again(arrive):
    learner = arrive({"game": saved_game(PARTNERS_ACE)}).open("/play").act("JH")
    while learner.phase != "hand-over":
        learner.play_on()
    graded(learner.press("Review this hand")).press("Trick 1: J♥")
    assert "Better: " in learner.text
    learner.press("Try again from here").act("JH")
    assert "what you chose before" in learner.text
    learner.act("TD").press("Play on from here")
    assert "Practice hand" in learner.text
    assert "JH" in learner.offered("[data-action]")


@pytest.mark.slow_on_the_site
def test_a_real_game_is_uploaded_and_stepped_through(learner):
    upload(learner, "final.egn", shared_file("games/comeback.egn").read_bytes())
    for _ in range(7):
        learner.act("next")
    assert "Hand 1, move 7 of 23" in learner.reload().text
    learner.press("Review the game")
    assert "won, 11 to 9" in learner.text
    assert learner.page.locator(".chart").is_visible()


@pytest.mark.slow_on_the_site
def test_a_files_names_stay_text_and_so_does_a_comment_at_its_move(learner):
    game = json.loads((ROOT / "tests/formats/samples/game-1.4.egn").read_bytes())
    game["deals"][0]["phases"][0]["callAnnotations"] = {"1": [MARKUP]}
    game["metadata"]["players"][0] = "<b>Al</b>"
    upload(learner, "club.egn", json.dumps(game).encode()).act("next")
    assert "<b>Al</b>" in learner.text
    assert MARKUP not in learner.text
    assert MARKUP in learner.act("next").text


@pytest.mark.slow_on_the_site
def test_a_hand_tapped_in_on_a_phone_opens_from_its_link_in_a_fresh_browser(arrive):
    learner = arrive(viewport=PHONE).open("/analyze")
    for card in ("Jack", "Ace", "King", "Queen", "Nine", "Ten"):
        learner.press(f"{card} of hearts", exact=True)
    learner.act("next").act("order").act("discard").unfold("Share and save")
    link = learner.page.get_by_label("Link to this position").input_value()

    friend = arrive().open(link.removeprefix(learner.url))
    assert "Your turn to play" in friend.text
    assert sorted(friend.offered()) == ["9H", "AH", "JH", "KH", "QH"]
    assert "Practice hand" in friend.press("Deal the rest and play it").text
    assert "link is damaged" in friend.open("/analyze?hand=1abcdefg").text
