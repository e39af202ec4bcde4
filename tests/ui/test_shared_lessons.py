"""A lesson that someone else wrote, at /learn."""

import base64

import pytest

from euchre_tutor.engine.course.lessons.shared import SharedLesson
from tests.ui.tab import Tab


def quiz(title="Tuesday's quiz", id="bowers"):
    question = {"ask": "How many bowers?", "choices": ["One", "Two"], "answer": "Two"}
    steps = [{"say": "<b>Hello</b>"}, question]
    return SharedLesson.read({"id": id, "title": title, "steps": steps})


def started(shared, storage=None):
    return Tab(f"learn#{shared.packed()}", storage).press("Start the lesson")


def upload(tab, label, text):
    file = {"name": "my.yaml", "data": base64.b64encode(text.encode()).decode()}
    return tab.press(label, "Upload", file)


def test_a_link_says_whose_lesson_it_is_and_keeps_nothing_until_it_is_started():
    tab = Tab(f"learn#{quiz().packed()}")
    assert "Someone else wrote this lesson" in tab.text
    assert list(tab.storage) == ["seed"]
    assert "Shared lesson · 1 of 2 <b>Hello</b>" in tab.press("Start the lesson").reload().text
    assert "Someone else wrote" in tab.press("Print").text


def test_it_is_done_under_its_own_id_and_brings_back_no_review():
    first, second = quiz(), quiz("Another")
    tab = started(first).press("Next").press("One").press("Two")
    assert tab.screen["moments"][0]["word"] == "Lesson done!"
    tab = started(second, tab.storage).go("learn")
    assert tab.progress.done == {first.id}
    assert not tab.progress.reviews
    assert [tab.control(it.title)["badge"] for it in (first, second)] == ["✓", ""]


def test_it_is_found_again_where_it_was_left_and_can_be_removed():
    tab = started(quiz()).press("Next").press("All lessons")
    assert "2 of 2" in tab.press("Tuesday's quiz").text
    tab.go("learn").press("Remove “Tuesday's quiz”")
    assert "Shared with you" not in str(tab.screen)
    assert not [key for key in tab.storage if key.startswith(("lesson.", "steps."))]
    assert "does not have that shared lesson" in tab.back().text


def test_a_file_opens_and_a_false_one_is_not_kept():
    tab = upload(Tab("learn"), "Open a lesson file", "id: a\ntitle: A\nsteps: [{do: pass}]")
    assert "mistake in step 1" in tab.reply["notice"]
    assert list(tab.storage) == ["seed"]
    upload(tab, "Open a lesson file", "id: a\ntitle: A\nsteps: [{say: Hello.}]")
    assert "A Shared lesson · 1 of 1" in tab.text


def test_a_link_that_a_mail_program_folded_can_be_pasted():
    packed = quiz().packed()
    text = f"https://example.org/learn#{packed[:40]}\n> {packed[40:]}."
    assert "Start the lesson" in Tab("learn").press("Or paste its link", "Paste", text).text


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: text[:20] + text[21:], "damaged"),
        (lambda text: text * 500, "too large"),
        (lambda text: text.replace("lesson1", "lesson2"), "newer"),
    ],
)
def test_a_harmed_link_gets_a_plain_message(harm, message):
    assert message in Tab(f"learn#{harm(quiz().packed())}").text
