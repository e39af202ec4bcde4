import json
import os
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from euchre_tutor.engine.course.drills.placement import QUIZ, starting_course
from euchre_tutor.engine.course.drills.rounds import QUICK, difficulty_for, mixed_round
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.records.record import read_record
from tests.progress.examples import answering
from tests.support import ROOT


def test_a_mixed_round_has_ten_varied_questions_and_starts_with_a_quick_one():
    for seed in range(50):
        skills = mixed_round(Progress(), Random(seed))
        assert len(skills) == 10
        assert len(set(skills)) >= 6
        assert skills[0] in QUICK
        assert all(one is not other for one, other in pairwise(skills))


def test_a_mixed_round_leans_on_the_weakest_skill():
    progress = merged(answering(skill, "+" * 9) for skill in Skill if skill is not Skill.LEAD)
    asked = Counter(skill for seed in range(50) for skill in mixed_round(progress, Random(seed)))
    assert asked.most_common(1)[0][0] is Skill.LEAD


@pytest.mark.parametrize(
    ("results", "usual"),
    [("", "EASY"), ("+++", "MEDIUM"), ("++++++", "HARD"), ("++++++--", "EASY")],
)
def test_difficulty_follows_the_learner(results, usual):
    progress, rng = answering(Skill.BID, results), Random(0)
    asked = Counter(difficulty_for(progress, Skill.BID, rng) for _ in range(40))
    assert asked.most_common(1)[0][0] is max(asked) is Difficulty[usual]


@pytest.mark.parametrize(
    ("results", "course"),
    [
        ("+--+ +++ +++", "basics"),
        ("++-+ +-- +++", "sound-play"),
        ("++++ +++ --+", "bidding-well"),
        ("-+++ +-+ ++-", "club-play"),
    ],
)
def test_the_quiz_places_a_player_at_the_first_course_with_more_than_a_slip(results, course):
    marks = [mark == "+" for mark in results.replace(" ", "")]
    assert len(marks) == len(QUIZ)
    assert starting_course(marks) == course


def test_the_command_prints_records_that_stop_at_the_question(command):
    done = command("drills", "follow-suit", "--count", 5, "--rules", "british", "--json")
    lines = [json.loads(line) for line in done.out.splitlines()]
    assert [line["kind"] for line in lines] == ["follow-suit"] * 5
    for line in lines:
        assert line["record"]["rules"] == "british"
        assert set(line["answers"]) == set(read_record(line["record"]).legal)
        assert line["question"] and line["reason"]


def test_the_command_prints_the_table_and_the_answer_for_people(command):
    out = command("drills", "trick-winner", "--count", 1, "--seed", 1).out
    assert all(words in out for words in ("Trick 1:", "Who wins this trick?", "Answer:"))


def test_the_command_refuses_unknown_rules(command):
    done = command("drills", "score", "--rules", "britsh")
    assert (done.code, done.out) == (2, "")
    assert "british" in done.err


def test_a_seed_repeats_in_another_process(command):
    argv = ["drills", "discard", "--count", "1", "--seed", "5", "--json"]
    env = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.check_output([sys.executable, "-m", "cli", *argv], cwd=ROOT, env=env)
    assert command(*argv).out.splitlines() == other.decode().splitlines()
