from random import Random

import pytest
import yaml

from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.records.record import read_record
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import SEATS, Side
from euchre_tutor.engine.view import view_to_act
from tests.support import position, shared_file

AMERICAN = {"preset": "north-american", "stick_the_dealer": True}
ALL_PASS = "pass pass pass pass"


def move(level="club", **deal):
    return choose(level, view_to_act(position(**deal)), Random(0))


def test_the_same_cards_are_worth_an_order_to_partner_but_not_from_third_seat():
    cards = "JD KH 9H AS 9C"
    assert move(S=cards, upcard="QH", actions="pass") == "order"
    assert move(W=cards, upcard="QH", actions="pass pass") == "pass"


def test_first_seat_calls_next_on_cards_too_weak_to_cross():
    assert move(E="KD QD AS 9C 9S", actions=ALL_PASS) == "call-D"
    assert move(E="KC QC AS 9D 9S", actions=ALL_PASS) == "pass"


def test_a_stuck_dealer_names_the_least_bad_suit():
    assert move(N="QC 9C KS TD TH", actions=f"{ALL_PASS} pass pass pass") == "call-C"


def test_it_goes_alone_unless_two_points_win_the_game():
    cards = "JH JD AH AS KS"
    assert move(E=cards) == "order-alone"
    assert move(E=cards, score={"EW": 8}) == "order"


def test_no_loner_hands_the_right_bower_to_an_opponent():
    assert move(E="B JD AH KH AS", upcard="JH", rules="british") == "order"


def test_one_point_from_the_game_it_blocks_a_loner_unless_it_has_a_stopper():
    score = {"EW": 9, "NS": 6}
    assert move(E="QS 9S KC TC 9D", score=score) == "order"
    assert move(E="JH 9S KC TC 9D", score=score) == "pass"
    assert move(E="QS 9S KC TC 9D", score={"EW": 9, "NS": 8}) == "pass"


def test_it_defends_alone_only_on_three_likely_tricks():
    asked = {"rules": "british", "actions": "order"}
    assert move(S="B JH JD AH AS", **asked) == "alone"
    assert move(S="JH KH AS 9C 9D", **asked) == "together"


def test_the_discard_empties_a_suit_but_never_costs_an_ace():
    assert move(N="JH KH QC 9S TS", actions="order") == "discard-QC"
    assert move(N="JH KH AC QS 9S", actions="order") == "discard-9S"


def test_the_maker_draws_trump_before_cashing_aces():
    assert move(E="JH KH TH AS AC", actions="order discard") == "JH"


def test_it_leads_trump_to_partners_call():
    assert move(E="JD TH AS 9C 9D", actions="pass pass order discard") == "JD"


def test_on_defence_it_opens_a_side_ace():
    assert move(E="JD TH AS 9C 9D", actions="pass order discard") == "AS"


def test_it_leaves_partners_ace_alone():
    assert move(W="JH TH KC QD 9D", actions="order discard AS 9S") == "KC"


def test_in_last_seat_it_wins_cheaply():
    assert move(N="JH AH 9S KC TD", actions="order discard-9S AS TS QS") == "9H"


def test_it_keeps_its_ace_against_a_loner():
    actions = "pass pass pass order-alone discard 9C TC TH JH"
    assert move(E="AS TS KD 9D 9C", actions=actions) == "9D"


def test_it_makes_none_of_the_blunders_that_players_report_of_other_bots():
    for case in yaml.safe_load(shared_file("cases/coach.yaml").read_text()):
        view = view_to_act(read_record({**case["record"], "rules": AMERICAN}))
        assert choose("club", view, Random(0)) not in case["never"], case["case"]


def test_the_beginner_forgets_the_left_bower_and_turns_down_the_right():
    dealers_turn = {"N": "JD AH AS AC 9C", "upcard": "JH", "actions": "pass pass pass"}
    assert move("beginner", **dealers_turn) == "pass"
    assert move("club", **dealers_turn) == "order-alone"


def test_the_beginner_sometimes_trumps_partners_ace():
    view = view_to_act(position(W="JH TH KC QD 9D", actions="order discard AS 9S"))
    assert {choose("beginner", view, Random(seed)) for seed in range(20)} == {"TH", "9D"}


@pytest.mark.parametrize("preset", PRESETS)
def test_club_beats_beginner_on_duplicate_deals(preset):
    rng, net = Random(1), 0
    for number in range(80):
        dealt = deal(PRESETS[preset], SEATS[number % 4], rng)
        for club in Side:
            hand = dealt
            while not hand.over:
                level = "club" if hand.to_act.side is club else "beginner"
                hand = hand.after(choose(level, view_to_act(hand), rng))
            net += hand.points.net(club)
    assert net > 0
