"""What progress says: strength, what is due, and what to do next."""

from itertools import pairwise

import pytest

from euchre_tutor.engine.course.lessons.lesson import Lesson, Step
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed, due
from euchre_tutor.engine.course.progress.next_step import next_step
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.course.progress.strength import strength_of
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from tests.progress.examples import DAY, MINUTE, NOON, answering, whole_game


def lesson(id, course, **more):
    steps = (Step(),) * 6
    return Lesson(
        id=id, title=id, summary="", course=course, rules=Rules(), steps=steps, deals=(), **more
    )


LESSONS = [
    lesson("bowers", "basics"),
    lesson("scoring", "basics", leads_to_game=True),
    lesson("discarding", "sound-play"),
    lesson("counting", "club-play"),
]
EVERY_LESSON = Progress(done=frozenset(one.id for one in LESSONS))
WEAK = answering(Skill.LEAD, "+--+-")
BASICS = Progress(done=frozenset({"bowers", "scoring"}))
PLAYED = changes.game_finished("g", whole_game(), "club", Seat.S, NOON)
REVIEWED = PLAYED.merge(changes.game_reviewed("g", 80, 70, 90, NOON))
MISSED = changes.lesson_question_missed(Progress(), "bowers", 3, NOON)
KEY = Missed.in_lesson("bowers", 3)


def test_a_missed_question_is_due_in_ten_minutes():
    assert due(MISSED, LESSONS, NOON + 9 * MINUTE) == []
    assert due(MISSED, LESSONS, NOON + 10 * MINUTE) == [KEY]


def test_a_question_from_a_lesson_that_is_gone_is_not_due():
    assert due(MISSED, LESSONS[1:], NOON + DAY) == []


def test_each_right_review_waits_longer_in_the_same_room_and_a_miss_starts_again():
    progress, waits = MISSED, []
    for right in [True] * 6 + [False]:
        when = progress.reviews[KEY.key].due
        progress = progress.merge(changes.scheduled(progress, KEY, right=right, at=when))
        waits.append(progress.reviews[KEY.key].wait)
    assert waits[0] == 24 * 60
    assert all(one < later for one, later in pairwise(waits[:-1]))
    assert waits[-1] == 10
    assert len(to_json(progress)) <= len(to_json(MISSED)) + 3


def test_a_review_counts_even_if_the_clock_has_gone_back():
    progress = MISSED.merge(changes.scheduled(MISSED, KEY, right=True, at=NOON - DAY))
    assert due(progress, LESSONS, NOON + 60 * MINUTE) == []


def test_reviewing_a_game_again_does_not_restart_its_mistakes():
    mistake = whole_game().hands[0].prefix(9)
    progress = changes.mistakes_found(Progress(), [mistake], NOON)
    assert len(progress.reviews) == 1
    assert changes.mistakes_found(progress, [mistake], NOON + DAY) == Progress()


@pytest.mark.parametrize(
    ("results", "word"),
    [("", "Not tried"), ("-+", "Learning"), ("+++++-", "Steady"), ("+" * 20, "Mastered")],
)
def test_a_right_answer_climbs_one_rung_and_a_miss_drops_two(results, word):
    assert strength_of(answering(Skill.BID, results), Skill.BID).word == word


def test_a_skipped_course_starts_its_drills_at_medium():
    placed = changes.placed("sound-play", NOON)
    assert strength_of(placed, Skill.SCORE).level is Difficulty.MEDIUM
    assert strength_of(placed, Skill.BID).level is Difficulty.EASY


@pytest.mark.parametrize(
    ("pieces", "title"),
    [
        ([], "Learn: bowers"),
        ([changes.step_seen("scoring", 2, NOON)], "Continue: scoring"),
        ([MISSED], "Learn: bowers"),
        ([BASICS], "Play a guided game"),
        ([BASICS, MISSED], "Play a guided game"),
        ([BASICS, PLAYED, MISSED, WEAK], "Learn: discarding"),
        ([EVERY_LESSON, PLAYED, MISSED], "Review 1 question"),
        ([EVERY_LESSON, PLAYED], "Review your last game"),
        ([BASICS, REVIEWED], "Learn: discarding"),
        ([EVERY_LESSON, REVIEWED, WEAK], "Practise: Leading"),
        ([changes.step_seen("bowers", 2, 0), changes.placed("club-play", NOON)], "Learn: counting"),
        ([EVERY_LESSON, REVIEWED], "Do a round of drills"),
    ],
)
def test_there_is_always_one_next_step(pieces, title):
    assert next_step(merged(pieces), LESSONS, NOON + DAY).title == title
