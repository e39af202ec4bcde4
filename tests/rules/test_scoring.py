from functools import cache
from random import Random

import pytest

from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat, Side
from tests.rules.table import every_table
from tests.support import position

BIDS = {
    "nobody": "together together together",
    "the maker": "together together",
    "the maker's partner": "together alone together",
    "a defender": "alone together",
    "both": "together alone",
}


@cache
def played(alone, tricks):
    """A hand in which East makes spades, and East-West take this many tricks."""
    call = "call-S-alone" if alone in ("the maker", "both") else "call-S"
    rng = Random(0)
    while True:
        hand = deal(Rules(alone="anyone", farmers_hand=False), Seat.N, rng)
        if hand.upcard.suit == "S":
            continue
        for action in f"pass pass pass pass {call} {BIDS[alone]}".split():
            hand = hand.apply(action)
        while not hand.over:
            hand = hand.apply(rng.choice(hand.legal))
        if hand.tricks_won.of(Side.EW) == tricks:
            return hand


@pytest.mark.parametrize(
    ("alone", "super_euchre", "makers_net_by_tricks"),
    [
        ("nobody", False, [-2, -2, -2, 1, 1, 2]),
        ("nobody", True, [-4, -2, -2, 1, 1, 2]),
        ("the maker", False, [-2, -2, -2, 1, 1, 4]),
        ("the maker", True, [-4, -2, -2, 1, 1, 4]),
        ("the maker's partner", False, [-2, -2, -2, 1, 1, 4]),
        ("a defender", False, [-4, -4, -4, 1, 1, 2]),
        ("a defender", True, [-4, -4, -4, 1, 1, 2]),
        ("both", True, [-4, -4, -4, 1, 1, 4]),
    ],
)
def test_the_whole_table_of_points(alone, super_euchre, makers_net_by_tricks):
    for tricks, net in enumerate(makers_net_by_tricks):
        hand = played(alone, tricks)
        rules = {"alone": "anyone", "farmers_hand": False, "super_euchre": super_euchre}
        again = position(upcard=hand.upcard, actions=" ".join(hand.actions), rules=rules)
        assert again.points == (max(-net, 0), max(net, 0))


@every_table
def test_a_lone_march_ends_after_fifteen_cards_and_scores_four(t):
    plays = "JH 9S 9D  JD TS TD  AH JS QD  KH QS KD  QH KS"
    hand = t.hand(actions=f"order-alone discard-9H {plays}")
    assert hand.points is None
    assert hand.apply(t.words("AD")).points == t.tally(EW=4)


@every_table
def test_defenders_who_take_all_five_score_four_only_with_the_super_euchre(t):
    plays = "JH 9S 9C 9D  JD TS TC TD  AH JS JC QD  KH QS QC KD  QH KS KC AD"
    actions = f"pass order discard-9H {plays}"
    assert t.hand(actions=actions).points == t.tally(EW=4)
    assert t.hand(actions=actions, rules="north-american").points == t.tally(EW=2)


def test_the_first_side_to_reach_or_pass_the_target_wins():
    march = "order discard-9H JH 9S 9C 9D  JD TS TC TD  AH JS JC QD  KH QS QC KD  QH KS KC AD"
    ends = [position(actions=march, score={"NS": 9, "EW": ew}) for ew in (7, 8, 9)]
    assert [(hand.score_after.EW, hand.game_winner) for hand in ends] == [
        (9, None),
        (10, "EW"),
        (11, "EW"),
    ]
