from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.actions import Kind
from euchre_tutor.engine.coach.turns import discard_is_guessed, known_seats, turns
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.view import view_of
from tests.support import any_rules, position, random_hand

TRICKS_ONLY = "AS 9S KS 9H JH TH QH JD AC 9C TC KC KH QS AD AH QD TD KD 9D"


def without_hands(hand):
    """As a tournament file gives it: no hands, no discard and no word from a farmer."""
    words = [a.kind if a.kind is Kind.DISCARD else a for a in hand.actions if a != "keep"]
    return read_record({**to_record(hand), "hands": {}, "actions": words})


def test_a_forced_move_is_not_a_turn():
    hand = position(E="AS 9C TC KD QD", actions="order discard 9C AC QC KC 9S TS QS AS KD")
    assert turns(hand.prefix(6), Seat.E)[-1].action == "9C"
    assert "AS" not in [turn.action for turn in turns(hand, Seat.E)]


def test_a_seat_with_unknown_cards_has_no_turns():
    hand = position(E="AS 9C TC KD QD", actions="pass pass order discard")
    assert known_seats(hand) == [Seat.E]
    assert turns(hand, Seat.S) == []


def test_a_dealer_with_an_unseen_discard_is_judged_on_the_bid_alone():
    hand = position(N="JH AH 9C TC KD", actions="pass pass pass order discard AS 9S KS AH")
    assert [turn.action for turn in turns(hand, Seat.N)] == ["order"]


def test_a_dealer_who_played_the_upcard_is_judged_on_the_cards_alone():
    hand = position(actions=f"pass pass pass order discard {TRICKS_ONLY}")
    assert discard_is_guessed(hand)
    assert {turn.action.kind for turn in turns(hand, Seat.N)} == {Kind.PLAY}


@settings(max_examples=40)
@given(any_rules, st.integers(0, 10**6))
def test_the_tricks_alone_give_each_seat_the_cards_that_it_held(rules, seed):
    hand = random_hand(rules, seed)
    bare = without_hands(hand)
    implied = len(hand.actions) - len(bare.actions)
    for seat in SEATS:
        found = turns(bare, seat)
        for at, view, action in found:
            assert action.kind is bare.actions[at].kind
            assert set(view.cards) == set(view_of(hand.prefix(at + implied), seat).cards)
            assert set(view.dealt) <= {seat}
        if seat in known_seats(bare):
            cards = [turn.action for turn in turns(hand, seat) if turn.action.kind is Kind.PLAY]
            assert [turn.action for turn in found if turn.action.kind is Kind.PLAY] == cards
