import csv
import io
from dataclasses import replace
from datetime import UTC, timedelta, timezone
from itertools import permutations

import pytest

from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.marks import Marks
from euchre_tutor.engine.course.roster.missed import most_missed
from euchre_tutor.engine.course.roster.names import Renaming, told_apart
from euchre_tutor.engine.course.roster.spreadsheet import as_csv, class_csv, roster_csv
from tests.roster.examples import QUIZ, WEEK, hand_in


def roster_of(*hand_ins, own=()):
    return Gradebook(own, hand_ins).roster(WEEK.id)


def rows_in(text, **dialect):
    assert text.encode().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(text[1:], newline=""), **dialect))


def test_marks_tell_answered_from_shown_from_not_done():
    roster = roster_of(hand_in("Ann", "+a", "?", "-b", points=(-2,)))
    quiz, deals = roster.marks["ann"].values()
    assert (quiz.right, quiz.wrong, quiz.shown, quiz.not_done) == (1, 1, 1, 1)
    assert (deals.played, deals.deals, deals.points) == (1, 2, -2)
    assert roster.total("ann") == Marks(2, 0, 4, 1, 1, 1, 2, 1, -2)


def test_the_latest_hand_in_stands_in_any_order_of_arrival():
    first, twin = hand_in("Ann", "+a", "+a", "+a", at=1), hand_in("Ann", "-a", at=2)
    last = hand_in("Anne", "-a", "+b", id="ann", at=2)
    for order in permutations([first, twin, last]):
        gradebook = Gradebook((), order)
        assert (gradebook.standing, gradebook.names) == ([last], {"ann": "Anne"})


def test_namesakes_are_told_apart_by_tags_that_no_newcomer_changes():
    names = {"f00d": "Zoë", "3fa9": "zoe", "1234": "Émile", "9999": "Finn"}
    assert list(told_apart(names).values()) == ["Émile", "Finn", "zoe #3fa", "Zoë #f00"]
    assert told_apart(names | {"0000": "Zoe"})["3fa9"] == "zoe #3fa"
    assert told_apart({"abc1": "Pat", "abc2": "Pat"}) == {"abc1": "Pat #abc1", "abc2": "Pat #abc2"}


def test_a_namesake_keeps_the_tag_in_a_week_that_the_other_missed_until_one_is_renamed():
    later = replace(WEEK, id="week2")
    hand_ins = [hand_in("Pat", id="aaa"), hand_in("Pat", id="bbb", assignment=later)]
    assert Gradebook((), hand_ins).names == {"aaa": "Pat #aaa", "bbb": "Pat #bbb"}
    renamed = Gradebook((), hand_ins, {"aaa": Renaming(1, "Pat B.")})
    assert renamed.names == {"bbb": "Pat", "aaa": "Pat B."}


def test_the_questions_that_most_missed_come_first_with_their_wrong_answers():
    roster = roster_of(
        hand_in("Ann", "+a", "-x", "-p", "-q"),
        hand_in("Bo", "+a", "+b", "-p"),
        hand_in("Cy", "+a", "+b", "?"),
        hand_in("Di", "+a", "+b", "-r"),
    )
    found = [(it.at, it.missed, it.tried, it.wrong, it.shown) for it in most_missed(roster)]
    assert found == [(2, 4, 4, {"p": 2, "r": 1}, 1), (3, 1, 1, {"q": 1}, 0), (1, 1, 4, {"x": 1}, 0)]


def test_two_positions_that_were_asked_in_one_place_are_two_questions():
    roster = roster_of(hand_in("Ann", ["-x", "old"]), hand_in("Bo", ["-x", "new"]))
    assert [(it.position, it.missed) for it in most_missed(roster)] == [("new", 1), ("old", 1)]


def test_work_on_a_task_that_has_since_been_dropped_stays_in_the_roster():
    now = replace(WEEK, at=5000, title="Week one").with_tasks([QUIZ, ["deals", 4]])
    old, new = hand_in("Ann", points=(1, 1)), hand_in("Bo", assignment=now)
    roster = roster_of(old, new)
    assert (roster.assignment.title, roster.tasks) == ("Week one", (*now.tasks, WEEK.tasks[1]))
    assert roster_of(hand_in("Ann"), new).tasks == now.tasks
    assert roster_of(old, new, own=[WEEK]).assignment is WEEK


def test_a_spreadsheet_has_a_row_for_each_pupil_and_plain_numbers():
    zoe = hand_in('Zoë "Z", Jr', "+a", "?", "-b", "+c", id="z", points=(-2,))
    gradebook = Gradebook((), [zoe, hand_in("Al")])
    text = roster_csv(gradebook, gradebook.roster(WEEK.id), timezone(timedelta(hours=2)))
    head, al, row = rows_in(text)
    assert text.count("\r\n") == 3
    assert al[0] == "Al"
    assert {name: cell for name, cell in zip(head, row, strict=True) if "All" not in name} == {
        "Pupil": 'Zoë "Z", Jr',
        "Handed in": "1970-01-01 02:00",
        "A quiz: finished": "1",
        "A quiz: right": "2",
        "A quiz: wrong": "1",
        "A quiz: shown": "1",
        "A quiz: not done": "0",
        "Two deals to play: finished": "0",
        "Two deals to play: deals played": "1",
        "Two deals to play: points": "-2",
    }


def test_the_whole_class_has_empty_cells_for_a_week_that_was_not_handed_in():
    later = replace(WEEK, id="week2", at=3000, title="Week 2")
    gradebook = Gradebook((), [hand_in("Al", "+a"), hand_in("Bo", "+a", assignment=later)])
    head, al, bo = rows_in(class_csv(gradebook))
    places = [head.index(f"Week {week}: right") for week in (1, 2)]
    assert [[row[at] for at in places] for row in (al, bo)] == [["1", ""], ["", "1"]]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t1", "\r1", " =1", '"=1', "\uff1d1"])
def test_text_that_a_spreadsheet_would_work_out_stays_text(text):
    assert rows_in(as_csv([[text, "Jo-Ann", -1]])) == [[f"'{text}", "Jo-Ann", "-1"]]


def test_nor_does_a_formula_begin_where_cells_are_parted_by_semicolons():
    assert rows_in(as_csv([["a", "b;=1+1;c"]]), delimiter=";") == [["a,b", "'=1+1", "c"]]


def test_names_and_titles_are_guarded_in_both_spreadsheets():
    sly = replace(WEEK, title="@SUM(1)").with_tasks([["lesson", "quiz", "+2", 4]])
    gradebook = Gradebook((), [hand_in("=1+1", id="a", assignment=sly)])
    for text in (class_csv(gradebook), roster_csv(gradebook, gradebook.roster(sly.id), UTC)):
        head, row = rows_in(text)
        assert row[0] == "'=1+1"
        assert head[-1] in ("'@SUM(1): not done", "'+2: not done")
