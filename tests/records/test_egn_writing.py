import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.records.egn.export import to_egn
from euchre_tutor.engine.records.files import read_file
from euchre_tutor.engine.rules import PRESETS, Rules
from tests.rules.hands import any_record, whole_game
from tests.support import position, random_hand, shared_file

MARCH = "discard-9H JH 9S 9C 9D  JD TS TC TD  AH JS JC QD  KH QS QC KD  QH KS KC AD"


def exported(*hands):
    text, notes = to_egn(hands)
    return read_file(text).hands, " ".join(notes)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"stick_the_dealer": True, "target": 21},
        {"alone": "defender", "lone_lead": "left-of-loner", "canadian_loner": True},
    ],
)
def test_a_game_under_rules_that_egn_has_comes_back_the_same_with_no_note(options):
    hands = whole_game(Rules.preset("north-american", **options), seed=1).hands
    assert exported(*hands) == (hands, "")


@settings(max_examples=60)
@given(st.lists(any_record, min_size=1, max_size=4))
def test_any_records_read_back_and_each_hand_that_changed_has_a_note(hands):
    text, notes = to_egn(hands)
    kept = [(n, hand) for n, hand in enumerate(hands, 1) if hand.outcome != "redeal"]
    for (number, hand), back in zip(kept, read_file(text).hands if kept else (), strict=True):
        assert (back.dealer, back.upcard, back.maker) == (hand.dealer, hand.upcard, hand.maker)
        assert hand.dealt.items() <= back.dealt.items()
        if (back.plays, back.points) != (hand.plays, hand.points):
            assert any(note.startswith(f"Hand {number}:") for note in notes)


def test_whatever_we_write_is_valid_under_the_formats_own_schema():
    schema = json.loads(shared_file("games/egn-schema-v1.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft7Validator(schema)
    validator.validate(json.loads(to_egn(whole_game(PRESETS["british"], seed=1).hands)[0]))

    @settings(max_examples=40)
    @given(st.lists(any_record, min_size=1, max_size=4))
    def valid(hands):
        validator.validate(json.loads(to_egn(hands)[0]))

    valid()


def test_a_super_euchre_scores_two_and_the_export_says_so():
    (back,), notes = exported(position(actions=f"pass order {MARCH}"))
    assert back.points == (0, 2)
    assert "super_euchre" in notes and "farmers_hand" in notes and "Hand 1: its super" in notes


def test_a_farmers_redeal_is_left_out_and_a_keep_is_not_written():
    farm = {"W": "9S TS 9D TC 9C"}
    (back,), notes = exported(position(**farm, actions="redeal"), position(**farm, actions="pass"))
    assert back.actions == ("pass",)
    assert "Hand 1: a farmer's redeal has no EGN form" in notes


def test_a_defender_alone_against_two_stops_the_deal_after_the_calls():
    (back,), notes = exported(position(rules="british", actions="order alone together AS"))
    assert (back.maker, back.plays) == ("E", ())
    assert "alone: anyone" in notes and "Hand 1: going alone without a lone maker" in notes


def test_lone_records_become_a_game_of_so_many_deals_when_their_points_pass_the_target():
    march = position(rules="north-american", actions=f"order {MARCH}")
    backs, notes = exported(*[march] * 7)
    assert [hand.score.EW for hand in backs] == [0, 2, 4, 6, 8, 10, 12]
    assert "do not follow on" in notes and "a game of 7 deals" in notes


def test_more_deals_than_a_file_may_hold_are_refused_and_not_dropped():
    with pytest.raises(EuchreError, match="at most 100 deals"):
        to_egn([random_hand(Rules(), 0)] * 101)
