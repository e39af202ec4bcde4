from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons.export import Note, lesson_from
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.records.record import to_record
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.view import view_of
from tests.course.scripts import PLAY, lesson
from tests.support import any_rules, position, random_hand

HAND = position(upcard="TH", S="JH AH 9H 9S TD", actions=f"pass order discard {PLAY}")


def test_a_note_becomes_a_question_after_the_hand_as_it_was_played():
    reason = "Yes: keep #1, *and* {more}, 9:7."
    read = lesson(lesson_from(HAND, Seat.S, {8: Note("TD", reason)}))
    question = read.steps[-1].question
    assert read.deals[0].actions == HAND.actions
    assert (question.answers, question.right, list(question.wrong)) == (("TD",), reason, ["9H"])
    assert read.steps[-1].hand.actions == HAND.actions[:8]


def test_a_note_on_unknown_cards_becomes_a_remark():
    hand = position(upcard="TH", actions="pass order discard AS")
    last = lesson(lesson_from(hand, Seat.E, {3: ("KC", "Save the ace.")})).steps[-1]
    assert (last.question, last.text) == (None, "Here it was better to play the K♣. Save the ace.")


def test_two_hands_get_two_ids():
    ids = {lesson(lesson_from(hand, Seat.S, {})).id for hand in (HAND, HAND.prefix(5))}
    assert len(ids) == 2


@pytest.mark.parametrize("notes", [{4: ("JH", "")}, {99: ("pass", "")}, {23: ("JH", "")}])
def test_a_note_must_name_a_legal_move(notes):
    with pytest.raises(IllegalError):
        lesson_from(HAND, Seat.S, notes)


@settings(max_examples=40)
@given(any_rules, st.integers(0, 9999), st.integers(0, 40), st.sampled_from(SEATS), st.text())
def test_any_hand_saves_as_a_lesson_that_reads(rules, seed, stop, seat, reason):
    whole = random_hand(rules, seed, stop)
    hand, rng = (view_of(whole, seat) if seed % 2 else whole), Random(seed)
    turns = enumerate(list(hand.history())[:-1])
    notes = {at: (rng.choice(t.legal), reason) for at, t in turns if t.to_act is seat and t.legal}
    read = lesson(lesson_from(hand, seat, notes))
    assert to_record(read.deals[0]) == to_record(revealed(hand))
    assert sum(step.question is not None for step in read.steps) == len(notes)
