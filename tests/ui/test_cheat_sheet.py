"""The cheat sheet says what /rules says, and both say what the engine does."""

import re
from dataclasses import fields, replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.cards import Card, Suit, beats, pack, suit_of
from euchre_tutor.engine.rules import PRESETS, Rules
from euchre_tutor.engine.scoring import Outcome
from euchre_tutor.ui.parts.options import rules_param
from tests.support import any_rules, random_hand
from tests.ui.tab import Tab

ROW_OF = {
    Outcome.MADE: "three or four",
    Outcome.MARCH: "**march**",
    Outcome.LONE_MARCH: "all five alone",
    Outcome.EUCHRE: "**euchre**",
    Outcome.LONE_EUCHRE: "lone defender",
    Outcome.SUPER_EUCHRE: "**super-euchre**",
}


def sheet(rules):
    return Tab("rules", rules=rules_param(rules), print=1)


def house_rules(rules):
    return dict(sheet(rules).blocks("Terms")[0]["terms"])


@settings(max_examples=20)
@given(any_rules)
def test_every_word_of_the_rules_page_is_on_the_sheet(rules):
    page, printed = Tab("rules", rules=rules_param(rules)), sheet(rules).blocks()
    wording = [block for block in page.blocks() if block["type"] in ("Text", "Grid", "Terms")]
    assert len(wording) >= 8
    assert [block for block in wording if block not in printed] == []


@pytest.mark.parametrize("rules", PRESETS.values())
def test_each_card_beats_the_next_and_none_is_left_out(rules):
    rankings = sheet(rules).blocks("Ranking")
    assert [ranking["trump"] for ranking in rankings] == list(Suit)
    for ranking in rankings:
        trump = Suit(ranking["trump"])
        rows = [list(map(Card, row)) for row in (ranking["trumps"], *ranking["others"])]
        assert sorted(card for row in rows for card in row) == sorted(pack(rules.benny))
        assert {suit_of(card, trump) for card in rows[0]} == {trump}
        assert all(beats(high, low, trump) for row in rows for high, low in pairwise(row))


def test_the_benny_and_the_bowers_are_named():
    hearts = sheet(PRESETS["british"]).blocks("Ranking")[1]
    named = [pair for pair in hearts["roles"] if pair[1]]
    assert named == [["B", "Benny"], ["JH", "right bower"], ["JD", "left bower"]]


@settings(max_examples=25)
@given(any_rules, st.integers())
def test_a_hand_scores_what_its_row_says(rules, seed):
    rows = sheet(rules).blocks("Grid")[0]["rows"]
    for hand in (random_hand(rules, seed + more) for more in range(8)):
        if hand.maker:
            [points] = [points for what, points in rows if ROW_OF[hand.outcome] in what]
            side, number = re.fullmatch(r"(\w+) \*\*(\d)\*\*", points).groups()
            scorers = hand.maker.side if side == "Makers" else hand.maker.side.other
            assert hand.points.of(scorers) == int(number)


@pytest.mark.parametrize("option", [field.name for field in fields(Rules)])
def test_every_option_shows_in_the_rules_and_among_the_house_rules(option):
    plain = PRESETS["north-american"]
    value = next(v for p in PRESETS.values() if (v := getattr(p, option)) != getattr(plain, option))
    changed = replace(plain, **{option: value})
    assert house_rules(changed) != house_rules(plain)
    columns = [sheet(rules).blocks("Columns") for rules in (plain, changed)]
    assert columns[0] != columns[1]


def test_a_rule_that_is_not_played_is_only_named():
    british = sheet(PRESETS["british"])
    assert "Stick the dealer" not in house_rules(PRESETS["british"])
    assert "**Not played here:** Stick the dealer, Farmer's hand and Super-euchre." in british.text


def test_the_sheet_is_for_the_learners_own_rules_unless_the_address_names_others():
    storage = {"settings": '{"version": 1, "rules": "british"}'}
    assert "British rules" in Tab("rules", storage, print=1).text
    assert "Tutorial rules" in Tab("rules", storage, print=1, rules="tutorial").text


def test_the_way_there_and_back_keeps_the_rules_that_were_chosen():
    tab = Tab("rules").press("Rules", "Choice", "british").press("Print a cheat sheet")
    assert "Benny" in dict(tab.blocks("Ranking")[0]["roles"]).values()
    assert tab.press("Back to the rules").here.href == "rules?rules=british"
