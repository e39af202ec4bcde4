from random import Random

import pytest

from euchre_tutor.engine.cards import Suit
from euchre_tutor.engine.course.disguise import Disguise
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.drills.reviews import lesson_review, table_review
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed, due
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat
from tests.progress.examples import DAY, NOON
from tests.support import position, random_hand

COLOURS_SWAPPED = Disguise(dict(zip(Suit, map(Suit, "HSCD"), strict=True)), turn=1)


@pytest.mark.parametrize("rules", PRESETS.values())
def test_a_hand_in_disguise_is_legal_and_ends_the_same_way(rules):
    for seed in range(30):
        hand, disguise = random_hand(rules, seed), Disguise.random(Random(seed))
        changed = read_record(to_record(disguise.hand(hand)))
        assert changed.winners == tuple(map(disguise.seat, hand.winners))
        assert changed.score_after == disguise.tally(hand.score_after)
        assert changed.dealer is not hand.dealer
        assert hand.trump is None or changed.trump is not hand.trump


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("Hearts are trump: your J♦ is a heart.", "Spades are trump: your J♣ is a spade."),
        ("Red jacks, not black: lead a club.", "Black jacks, not red: lead a diamond."),
        (
            "Throw the club, as the club played is low.",
            "Throw the diamond, as the diamond played is low.",
        ),
        ("A club player knows it by heart, and is not bored.", None),
        ("Some tables use the two of spades, or 2♠, as the Benny.", None),
    ],
)
def test_words_change_with_the_suits(text, changed):
    assert COLOURS_SWAPPED.text(text) == (changed or text)


@pytest.mark.parametrize("skill", RULE_DRILLS)
def test_a_missed_drill_comes_back_as_hard_in_other_suits_and_seats(skill):
    for seed in range(5):
        drill = make_drill(skill, PRESETS["british"], Difficulty.MEDIUM, seed)
        again = table_review(Missed.at_table(skill, drill.hand, drill.step.you), seed)
        assert (again.skill, again.difficulty) == (skill, drill.difficulty)
        assert again.hand.trump is not drill.hand.trump
        assert again.step.you is not drill.step.you


def test_trumping_partners_ace_in_a_game_comes_back_as_a_question():
    hand = position(dealer="S", N="AS KD QD 9C TC", E="QS TS 9S AD KC", S="TH QH 9D QC TD")
    for action in ("pass", "pass", "pass", "order", "discard-QC", "JS", "AS", "9S"):
        hand = hand.apply(action)
    [missed] = due(changes.mistakes_found(Progress(), [hand], NOON), [], NOON + DAY)
    again = table_review(missed, seed=0)
    assert again.skill is Skill.PLAY
    assert sorted(card[0] for card in again.question.answers) == ["9", "T"]
    assert all(card[1] != again.hand.trump for card in again.question.answers)


def test_every_lesson_question_can_be_answered_in_disguise():
    for lesson in load_catalogue().lessons.values():
        for index, step in enumerate(lesson.steps):
            if step.question:
                again = lesson_review(Missed.in_lesson(lesson.id, index), lesson, seed=index)
                question = again.question
                assert len(set(question.answers)) == len(step.question.answers)
                if question.form is Form.MOVE:
                    assert not any(map(again.hand.why_illegal, question.answers))
                if question.form is Form.CHOICE:
                    assert set(question.answers) <= set(question.choices)


def test_a_review_whose_position_is_damaged_or_holds_no_question_is_refused():
    undealt = Missed.at_table(Skill.SCORE, position(S="JD AD KS 9C QS"), Seat.S)
    for missed in (Missed("bid", "1nonsense"), undealt, undealt._replace(kind="bid")):
        with pytest.raises(UnreadableError):
            table_review(missed, seed=0)
