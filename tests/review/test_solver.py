import json
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.coach.solver import played_open, solve
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.records.record import to_yaml
from euchre_tutor.engine.rules import PRESETS
from tests.support import any_rules, position, random_hand
from tools import solver_speed

DEAL = {
    "dealer": "W",
    "upcard": "9H",
    "N": "JH JD AH AS 9C",
    "E": "KH QH KS QS TC",
    "S": "TH AD KD 9S JC",
    "W": "AC KC QD TD TS",
}


def minimax(hand):
    """Every line played to its end on the engine."""

    def tricks(hand, side):
        if hand.over:
            return hand.tricks_won.of(side)
        choose = max if hand.to_act.side is side else min
        return choose(tricks(hand.after(action), side) for action in hand.legal)

    return {action: tricks(hand.after(action), hand.to_act.side) for action in hand.legal}


@settings(max_examples=80)
@given(any_rules, st.integers(0, 10**6), st.integers(1, 11))
def test_the_solver_agrees_with_a_plain_minimax(rules, seed, cards_left):
    played = random_hand(rules, seed)
    assume(played.trump)
    hand = played.prefix(len(played.actions) - min(cards_left, len(played.plays)))
    assert solve(hand) == minimax(hand)


@pytest.mark.parametrize("preset", ["north-american", "british"])
def test_the_solver_agrees_with_a_plain_minimax_on_a_whole_lone_hand(preset):
    hand = solver_speed.first_lead(PRESETS[preset], Random(preset), alone=True)
    assert solve(hand) == solver_speed.minimax(hand)


@settings(max_examples=20)
@given(any_rules, st.integers(0, 10**6))
def test_every_move_is_worth_what_the_best_reply_leaves(rules, seed):
    """From the call to the last card, discards and answers about going alone included."""
    played = random_hand(rules, seed)
    for hand, action in zip(played.history(), played.actions, strict=False):
        if hand.trump:
            best_play = played_open(hand.after(action))
            assert solve(hand)[action] == best_play.tricks_won.of(hand.to_act.side)


def test_a_discard_that_makes_a_void_wins_a_trick():
    hand = position(
        dealer="N",
        upcard="9H",
        N="JH JD AS 9S 9C",
        E="AC KC QC KD QD",
        S="TS TC 9D TD JC",
        W="KS QS JS AD AH",
        actions="pass pass pass order",
    )
    assert hand.phase is Phase.DISCARD
    assert solve(hand)["discard-9C"] > solve(hand)["discard-JH"]


def test_the_hand_that_sits_out_may_be_unknown():
    known = position(**DEAL, actions="order-alone discard-TS")
    unknown = position(**{**DEAL, "S": ""}, actions="order-alone discard-TS")
    assert solve(unknown) == solve(known)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"actions": "pass"}, "Trump has not been made"),
        ({"actions": "order discard-TS", "E": "", "S": ""}, "Not given: East, South"),
        ({"actions": "order discard"}, "dealer's discard"),
        ({"actions": "pass " * 8, "rules": "north-american"}, "The hand is over"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_cause(changes, message):
    with pytest.raises(IllegalError, match=message):
        solve(position(**{**DEAL, **changes}))


def test_the_command_counts_tricks_already_taken(command):
    hand = position(**DEAL, actions="order discard-TS JH QH TH 9H JD KH 9S TD")
    options = json.loads(command("solve", "-", "--json", stdin=to_yaml([hand])).out)["options"]
    assert {option["action"]: option["tricks"] for option in options} == minimax(hand)
    assert options[0]["tricks"] == 4


def test_the_command_names_the_record_that_it_cannot_solve(command):
    result = command("solve", "-", stdin=to_yaml([position(**DEAL)]))
    assert result.code == 2
    assert result.err.startswith("standard input, record 1: Trump has not been made")
