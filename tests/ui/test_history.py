"""Back, a reload and links do what a person expects."""

from random import Random

import pytest

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.ui.analyze.correcting import corrected
from tests.review.hands import rash_call
from tests.support import position
from tests.ui.actions import finish_the_hand
from tests.ui.tab import Tab, built_in_lessons
from tests.ui.test_play import at

LINK = to_link(rash_call())
ENTERED = {"dealer": "E", "upcard": "TH", "S": "JH AH 9H 9S TD"}
PICKER = "Tap again to take back. Other hands are optional."


def in_a_new_tab(tab):
    """The address alone, with none of the history entry's state."""
    return Tab(tab.here.page, tab.storage, tab.workers, **tab.here.params).settle()


def test_back_from_a_hands_review_is_the_practice_hand_and_then_its_lesson():
    tab = Tab("learn", lesson="example-1", step=9).press("Play it from here")
    ended = finish_the_hand(tab, Random(0)).picture()
    tab.press("Review this hand")
    assert [href.partition("?")[0] for href, _ in tab.entries] == ["learn", "play", "review"]
    assert tab.back().picture() == ended
    assert in_a_new_tab(tab).press("Go back").here.params == {"lesson": "example-1", "step": "9"}
    assert "9 of " in tab.back().text


def test_a_link_to_where_one_is_adds_no_entry():
    assert len(Tab("rules").go("rules").entries) == 1


def test_a_way_back_can_only_be_one_of_our_pages():
    tab = Tab("play", hand=to_link(rash_call()), back="https://example.org/")
    assert tab.screen["footer"][-1]["on"] == "play"


def test_an_answer_and_a_hint_are_there_after_a_reload_and_after_back():
    tab = Tab("learn", lesson="the-deal", step=2).tap("9H").press("Hint")
    half_done = tab.picture()
    assert tab.reload().picture() == tab.go("rules").back().picture() == half_done
    assert tab.table["found"] == ["9H"]


@pytest.mark.parametrize("state", ["[", "[]", '{"Taps": 1}', '{"Taps": {"found": ["B", 2]}}'])
def test_a_damaged_working_state_is_a_fresh_one(state):
    tab = Tab("learn", lesson="the-deal", step=2)
    fresh = tab.picture()
    assert tab.send(open=tab.here.href, state=state).picture() == fresh


def test_trying_again_counts_the_mistakes_of_every_hand_also_in_a_new_tab():
    tab = Tab("review", hand=f"{LINK}-{LINK}-{LINK}", seat="S").settle().press("Try again")
    again = Tab("review", **tab.here.params).settle()
    assert again.screen["blocks"][0]["detail"] == tab.screen["blocks"][0]["detail"] == "1 of 3"
    assert again.press("Show me").press("Next mistake").here.params["deal"] == "2"


def test_the_cards_tapped_in_are_in_the_address_and_add_no_entries():
    tab = Tab("analyze")
    for card in ("JH", "AH", "9S"):
        tab.press(PICKER, "Cards", card)
    tab.press("Dealer", "Choice", "N").press("Our score", "Choice", "7")
    assert in_a_new_tab(tab).picture() == tab.picture()
    assert (tab.control(PICKER, "Cards")["chosen"], len(tab.entries)) == (["JH", "AH", "9S"], 1)


def test_another_hand_starts_with_no_cards_and_back_has_the_old_ones():
    tab = Tab("analyze")
    for card in ("JH", "AH", "9S", "9H", "TD", "TH"):
        tab.press(PICKER, "Cards", card)
    assert tab.press("Analyze").press("Another hand").control(PICKER, "Cards")["chosen"] == []
    assert len(tab.back().back().control(PICKER, "Cards")["chosen"]) == 6


def test_all_hands_stay_shown():
    game = at("pass").open_options().press("Show all hands", "Switch", True).tap("order")
    review = Tab("review", hand=LINK).settle().press("All cards face up", "Switch", True)
    for tab in (game, review.press("Step through")):
        assert not isinstance(in_a_new_tab(tab).frame["seats"][1]["cards"], int)


def test_a_level_in_the_address_gives_way_to_a_later_choice():
    tab = Tab("play", level="expert", pace="instant")
    assert "Expert bots" in tab.text
    tab.open_options().press("Your opponents", "Choice", "beginner").reload()
    assert ("Beginner bots" in tab.text, tab.reply["pace"]) == (True, 0)
    tab = Tab("play", level="expert").go("settings").press("Your opponents", "Choice", "beginner")
    assert "Beginner bots" in tab.back().reload().text


@pytest.mark.parametrize("around", ["{}", " <{}>\n", "{}."])
def test_a_pasted_link_keeps_its_place(around):
    link = f"https://club.example/euchre/analyze?hand={LINK}&seat=W&at=3&line=2.QD"
    tab = Tab("analyze").press("Type or paste a hand", "Paste", around.format(link))
    assert tab.here.params == {"hand": LINK, "seat": "W", "at": "3", "line": "2.QD"}


def test_autoplay_adds_no_entries_can_be_paused_on_a_question_and_is_off_on_coming_back():
    steps = built_in_lessons().lessons["example-1"].steps
    question = next(number for number, step in enumerate(steps, 1) if step.question)
    tab = Tab("learn", lesson="example-1").press("Let it play").settle()
    assert (tab.here.params["step"], len(tab.entries)) == (str(question), 1)
    assert tab.press("Pause").press("Show me").reply["then"] is None
    for leave in (
        lambda: tab.go("rules"),
        lambda: tab.press("All lessons"),
        lambda: tab.go("learn"),
    ):
        tab.go("learn", lesson="example-1").press("Let it play")
        assert leave().go("learn", lesson="example-1").reply["then"] is None


def entered(actions):
    return Tab("analyze", hand=to_link(position(**ENTERED, actions=actions)), seat="S")


def actions_in(tab):
    return " ".join(from_link(tab.here.params["hand"]).actions)


def test_a_card_three_moves_back_is_corrected_and_the_later_ones_stay():
    tab = entered("order discard JH KH QH TH AH").press("West played the K♥")
    assert "was the upcard" in tab.press("", "Cards", "TH").text
    assert actions_in(tab.press("", "Cards", "JD")) == "order discard JH JD QH TH AH"
    assert actions_in(tab.back()) == "order discard JH KH QH TH AH"


def test_another_line_can_become_the_record():
    tab = entered("order discard JH KH QH TH").press("‹").press("‹").press("‹")
    tab.press("", "Cards", "JD").press("This is what was played: correct it")
    assert actions_in(tab) == "order discard JH JD QH TH"


def test_a_correction_says_how_many_later_moves_no_longer_fit():
    tab = entered("order discard JH KH").press("You ordered up the 10♥").tap("pass")
    assert actions_in(tab) == "pass"
    assert "3 later moves" in tab.reply["notice"]


def test_two_cards_that_were_mixed_up_change_places():
    hand = position(**ENTERED, actions="order discard JH KH QH TH")
    assert corrected(hand, 3, Action("QH")).actions[3:] == ("QH", "KH", "TH")


def test_the_deal_is_corrected_and_the_moves_stay():
    tab = entered("order discard JH KH").press("The deal, the score or the rules")
    tab.press(PICKER, "Cards", "9S").press(PICKER, "Cards", "AS").press("Analyze")
    assert (actions_in(tab), "AS" in tab.frame["seats"][0]["cards"]) == (
        "order discard JH KH",
        True,
    )
