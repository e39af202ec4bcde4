import json
import re
from random import Random

import pytest

from euchre_tutor.engine.bots.replies import bots_play
from euchre_tutor.engine.rules import PRESETS, Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.play import guided
from tests.ui.tab import Tab
from tests.ui.test_play import at

FIGURE = re.compile(r"%|\d\.\d|average")


def cog(tab):
    return " ".join(it["text"] for it in tab.blocks("Text") if it["tone"] in ("hint", "wrong"))


def follow_cog(tab):
    [move] = tab.table["highlight"]
    return tab.tap(move)


def test_cog_explains_the_first_hand_unasked_and_then_steps_back():
    tab = Tab("play", guided=1)
    assert "I'm Cog" in cog(tab)
    while tab.legal:
        assert cog(tab) and not FIGURE.search(tab.text) and not tab.table["worth"]
        follow_cog(tab)
    assert "step back" in cog(tab)
    assert "You choose" in cog(tab.press("Next hand"))
    assert tab.table["highlight"] == []
    assert not cog(tab.press("Hint").press("Show the move").tap(tab.table["highlight"][0]))


def test_the_figures_are_one_tap_from_cogs_words():
    tab = Tab("play", guided=1)
    plain = cog(tab)
    assert not tab.table["worth"] and "How the hand ends" not in str(tab.screen)
    assert tab.press("The figures").table["worth"] and "How the hand ends" in str(tab.screen)
    assert cog(tab.press("Hide figures")) == plain


def test_a_guided_game_has_its_own_levels_and_leaves_the_settings_alone():
    settings = Tab("settings").press("Your opponents", "Choice", "expert").storage
    before = settings["settings"]
    tab = Tab("play", settings, guided=1)
    while tab.legal:
        follow_cog(tab)
    assert {tuple(change[2:]) for change in tab.stored("game")["levels"]} == {("beginner", "club")}
    assert tab.storage["settings"] == before


def test_being_guided_outlives_a_reload_back_undo_and_a_second_tab():
    tab = Tab("play", guided=1)
    start = tab.picture()
    after = follow_cog(tab).picture()
    assert tab.here.params == {} and cog(tab)
    assert tab.reload().picture() == tab.go("rules").back().picture() == after
    assert Tab("play", tab.storage).picture() == after
    assert Tab("play", tab.storage, guided=1).picture() == after
    assert tab.press("Undo").picture() == start


def test_a_game_under_way_is_not_lost_to_a_guided_one_without_asking():
    tab = at("pass order discard-9C AS", guided=1)
    assert "Which game?" in tab.text and tab.stored("game")["id"] == "abc"
    assert tab.press("Start a guided game").legal and tab.stored("game")["guided"]


def test_a_new_game_after_a_guided_one_is_not_guided():
    tab = follow_cog(Tab("play", guided=1)).go("play", new=1)
    assert not cog(tab.press("New game with Tutorial rules"))


def test_cog_warns_of_a_blunder_in_a_later_hand_in_plain_words():
    tab = at("pass")
    game = tab.stored("game")
    done = {**game["hands"][0], "actions": "pass " * 8, "rules": "north-american"}
    strong = {**done, "dealer": "S", "upcard": "KH", "actions": "pass pass pass"}
    strong["hands"] = {**done["hands"], "S": "JH AH 9H TH AS", "E": "9S KC JC TC KD"}
    later = {**game, "version": 2, "guided": True, "hands": [done, strong]}
    tab = Tab("play", {"game": json.dumps(later)}).tap("pass")
    assert "blunder" in cog(tab) and not FIGURE.search(tab.text)
    assert tab.press("The figures").blocks("MoveBars")
    assert tab.press("Do it anyway").frame["fate"] == "turned down"


@pytest.mark.parametrize("alone", ["maker", "anyone"])
@pytest.mark.parametrize("name", ["a", "b", "c"])
def test_a_first_deal_is_found_where_partners_best_makes_every_good_hand_a_loner(name, alone):
    rules = Rules(partners_best=True, going_under=True, stick_the_dealer=False, alone=alone)
    dealt = guided.first_deal(rules, name, Seat.S).hand
    seen = (*dealt.dealt[Seat.S], *[dealt.upcard] * (dealt.dealer is Seat.S))
    assert f"J{dealt.upcard.suit}" in seen


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_learner_plays_the_first_deal_whatever_they_bid(rules):
    for number in range(5):
        dealt = guided.first_deal(rules, str(number), Seat.S).hand
        for rng in map(Random, range(12)):
            hand = dealt
            while not (hand := bots_play(hand, Seat.S, guided.LEVELS)).over:
                hand = hand.apply(hand.legal[0] if rng.random() < 0.6 else rng.choice(hand.legal))
            assert sum(play.seat is Seat.S for play in hand.plays) == 5
            assert any(bid.seat is Seat.S for bid in hand.bids)
