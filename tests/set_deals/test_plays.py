from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.set_deals.deals import SetDeals, points_for
from euchre_tutor.engine.course.set_deals.plays import read_plays, write_plays
from euchre_tutor.engine.course.set_deals.seeded import seeded_deals
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from tests.set_deals.playing import played_at_random
from tests.support import any_rules, position


@settings(max_examples=15)
@given(any_rules, st.text(max_size=5))
def test_plays_open_as_they_were_played_under_any_rules(rules, seed):
    deals = seeded_deals(seed, rules, 3)
    hands = played_at_random(deals, Random(0))
    assert deals.are_finished_by(hands)
    assert deals.are_begun_by([from_link(to_link(hand)) for hand in hands])
    assert read_plays(deals, write_plays(hands)) == hands
    assert len(write_plays(hands)) < 15 * len(hands)


def test_a_hand_under_way_is_left_out():
    deals = seeded_deals("a", Rules(), 2)
    first, second = played_at_random(deals, Random(0))
    assert read_plays(deals, write_plays([first, second.prefix(1)])) == (first,)
    assert read_plays(deals, write_plays([])) == ()


def test_damaged_plays_and_those_of_other_deals_are_refused():
    deals, rng = seeded_deals("a", Rules(), 2), Random(1)
    text = write_plays(played_at_random(deals, rng))
    with pytest.raises(UnreadableError, match="deal 1 is damaged, or is of another deal"):
        read_plays(seeded_deals("b", Rules(), 2), text)
    with pytest.raises(UnreadableError, match="more hands than the 2"):
        read_plays(deals, f"{text}-{text}")
    for at in range(len(text)):
        for other in ("", "é", "zz", "y" if text[at] == "x" else "x"):
            with pytest.raises(UnreadableError):
                read_plays(deals, text[:at] + other + text[at + 1 :])


def test_deals_must_be_whole_and_of_one_rule_set():
    whole, british = (seeded_deals("a", it, 1).deals for it in (Rules(), Rules.preset("british")))
    with pytest.raises(UnreadableError, match="Deal 2 has other rules"):
        SetDeals(whole + british)
    with pytest.raises(UnreadableError, match="Deal 1 must have all four hands"):
        SetDeals((position(S="JH JD AH KH QH"),))
    with pytest.raises(UnreadableError, match="from 1 to 40"):
        seeded_deals("a", Rules(), 0)


@pytest.mark.parametrize(("ours", "worth"), [(0, 4), (8, 2), (9, 1)])
def test_points_beyond_the_target_count_for_nothing(ours, worth):
    actions = "order-alone discard JH 9S TH JD QS KS AH AS JS KH 9D TD QH QD KD"
    hand = position("E", "9H", actions, score={"NS": ours, "EW": 0}, S="JH JD AH KH QH")
    assert (points_for(hand, Seat.S), points_for(hand, Seat.E)) == (worth, -worth)
