"""Missed questions at the table, and a pupil's hand in review."""

import json
import sys
from dataclasses import replace

import pytest

from euchre_tutor.engine.course.homework.hand_in import TaskWork
from euchre_tutor.engine.course.homework.tasks import LessonTask, task_row
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.roster.plan import WEEKS
from tests.roster.examples import WEEK, hand_in, open_pupil, paste
from tests.support import ROOT
from tests.ui.tab import Tab, built_in_lessons
from tools.simulated_class import a_class, an_assignment

BOWERS = built_in_lessons().lessons["bowers"]
AT, STEP = next((at, it) for at, it in enumerate(BOWERS.steps) if it.question and it.hand)
LESSON = WEEK.with_tasks([task_row(LessonTask.of(BOWERS))])


@pytest.fixture(scope="module")
def pupils():
    return a_class(an_assignment(), 6)


def footer(tab):
    return [button["label"] for button in tab.screen["footer"] if button["on"]]


def test_a_missed_question_is_asked_at_the_table_and_answered_on_a_press():
    wrong = next(it for it in STEP.hand.held(STEP.you) if it not in STEP.question.answers)
    answers = {"Ann": f"-{wrong}", "Bo": f"-{wrong}", "Cy": "?", "Di": "+yes"}
    hand_ins = [hand_in(name, *[""] * AT, it, assignment=LESSON) for name, it in answers.items()]
    tab = paste(Tab("teach"), *hand_ins)
    [line] = tab.blocks("QuestionLine")
    assert (line["figure"], line["title"]) == ("3 of 4", f"The bowers, step {AT + 1}")
    assert line["answers"] == f"2 chose {wrong.label} · 1 asked to be shown"
    tab.press("Go over them in class")
    assert STEP.question.prompt in tab.text
    assert STEP.question.right not in tab.text
    assert not tab.blocks("Bars")
    assert STEP.question.respond(STEP.hand, wrong).text in tab.tap(wrong).text
    assert STEP.question.right in tab.press("Show the answer").reload().text
    bars = [(bar["label"], bar["value"]) for bar in tab.blocks("Bars")[0]["bars"]]
    assert bars == [("✓ Right", 1), (f"✕ {wrong.label}", 2), ("Asked to be shown", 1)]
    assert footer(tab) == ["List", "Done"]


def test_every_missed_question_can_be_gone_over_and_no_pupil_is_named(pupils):
    tab = paste(Tab("teach"), *pupils)
    before, shown = dict(tab.storage), []
    tab.press("Go over them in class")
    while tab.table:
        shown.append(tab.here.href)
        assert "Pupil" not in json.dumps(tab.reply)
        assert "Pupil" not in json.dumps(tab.press("Show the answer").reply)
        assert tab.blocks("Bars")
        tab.use(tab.screen["footer"][-1])
    assert "Pupil" not in json.dumps(tab.reply)
    lines = tab.blocks("QuestionLine")
    missed = [int(line["figure"].split()[0]) for line in lines]
    assert [line["to"] for line in lines] == shown
    assert missed == sorted(missed, reverse=True)
    assert sum(missed) == sum(work.wrong + work.shown for it in pupils for work in it.work)
    assert tab.send(go=shown[1]).press("‹").here.href == shown[0]
    assert tab.storage == before


def test_her_own_lesson_is_shown_only_where_her_assignment_is():
    sample = (ROOT / "tests/formats/samples/lesson-1.yaml").read_bytes()
    shared = SharedLesson.in_file(sample, "lesson.yaml")
    own = WEEK.with_tasks([task_row(LessonTask.of(shared.lesson, shared))])
    at = next(at for at, step in enumerate(shared.lesson.steps) if step.question)
    ann = hand_in("Ann", *[""] * at, "?", assignment=own)
    hers = Tab("teach", {f"assignment.{own.id}": json.dumps({"version": 1, **own.fields()})})
    [line] = open_pupil(paste(hers, ann), "Ann").blocks("QuestionLine")
    assert shared.lesson.steps[at].question.prompt in hers.send(go=line["to"]).text
    elsewhere = paste(Tab("teach"), ann).press("Go over them in class")
    assert "lesson is not in this browser" in elsewhere.text


def test_a_pupils_hand_opens_in_review_and_none_of_it_touches_her_progress(pupils):
    name = next(it.pupil.name for it in pupils if it.work[-1].finished)
    tab = open_pupil(paste(Tab("teach"), *pupils), name)
    before, pupils_page, seen = dict(tab.storage), tab.here, []
    for tile in tab.blocks("Tiles")[0]["buttons"]:
        tab.send(go=tile["on"]).settle()
        assert tab.blocks("Heading")[0]["text"] == f"{name}'s hand"
        assert "Pupil" not in tab.here.href
        seen.append(tab.text)
        if "Try again" in footer(tab):
            seen.append(tab.press("Try again").settle().text)
            tab.back().settle()
            while "Hand-in" not in footer(tab)[-1:]:
                seen.append(tab.use(tab.screen["footer"][-1]).settle().text)
        assert tab.press("Hand-in").here == pupils_page
        if "Your pupil chose" in " ".join(seen):
            break
    words = " ".join(seen)
    assert "Your pupil chose" in words
    assert [it for it in ("drills", "You chose", "Supposing", "My game") if it in words] == []
    assert (tab.storage, tab.progress) == (before, Progress())


def test_damaged_plays_get_a_message_in_place_of_the_hands():
    tab = open_pupil(paste(Tab("teach"), hand_in("Ann", points=(1,))), "Ann")
    assert "deal 1 is damaged" in tab.blocks("Receipt")[0]["lines"][0]


def test_a_drill_whose_position_is_damaged_is_listed_without_its_table(pupils):
    drills = WEEK.with_tasks([["drills", "bid", ""]])
    tab = paste(Tab("teach"), hand_in("Ann", ["-pass", "bid nonsense"], assignment=drills)).settle()
    [line] = tab.blocks("QuestionLine")
    assert (line["to"], line["answers"]) == (None, "1 chose pass")


def test_ten_times_the_class_is_no_more_than_ten_times_the_calls(pupils):
    """Counted, and not timed. tools/roster_speed.py times it."""

    def calls(size):
        work = tuple(TaskWork(dict(list(it.answers.items())[:2])) for it in pupils[0].work)
        many = [
            replace(pupils[0], pupil=pupils[0].pupil._replace(id=f"{id:03}"), work=work)
            for id in range(size)
        ]
        tab, text, count = Tab("teach"), "\n".join(it.packed() for it in many), [0]
        sys.setprofile(lambda *_: count.__setitem__(0, count[0] + 1))
        try:
            paste(tab, text).reload()
        finally:
            sys.setprofile(None)
        assert len(tab.blocks("MarksGrid")[0]["rows"]) == size
        return count[0]

    calls(1)
    assert calls(100) <= 10 * calls(10)


@pytest.mark.parametrize("week", range(len(WEEKS)))
def test_each_week_of_the_plan_starts_an_assignment_with_all_that_it_names(week):
    tab, plan = Tab("teach").press("An eight-week plan"), WEEKS[week]
    tab.use([it for it in tab.blocks("Button") if it["label"] == "Set this homework"][week])
    tab.press("Get the link")
    lessons = [built_in_lessons().lessons[id].title for id in plan.lessons]
    titles = [row[0] for row in tab.blocks("Grid")[0]["rows"]]
    titles = [title.removesuffix(" (drills)") for title in titles]
    assert titles[: len(lessons) + len(plan.sets)] == [*lessons, *plan.set_titles]
    saved = tab.stored(f"assignment.{tab.here.params['assignment']}")
    assert (saved["tasks"][-1] == ["deals", plan.deals]) == bool(plan.deals)
    assert "Open your assignment" in tab.go("teach", plan=1).text


def test_the_guide_has_the_plan_that_the_page_has():
    lessons = built_in_lessons().lessons
    rows = [
        f"| {number}. {it.title} | {it.in_class}"
        f" | {'; '.join(lessons[id].title for id in it.lessons)}"
        f" | {'; '.join(it.set_titles)} | {it.deals or 'none'} |"
        for number, it in enumerate(WEEKS, 1)
    ]
    guide = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    assert [line for line in guide.splitlines() if line[2:3].isdigit() and line[0] == "|"] == rows
