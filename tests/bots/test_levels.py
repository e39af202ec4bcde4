from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.view import view_of, view_to_act
from tests.support import any_rules, position, random_hand


@settings(max_examples=60)
@given(any_rules, st.integers(0, 10**6))
def test_the_rule_bots_move_legally_under_every_mix_of_options(rules, seed):
    for hand in list(random_hand(rules, seed).history())[:-1]:
        for level in ("beginner", "club"):
            assert choose(level, view_to_act(hand), Random(seed)) in hand.legal


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(EuchreError, match="beginner, club, expert"):
        choose("master", view_to_act(position(E="JH JD AH AS 9C")), Random(0))


def test_a_bot_does_not_move_out_of_turn():
    hand = position(S="JH JD AH AS 9C")
    with pytest.raises(EuchreError, match="South has no move"):
        choose("club", view_of(hand, hand.dealer.partner), Random(0))
