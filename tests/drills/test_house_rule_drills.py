"""Drills under the house rules: what they ask, and how a miss comes back."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.actions import Kind
from euchre_tutor.engine.course.disguise import Disguise
from euchre_tutor.engine.course.drills.bank.picking import Wanted
from euchre_tutor.engine.course.drills.making import make_drill, strategy_drill
from euchre_tutor.engine.course.drills.positions import views_in_a_deal
from euchre_tutor.engine.course.drills.prompts import prompt_for
from euchre_tutor.engine.course.drills.reviews import table_review
from euchre_tutor.engine.course.drills.rule_drills import count_trumps
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.scoring import Outcome
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_of, view_to_act
from tests.support import any_rules, position, random_hand

EVERY_SWITCH = dict.fromkeys(("ace_no_face", "natural_trump", "going_under", "partners_best"), True)
ALL_SIX = Rules.preset("progressive", loner_euchre=4, **EVERY_SWITCH)


@settings(max_examples=40)
@given(any_rules, st.integers(0, 10**6))
def test_a_view_in_disguise_holds_the_same_cards_in_other_suits(rules, seed):
    hand, disguise = random_hand(rules, seed, seed % 16), Disguise.random(Random(seed))
    for seat in filter(None, (hand.went_under, hand.maker, hand.to_act)):
        view = view_of(hand, seat)
        again = view_of(read_record(to_record(disguise.hand(view))), disguise.seat(seat))
        assert set(again.cards) == set(disguise.cards(view.cards))
        assert set(again.moves) == set(map(disguise.action, view.moves))


@pytest.mark.parametrize(
    ("skill", "kind", "asked"),
    [(Skill.BID, Kind.UNDER, "You may go under"), (Skill.DISCARD, Kind.GIVE, "do you give")],
)
def test_an_exchange_is_drilled_and_comes_back_when_missed(skill, kind, asked):
    theme = Theme.GOING_UNDER if kind is Kind.UNDER else Theme.PARTNERS_BEST
    drills = (strategy_drill(Wanted(theme=theme), ALL_SIX, seed) for seed in range(2, 12))
    drill = next(drill for drill in drills if not drill.hand.was_given)
    again = table_review(Missed.at_table(skill, drill.hand, Seat.S), seed=1)
    for one in (drill, again):
        assert (one.skill, one.hand.rules, asked in one.question.prompt) == (skill, ALL_SIX, True)
        assert one.hand.apply(one.question.answers[0]).actions[-1].kind is kind
        assert all(one.question.respond(one.hand, move).text for move in one.hand.legal)


@pytest.mark.parametrize("skill", [Skill.LEAD, Skill.PLAY, Skill.DEFEND_LONER])
def test_the_play_is_drilled_under_all_six(skill):
    drill = make_drill(skill, ALL_SIX, Difficulty.EASY, seed=2)
    assert set(drill.question.answers) < set(read_record(to_record(drill.hand)).legal)


def test_a_euchred_loner_is_asked_about_where_it_scores_4():
    rules = Rules.preset("north-american", loner_euchre=4)
    drills = (make_drill(Skill.SCORE, rules, Difficulty.HARD, seed) for seed in range(12))
    drill = next(drill for drill in drills if drill.hand.outcome is Outcome.LONER_EUCHRED)
    [answer], [(usual, reply)] = drill.question.answers, drill.question.wrong.items()
    assert (answer[-1], usual[-1], drill.lesson) == ("4", "2", "loner-euchre")
    assert reply.startswith("At most tables your answer is right")


@pytest.mark.parametrize("deals", [1, 3])
def test_a_score_fits_the_deals_before_the_last(deals):
    deals_seen = (views_in_a_deal(Skill.BID, Rules(deals=deals), Random(n)) for n in range(30))
    assert max(sum(views[0].score) for views in deals_seen) in range(deals - 1, 2 * deals - 1)


def test_trumps_are_not_counted_by_a_seat_that_put_one_under():
    for put_away, asked in (("9H", False), ("9D", True)):
        hand = read_record(
            "{rules: {going_under: yes}, dealer: E, upcard: TH, kitty: AH KH QS, "
            f"hands: {{S: {put_away} 9C TC AS KS}}, "
            f"actions: under-{put_away}-9C-TC order discard AH QH 9S TH KH JH TS JD}}"
        )
        assert bool(count_trumps(view_of(hand, Seat.S))) is asked


@pytest.mark.parametrize(
    ("cards", "actions", "said"),
    [
        ("AS 9C TC 9D TD", "", "You hold one ace and four nines or tens."),
        ("9S 9C TC 9D TD", "", "You hold only nines and tens."),
        ("JH JD AH KH QC", "order-alone discard give-AS", "Your partner has given you the A♠."),
    ],
)
def test_a_prompt_says_what_has_happened(cards, actions, said):
    hand = position(dealer="E", upcard="9H", S=cards, actions=actions, rules=EVERY_SWITCH)
    assert said in prompt_for(view_to_act(hand))


def test_with_partners_best_card_a_stuck_dealer_is_asked_though_the_answer_is_a_loner():
    rules = Rules.preset("north-american", stick_the_dealer=True, partners_best=True)
    drill = strategy_drill(Wanted(theme=Theme.STUCK_DEALER), rules, 1)
    assert (drill.theme, drill.step.hand.stuck) == (Theme.STUCK_DEALER, True)
    assert all(answer.endswith("-alone") for answer in drill.question.answers)
