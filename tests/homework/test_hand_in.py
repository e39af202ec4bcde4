"""A hand-in as a link and a file, and among other text."""

import quopri
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

from euchre_tutor.engine.course.homework.finding import (
    FILE_LIMIT,
    assignment_file,
    assignment_in,
    hand_in_file,
    hand_ins_in,
    hand_ins_in_file,
)
from euchre_tutor.engine.course.homework.hand_in import HandIn, Pupil, TaskWork
from euchre_tutor.engine.course.homework.tasks import DealsTask
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.course.set_deals.plays import read_plays
from euchre_tutor.engine.errors import UnreadableError
from tests.homework.examples import ANNS, OWN, SAMPLES, WEEK

BOBS = replace(ANNS, pupil=Pupil("99", "Bob"))


def link(hand_in):
    return f"https://example.org/teach?roster=new#{hand_in.packed()}"


def test_it_tells_right_from_missed_shown_and_not_done():
    work = HandIn.unpacked(ANNS.packed()).work_on(WEEK.tasks[0])
    assert (work.right, work.wrong, work.shown, work.finished) == (1, 1, 1, False)
    assert (work.answers[5].given, 3 in work.answers) == ("AS", False)
    assert ANNS.work_on(DealsTask("other", 2, WEEK.rules)) == TaskWork()


def test_it_leaves_out_the_note_and_the_teachers_own_lesson():
    opened = HandIn.unpacked(replace(ANNS, assignment=WEEK).packed()).assignment
    assert (opened.note, opened.tasks[1].shared, opened.tasks[1].title) == ("", None, OWN.title)
    assert opened.tasks == WEEK.tasks


def test_the_samples_of_version_1_open_whole():
    [linked] = hand_ins_in((SAMPLES / "hand-in-link-1.txt").read_text("utf-8"))
    [filed] = hand_ins_in_file((SAMPLES / "hand-in-file-1.txt").read_bytes(), "file")
    assert linked == filed
    assert (linked.pupil.name, linked.assignment) == ("Ann O'Neil", WEEK.outline)
    assert [(it.count, it.finished) for it in linked.work] == [
        (9, True),
        (6, True),
        (10, True),
        (2, True),
    ]
    deals, work = WEEK.tasks[3].deals, linked.work[3]
    assert tuple(points_for(it, deals.seat) for it in read_plays(deals, work.plays)) == work.points


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: textwrap.indent(textwrap.fill(text, 41, break_on_hyphens=False), "> > "),
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: quote(text, safe=" "),
    ],
)
def test_hand_ins_are_found_in_mail_and_a_cut_one_stops_no_other(mangle):
    mail = f"Here is handin 1. See <{link(ANNS)}>. Oops: {link(ANNS)[:90]} (cut). {link(BOBS)}!"
    first, cut, last = hand_ins_in(mangle(mail))
    assert (first, last) == (ANNS, BOBS)
    assert "cut short" in str(cut)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_opens_after_windows_has_saved_it(encoding):
    name, text = hand_in_file(ANNS)
    assert name == "euchre-hand-in-week-2-trump-ann-o-neil.txt"
    assert list(hand_ins_in_file(text.replace("\n", "\r\n").encode(encoding), name)) == [ANNS]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (assignment_file(WEEK)[1].encode(), "is an assignment.*Homework page"),
        ((SAMPLES / "progress-2.json").read_bytes(), "whole progress.*Progress page"),
        ((SAMPLES / "lesson-1.yaml").read_bytes(), "is a lesson.*Learn page"),
        (OWN.packed().encode(), "is a lesson"),
        (b"\x89PNG\0\0\0\1\2", "not a text file"),
        (b"", "no hand-in here"),
        (b" " * (FILE_LIMIT + 1), "limit of 2 MB"),
    ],
    ids=range(7),
)
def test_another_file_is_told_where_it_belongs(data, words):
    with pytest.raises(UnreadableError, match=f"^mine: .*{words}"):
        hand_ins_in_file(data, "mine")


def test_a_hand_in_is_no_assignment():
    with pytest.raises(UnreadableError, match=r"hand-in.*Teach page"):
        assignment_in(link(ANNS))


@pytest.mark.parametrize(
    ("work", "fault"),
    [
        ([[], [], []], "does not match"),
        ([["+x"] * 10, [], [], [""]], "task 1: it has more answers"),
        ([[], [], [""] * 10 + ["?"], [""]], "task 3: it has more answers"),
        ([["+"], [], [], [""]], "an answer is damaged"),
        ([[], [], [], ["1abcd", 1, 1]], "task 4: the deals"),
        ([[], [], [], ["1abcd", 99]], "task 4: the deals"),
    ],
)
def test_work_that_does_not_fit_its_task_is_refused(work, fault):
    with pytest.raises(UnreadableError, match=fault):
        HandIn.read(ANNS.fields() | {"work": work})
