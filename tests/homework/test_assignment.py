"""An assignment as a value, a link and a file."""

from dataclasses import replace
from datetime import date

import pytest

from euchre_tutor.engine.course.homework.assignment import ASSIGNMENT, MOST_TASKS, Assignment
from euchre_tutor.engine.course.homework.finding import assignment_file, assignment_in_file
from euchre_tutor.engine.course.homework.tasks import DrillTask
from euchre_tutor.engine.errors import UnreadableError
from tests.homework.examples import OWN, SAMPLES, WEEK


def test_a_link_and_a_file_hold_all_of_it():
    name, text = assignment_file(WEEK)
    assert name == "euchre-assignment-week-2-trump.txt"
    for opened in Assignment.unpacked(WEEK.packed()), assignment_in_file(text.encode(), name):
        assert opened == WEEK
        assert opened.tasks[1].shared == OWN


def test_the_samples_of_version_1_open_whole():
    link = (SAMPLES / "assignment-link-1.txt").read_text("utf-8").partition("#")[2]
    file = assignment_in_file((SAMPLES / "assignment-file-1.txt").read_bytes(), "file")
    assert Assignment.unpacked(link).fields() == file.fields() == WEEK.fields()


def test_a_change_is_later_whatever_the_clock_says_and_keeps_the_questions():
    changed = WEEK.changed(0, title="  New \u200e title ")
    assert (changed.at, changed.title, changed.tasks) == (WEEK.at + 1, "New title", WEEK.tasks)


def test_new_rules_reach_every_set_and_deal_and_drop_a_theme_that_they_lack():
    stuck = WEEK.changed(0, rules="progressive", tasks=[["drills", "mixed", "stuck-dealer"]])
    assert [type(it) for it in stuck.tasks] == [DrillTask]
    assert stuck.changed(0, rules="north-american").tasks == ()
    *_, drills, deals = (plain := WEEK.changed(0, rules="north-american")).tasks
    assert drills.drill_set.rules == deals.deals.rules == plain.rules != WEEK.rules


def test_next_weeks_has_the_same_lessons_and_other_questions_and_cards():
    copy = WEEK.for_next_week("ff", 5)
    assert (copy.id, copy.title, copy.due) == ("ff", "Week 3: trump", date(2027, 1, 12))
    assert copy.tasks[:2] == WEEK.tasks[:2]
    assert copy.tasks[2].drill_set.key != WEEK.tasks[2].drill_set.key
    assert copy.tasks[3].deals != WEEK.tasks[3].deals


@pytest.mark.parametrize("title", ["Top 10 mistakes", "Spring 2027", "Bowers (copy)", "x" * 60])
def test_a_number_that_is_not_the_weeks_is_left_alone(title):
    copy = replace(WEEK, title=title).for_next_week("ff", 5)
    assert copy.title == f"{title.removesuffix(' (copy)')[:53]} (copy)"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"id": "../x"}, "an id must be"),
        ({"at": True}, "its time"),
        ({"title": "x" * 61}, "at most 60 characters"),
        ({"due": "2027-02-30"}, "the date must be"),
        ({"due": "9999-12-31"}, "the date must be"),
        ({"rules": {"target": -1}}, "its rules"),
        ({"tasks": []}, "nothing to do"),
        ({"tasks": [["deals", 2], ["deals", 2]]}, "task 2: it is set twice"),
        ({"tasks": [["deals", 10**9]]}, "task 1: this is not"),
        ({"tasks": [["drills", "poker", ""]]}, "no set of 'poker'"),
        ({"tasks": [["deals", 1]] * (MOST_TASKS + 1)}, "room for 20 tasks"),
    ],
)
def test_a_bad_part_is_named(fields, fault):
    with pytest.raises(UnreadableError, match=f"^This assignment cannot be opened: .*{fault}"):
        Assignment.unpacked(ASSIGNMENT.pack(list((WEEK.fields() | fields).values())))
