import json
from functools import cache
from random import Random

import pytest

from euchre_tutor.engine.course.set_deals.challenge import read_challenge
from euchre_tutor.ui.runtime.addresses import read_address
from tests.set_deals.test_challenge import DAILY, SENT
from tests.ui.actions import finish_the_hand, play_to_the_end
from tests.ui.set_deals import QuickCoach, play_deals
from tests.ui.tab import Tab

NAME = "<b>**Ann**</b>"


def link_in(tab):
    return tab.blocks("ShareText")[0]["to"]


@cache
def sent(rules):
    """A game whose opponents change in its second hand: the browser's storage, and the link."""
    tab, rng = Tab("play", rules=rules, level="club"), Random(3)
    finish_the_hand(tab, rng).press("Next hand")
    tab.open_options().press("Your opponents", "Choice", "beginner")
    play_to_the_end(tab, rng).press("Challenge a friend").press("Your name", "Field", NAME)
    return tab.storage, link_in(tab)


TO_A_TARGET = '{"preset": "british", "target": 6}'
FIXED = '{"preset": "north-american", "deals": 3}'


@pytest.mark.parametrize("rules", [TO_A_TARGET, FIXED])
def test_a_friend_who_makes_the_same_moves_gets_the_same_game(rules):
    link = sent(rules)[1]
    tab, hands = Tab(link), read_challenge(read_address(link).fragment).sender.hands
    assert f"{NAME}'s challenge" in tab.blocks("Heading")[0]["detail"]
    assert ("This game has British rules" in tab.text) == (rules == TO_A_TARGET)
    for hand in hands:
        for before, action in zip(hand.history(), hand.actions, strict=False):
            tab.tap(action) if before.to_act == "S" else None
        assert (tab.frame["phase"] == "game-over") == (hand is hands[-1])
        tab.use(tab.screen["footer"][-1])
    assert tab.blocks("Heading")[0]["text"] == f"You and {NAME} finished level"
    assert read_challenge(read_address(link_in(tab)).fragment).friend.hands == hands
    assert not tab.progress.games


def test_the_link_back_compares_the_two_for_each_of_them_and_for_a_stranger():
    storage, link = sent(TO_A_TARGET)
    friend = play_deals(Tab(link), seed=9).press("Your name", "Field", "Bo")
    [theirs], back = friend.blocks("SideBySide"), link_in(friend)
    tabs = [Tab(back, browser) for browser in (dict(storage), friend.storage, {})]
    tables = [tab.blocks("SideBySide")[0] for tab in tabs]
    assert [it["names"] for it in tables] == [["You", "Bo"], ["You", NAME], [NAME, "Bo"]]
    assert tables[0]["leads"] == [-lead for lead in theirs["leads"]] != theirs["leads"]
    assert not any("Ann" in text["text"] for tab in tabs for text in tab.blocks("Text"))
    assert '"Bo"' in json.dumps(tabs[0].use(tables[0]["buttons"][1]).table)


def test_a_challenge_has_one_try_and_is_found_again_from_practice():
    tab = play_deals(Tab(f"challenge#{SENT}"), 1)
    picture = tab.picture()
    assert Tab(f"challenge#{SENT}.", tab.storage).picture()["table"] == picture["table"]
    tab.go("drills", kind="all").press("Challenge a friend").press("Ann's challenge")
    assert tab.picture() == picture


def test_a_past_game_is_sent_from_its_review():
    tab = Tab("challenge", dict(sent(FIXED)[0]))
    [game] = tab.progress.games
    assert tab.blocks("Tiles")[0]["buttons"][0]["on"] == f"challenge?game={game}"
    tab.go("review", game=game).settle().press("Challenge a friend")
    assert read_challenge(read_address(link_in(tab)).fragment).sender.name == NAME


def test_a_challenge_on_a_days_deals_is_the_one_try_at_that_day():
    friend = play_deals(Tab(f"challenge#{DAILY}", workers=QuickCoach()), 3)
    assert "Deal 3 of 8" in friend.go("daily", date="2027-01-31").text
    play_deals(friend).settle()
    assert not friend.send(go=f"challenge#{DAILY}").table
    stranger = Tab(link_in(friend))
    assert [block["type"] for block in stranger.screen["blocks"]][-1] == "Fold"
    assert "Deal 1 of 8" in stranger.press("Play them first").text


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (f"challenge#{SENT[:-20]}", "cut short"),
        (f"challenge#{SENT.replace('challenge1', 'challenge2')}", "newer Euchre Tutor"),
        (f"challenge#{'x' * 30_000}", "too large"),
        ("challenge?game=nothing", "not among those saved"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_bad_link_gets_a_plain_message_and_changes_nothing(address, words):
    tab = Tab(address)
    assert words in tab.text
    assert tab.storage.keys() == {"seed"}
