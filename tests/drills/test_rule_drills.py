"""Each answer is held against the engine, from the drill's own record."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.cards import Card, beats, pack, suit_of
from euchre_tutor.engine.course.drills import rule_drills
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat, Side
from euchre_tutor.engine.view import view_of
from tests.support import any_rules, position

many = settings(max_examples=50)
orders = given(any_rules, st.sampled_from(Difficulty), st.integers(0, 10**6))


def drill_and_deal(skill, rules, difficulty, seed):
    """A drill's question, and a whole deal that fits its record."""
    drill = make_drill(skill, rules, difficulty, seed)
    hand = read_record(to_record(drill.hand))
    assert (list(hand.dealt), hand.rules) == ([Seat.S], rules)
    assert drill.reason
    return drill.question, deal_the_rest(hand, Random(seed))


@many
@orders
def test_each_card_in_order_beats_the_next(rules, difficulty, seed):
    question, hand = drill_and_deal(Skill.CARD_ORDER, rules, difficulty, seed)
    assert all(beats(Card(a), Card(b), hand.trump) for a, b in pairwise(question.answers))
    assert sorted(question.cards) == sorted(question.answers)
    assert question.cards != question.answers


@many
@orders
def test_every_legal_card_follows_suit_and_some_card_does_not(rules, difficulty, seed):
    question, hand = drill_and_deal(Skill.FOLLOW_SUIT, rules, difficulty, seed)
    assert set(question.answers) == set(hand.legal) < set(hand.held(Seat.S))


@many
@orders
def test_the_trick_winner_is_the_seat_that_leads_next(rules, difficulty, seed):
    question, hand = drill_and_deal(Skill.TRICK_WINNER, rules, difficulty, seed)
    assert question.answers == (hand.to_act,)
    assert set(question.wrong) == {seat for seat, _ in hand.tricks[-1]} - {hand.to_act}


@many
@orders
def test_the_score_is_what_the_engine_awards(rules, difficulty, seed):
    question, hand = drill_and_deal(Skill.SCORE, rules, difficulty, seed)
    [answer] = question.answers
    who, _, points = answer.split()
    assert hand.points.net(Side.NS) == int(points) * (1 if who == "We" else -1)
    assert answer in question.choices


@many
@orders
def test_trumps_still_out_are_those_in_other_hands_or_unseen(rules, difficulty, seed):
    question, hand = drill_and_deal(Skill.COUNT_TRUMPS, rules, difficulty, seed)
    trumps = {card for card in pack(rules.benny) if suit_of(card, hand.trump) is hand.trump}
    played = trumps & {card for _, card in hand.plays}
    seen = {*played, *hand.received(Seat.S), *([] if hand.picked_up else [hand.upcard])}
    counted = trumps - seen if "still out" in question.prompt else played
    assert question.answers == (str(len(counted)),)
    assert question.answers[0] in question.choices


@pytest.mark.parametrize("skill", rule_drills.RULE_DRILLS)
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_drill_is_as_hard_as_was_asked(skill, difficulty):
    assert make_drill(skill, PRESETS["british"], difficulty, seed=1).difficulty is difficulty


def test_a_left_bower_that_must_follow_a_trump_lead_is_a_hard_question():
    hand = position(S="JD AD KS 9C QS", actions="order discard AH")
    drill = rule_drills.follow_suit(view_of(hand, Seat.S))
    assert (drill.question.answers, drill.difficulty) == (("JD",), Difficulty.HARD)
    assert "left bower" in drill.reason
    assert "left bower" in drill.question.respond(hand, "AD").text


def test_trumps_are_not_counted_when_the_left_bower_was_turned_down():
    actions = "pass pass pass pass call-H AH KH QH TH AS KS QS 9S"
    for upcard, asked in (("JD", False), ("9D", True)):
        hand = position(upcard=upcard, S="KH KS AD KD QC", actions=actions)
        assert bool(rule_drills.count_trumps(view_of(hand, Seat.S))) is asked
