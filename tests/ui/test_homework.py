"""A pupil gets an assignment, does it and hands it in."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from euchre_tutor.engine.course.homework.assignment import ASSIGNMENT
from euchre_tutor.engine.course.homework.finding import assignment_file, hand_ins_in
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.set_deals.plays import read_plays
from tests.homework.examples import OWN, RULES, SAMPLES, WEEK
from tests.ui import drilling
from tests.ui.actions import upload, walk_through
from tests.ui.homework import do_the_next_task, hand_in, homework_of, marked_next, pupil_with, sent
from tests.ui.tab import Tab, built_in_lessons

BOWERS, SCORING, DEALS = (
    ["lesson", "bowers", "The bowers", 9],
    ["drills", "score", ""],
    ["deals", 2],
)
QUESTIONS = {
    at: step.question
    for at, step in enumerate(built_in_lessons().lessons["bowers"].steps)
    if step.question
}


def answer_step(tab, at, right):
    """In the lesson on the bowers. Returns the taps."""
    tab.go("learn", lesson="bowers", step=at + 1)
    question, taps = QUESTIONS[at], []
    while "Show me" in tab.text and (right or not taps):
        offered, wanted = question.choices or tab.table["taps"], question.wanted(tuple(taps))
        taps.append(wanted[0] if right else next(it for it in offered if it not in wanted))
        tab.press(taps[-1]) if question.choices else tab.tap(taps[-1])
    return " ".join(taps)


def days_later(monkeypatch, days):
    later = changes.now() + days * 86_400_000
    monkeypatch.setattr(changes, "now", lambda: later)


def test_the_home_page_says_what_is_left_until_it_is_handed_in():
    tab = pupil_with(homework := homework_of(BOWERS, SCORING, DEALS))
    left = ["The bowers", "Scoring (drills)", "Two deals to play"]
    while left:
        assert f"Left to do: {' · '.join(left)} " in tab.go("home").text
        assert [it["primary"] for it in tab.blocks("Button")].count(True) == 1
        assert do_the_next_task(tab.press("See all of it")).here.params == {"id": "abc"}
        left.pop(0)
    assert "Now send it to your teacher" in tab.go("home").text
    work = hand_in(tab, "Ann").work
    assert [(it.shown, it.finished) for it in work] == [(9, True), (10, True), (0, True)]
    assert len(read_plays(homework.tasks[2].deals, work[2].plays)) == 2
    assert "Done, and handed in" in tab.press("I have sent it").text
    assert "Week 1" not in tab.go("home").text
    assert "Handed in" in tab.go("drills", kind="all").press("Homework").text


def test_every_pupil_gets_the_same_questions_and_cards_whatever_their_settings():
    homework, seen = homework_of(["drills", "mixed", ""], DEALS, rules=RULES), []
    own = {"version": 1, "rules": "progressive", "level": "beginner"}
    for seed, storage in ("ann", {}), ("bob", {"settings": json.dumps(own)}):
        tab = pupil_with(homework, storage, seed).press("Mixed questions")
        drills = []
        for _ in range(10):
            drills.append(drilling.answer(tab, right=seed == "ann")[0])
            drilling.onward(tab)
        tab.press("Back to the homework")
        work = hand_in(do_the_next_task(tab), seed).work
        seen.append(([(it.hand, it.question.answers) for it in drills], work[1].plays))
        assert {it.hand.rules.benny for it in drills} == {True}
        assert work[0].right == (10 if seed == "ann" else 0)
    assert seen[0] == seen[1]


def test_only_the_first_answer_is_handed_in_and_shown_is_not_answered():
    tab = pupil_with(homework_of(BOWERS))
    first, second, third, *_ = QUESTIONS
    right, wrong = answer_step(tab, first, True), answer_step(tab, second, False)
    tab.press("Show me").go("learn", lesson="bowers", step=third + 1).press("Show me")
    for at in first, second, third:
        answer_step(tab.reload(), at, right=at != first)
    [work] = hand_in(tab.press("Your homework"), "Ann").work
    given = {at: (it.given, it.right) for at, it in work.answers.items()}
    assert given == {first: (right, True), second: (wrong, False), third: ("", False)}
    [terms] = tab.blocks("Terms")
    assert terms["terms"] == [
        ["1. The bowers", "1 right first time, 1 missed, 1 shown to you, 6 not done"]
    ]


def test_a_hand_in_holds_no_other_work_and_none_from_before_the_homework_came():
    tab = walk_through(Tab("learn", lesson="bowers"))
    do_the_next_task(pupil_with(homework_of(SCORING, id="other"), tab.storage))
    tab = pupil_with(homework_of(BOWERS, SCORING, DEALS), tab.storage)
    assert "once more, for your teacher" in tab.text
    made = hand_in(do_the_next_task(tab), "Ann")
    assert [it.count for it in made.work] == [9, 0, 0]
    download = tab.press("Save it as a file").reply["download"]
    assert list(hand_ins_in(download["text"])) == [made]


def test_a_later_hand_in_is_the_same_pupils_and_a_namesakes_is_not():
    homework = homework_of(SCORING, DEALS)
    ann, other = pupil_with(homework), pupil_with(homework, seed="another")
    early = hand_in(do_the_next_task(ann), "Ann")
    assert sent(ann.reload()) == early
    later = hand_in(do_the_next_task(ann.press("I have sent it")), "Ann")
    assert (later.pupil, later.at > early.at) == (early.pupil, True)
    assert hand_in(do_the_next_task(other), "Ann").pupil.id != early.pupil.id
    ann.press("Change my name").press("Your name", "Field", "Ann B").press("Yes: call me Ann B")
    assert sent(ann).pupil == (early.pupil.id, "Ann B")


def test_a_name_is_needed():
    tab = do_the_next_task(pupil_with(homework_of(SCORING))).press("Hand it in")
    assert "Type your name" in tab.press("Your name", "Field", " \u200e ").reply["notice"]
    assert not tab.blocks("ShareText")


def test_two_people_at_one_tablet_each_do_their_own():
    tab = pupil_with(homework_of(BOWERS, SCORING, DEALS))
    for _ in range(3):
        do_the_next_task(tab)
    anns = hand_in(tab, "Ann")
    tab.press("I have sent it").press("A new person's name", "Field", "Bob")
    assert "0 of 3 tasks done" in tab.text
    bobs = hand_in(do_the_next_task(tab), "Bob")
    assert ([it.count for it in bobs.work], bobs.pupil.id != anns.pupil.id) == ([9, 0, 0], True)
    tab.press("Back to the homework").press("I am Ann").press("Send it again")
    assert sent(tab) == anns


def test_work_done_under_anothers_name_goes_to_whoever_did_it():
    tab = do_the_next_task(pupil_with(homework_of(SCORING)))
    anns = hand_in(tab, "Ann")
    tab = do_the_next_task(pupil_with(homework_of(SCORING, id="next"), tab.storage))
    tab.press("Hand it in").press("Your name", "Field", "Bob").press("No, but this work is mine")
    assert (sent(tab).pupil.id != anns.pupil.id, sent(tab).work[0].count) == (True, 10)
    assert "0 of 1 task done" in tab.press("Back to the homework").press("I am Ann").text


def test_the_teachers_own_lesson_comes_with_the_link():
    tab = pupil_with(homework_of(["own", 6, OWN.data]))
    assert "Shared lesson" in Tab(marked_next(tab)["on"], tab.storage).text
    [work] = hand_in(do_the_next_task(tab), "Ann").work
    assert (work.shown, work.finished) == (6, True)


@pytest.mark.parametrize(
    "row", [["lesson", "not-here", "Elsewhere", 3], ["own", 1, {"steps": [{"do": "nonsense"}]}]]
)
def test_a_lesson_that_cannot_be_opened_stops_nothing(row):
    tab = pupil_with(homework_of(row, DEALS))
    assert "cannot be opened here" in tab.text
    assert [it.finished for it in hand_in(do_the_next_task(tab), "Ann").work] == [False, True]
    assert "Done, and handed in" in tab.press("I have sent it").text


def test_a_changed_assignment_keeps_the_work_and_an_older_link_undoes_nothing():
    old = homework_of(SCORING)
    tab = do_the_next_task(pupil_with(old))
    hand_in(tab, "Ann")
    tab.press("I have sent it")
    new = old.changed(0, tasks=[SCORING, DEALS])
    for opened in new, old:
        assert "1 of 2 tasks done" in pupil_with(opened, tab.storage).go("home").text


def test_homework_leaves_the_home_page_when_it_is_put_away_or_long_overdue(monkeypatch):
    due = Tab("home").exchange.visit.today + timedelta(days=1)
    tab = pupil_with(homework_of(SCORING, due=due))
    assert "Due tomorrow" in tab.text
    assert "Week 1" not in tab.press("Put this away").go("home").text
    assert "Week 1" in tab.go("homework").press("Week 1").press("Scoring (drills)").go("home").text
    days_later(monkeypatch, 8)
    assert "Week 1" in tab.reload().text
    days_later(monkeypatch, 1)
    assert "Week 1" not in tab.reload().text
    assert "Was due" in tab.go("homework").text


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (WEEK.packed()[:200], "is cut short"),
        (WEEK.packed()[:7], "is cut short"),
        (WEEK.packed()[:50] + WEEK.packed()[60:], "is damaged"),
        (WEEK.packed().replace("assignment1", "assignment2"), "newer Euchre Tutor"),
        ("assignment1." + "A" * ASSIGNMENT.longest, "too large. The limit is 60,000"),
        (OWN.packed(), "This is a lesson"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_explained_and_nothing_is_lost(fragment, words):
    storage = pupil_with(homework_of(DEALS)).storage
    before = dict(storage)
    assert words in Tab(f"homework#{fragment}", storage).settle().text
    pasted = Tab("homework", storage).press("Or paste its link", "Paste", f"x#{fragment}")
    assert (pasted.reply["notice"] != "", storage) == (True, before)


def test_a_file_opens_and_is_sent_on_from_the_wrong_page():
    _, text = assignment_file(WEEK)
    assert "Week 2: trump" in upload(Tab("homework"), "Open a homework file", text).text
    assert "Homework page" in upload(Tab("learn"), "Open a lesson file", text).reply["notice"]
    handed_in = (SAMPLES / "hand-in-file-1.txt").read_text("utf-8")
    tab = upload(Tab("progress"), "Load a progress file", handed_in)
    assert ("Teach page" in tab.reply["notice"], list(tab.storage)) == (True, ["seed"])


def test_what_people_typed_is_never_put_where_stars_make_bold():
    odd = "**<b>J♦</b>**"
    homework = replace(homework_of(["lesson", "x", odd, 1], DEALS), title=odd, note=odd, table=odd)
    tab = pupil_with(homework)
    seen = tab.blocks() + tab.go("home").blocks()
    hand_in(do_the_next_task(tab.press("See all of it")), odd)
    seen += tab.blocks() + tab.press("Change my name").press("Your name", "Field", "B").blocks()
    assert {it["type"] for it in seen if odd in json.dumps(it, ensure_ascii=False)} >= {"Quote"}
    assert [it for it in seen if it["type"] == "Text" and odd in it["text"]] == []
