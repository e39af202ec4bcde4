from random import Random

import pytest

from euchre_tutor.engine.coach.why import why_moved
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_of
from tests.coach.positions import played_hands
from tests.support import position

DEAL = {"N": "TS JS QD 9D 9C", "E": "AS KC JC TC KD", "S": "JH AH 9H QC TD", "W": "JD AD AC KH QH"}
TRUMPED_ACE = "pass order discard-9C AS TD QH TS"


def finished(hand):
    while not hand.over:
        hand = hand.apply(hand.legal[0])
    return hand


def test_during_the_hand_the_answer_is_the_same_wherever_the_hidden_cards_lie():
    rng = Random(0)
    for whole in played_hands()[:20]:
        for at, hand in enumerate(list(whole.history())[1:-1]):
            asker = rng.choice(whole.prefix(at).to_act.clockwise()[1:])
            other = deal_the_rest(view_of(hand, asker), rng)
            if other.actions[-1:] and "keep" not in hand.actions[-1:] and asker in other.dealt:
                level = rng.choice(("beginner", "club"))
                last = len(other.actions) - 1
                assert why_moved(hand, at, asker, level) == why_moved(other, last, asker, level)


def test_a_discard_stays_face_down_until_the_hand_is_over():
    hand = position(upcard="TH", actions=TRUMPED_ACE, **DEAL)
    assert "9♣" not in why_moved(hand, 2, Seat.S, "club")
    assert "discarded the 9♣" in why_moved(finished(hand), 2, Seat.S, "club")


def test_your_partner_is_not_told_about_their_partner():
    hand = position(upcard="TH", actions=TRUMPED_ACE, **DEAL)
    assert why_moved(hand, 5, Seat.E, "club") == (
        "Your partner played the Q♥. They had no spades, so they were free to use a trump, "
        "which beat your A♠."
    )


def test_a_player_with_no_trumps_did_not_choose_to_lose_a_trump_lead():
    deal = {"E": "JH AH 9H QC TD", "S": "AS KC JC TC KD"}
    hand = position(upcard="TH", actions="order discard JH TC", **deal)
    assert why_moved(hand, 3, Seat.E, "club").endswith("so they could not beat the J♥.")


def test_afterwards_a_beginners_slip_is_owned_up_to():
    deal = {"N": "TS JS QD 9D 9C", "E": "JH JD AH KH AS", "S": "QS KS 9H QC TD"}
    hand = finished(position(upcard="TH", actions="pass", W="KD AD AC KC QH", **deal))
    text = why_moved(hand, 0, Seat.S, "beginner")
    assert text.startswith("Rivet held the")
    assert "a beginner's slip: they passed a hand worth a call" in text


def test_a_move_that_was_never_made_is_refused():
    with pytest.raises(IllegalError, match="no move 4"):
        why_moved(position(upcard="TH", actions="pass", **DEAL), 3, Seat.S, "club")
