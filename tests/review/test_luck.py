from dataclasses import replace

from euchre_tutor.engine.coach.luck import Fortune, open_card_play, open_card_words, verdict
from euchre_tutor.engine.coach.review import Grade, review
from euchre_tutor.engine.coach.summary import chances_of_winning, is_one_game, summarise
from euchre_tutor.engine.seats import Seat, Side
from tests.review.hands import BOTH_BOWERS_AGAINST, EUCHRED, RUBBISH, rash_call
from tests.support import position


def judged(hand):
    return verdict(hand, Seat.S, list(review(hand, [Seat.S])))


def test_a_sound_call_that_runs_into_both_bowers_is_a_bad_break():
    said = judged(position(**BOTH_BOWERS_AGAINST, actions=EUCHRED))
    assert said.fortune is Fortune.RIGHT_CALL_BAD_BREAK
    assert "times in 100" in said.text


def test_a_euchre_after_a_slip_in_the_play_is_not_put_down_to_luck():
    hand = position(**BOTH_BOWERS_AGAINST, actions=EUCHRED)
    *earlier, last = review(hand, [Seat.S])
    slipped = [*earlier, replace(last, grade=Grade.MISTAKE)]
    assert verdict(hand, Seat.S, slipped).fortune is Fortune.RIGHT_CALL_LOOSE_PLAY


def test_a_call_on_nothing_that_partner_rescues_is_still_wrong():
    assert judged(rash_call()).fortune is Fortune.WRONG_CALL_GOOD_BREAK


def test_an_unfinished_hand_has_no_verdict():
    assert judged(position(**RUBBISH, actions="order")) is None


def test_open_card_play_is_told_beside_what_happened():
    hand = rash_call()
    assert open_card_words(hand, Side.NS).endswith(
        "five tricks and scores 2. That is what happened."
    )
    assert "no tricks and the other side scores 2" in open_card_words(hand, Side.EW)


def test_open_card_play_needs_only_the_tricks():
    bare = position(dealer="S", upcard="KH", actions=EUCHRED.replace("discard-9C", "discard"))
    whole = position(**BOTH_BOWERS_AGAINST, actions=EUCHRED)
    assert open_card_play(bare).tricks_won == open_card_play(whole).tricks_won
    assert open_card_play(bare.prefix(12)) is None


def test_a_summary_names_the_three_costliest_decisions_and_counts_bids_apart():
    sound = list(review(position(**BOTH_BOWERS_AGAINST, actions=EUCHRED), [Seat.S]))
    rash = list(review(position(**RUBBISH, actions="order")))
    timid = list(review(position(dealer="E", upcard="KD", S="JD JH AD AC QD", actions="pass")))
    summary = summarise([sound, rash, rash, rash, timid])
    costs = [decision.lost for _, decision in summary.costliest]
    assert costs == sorted((d.lost for d in [*rash * 3, *timid]), reverse=True)[:3]
    assert (summary.bidding, summary.play.percent) == ((1, 5), 100)
    assert summarise([[]]).overall.percent is None


def test_the_chance_of_winning_runs_from_before_the_first_hand_to_the_result():
    first = rash_call(score={"NS": 6, "EW": 6})
    last = rash_call(score={"NS": 8, "EW": 6})
    assert is_one_game([first, last]) and not is_one_game([last, first])
    before, between, after = chances_of_winning([first, last], Side.NS)
    assert 0.3 < before < between < after == 1
