"""A week of a class: a teacher and three pupils, each in a browser of their own."""

import csv

import pytest

from tests.browser.learner import PHONE
from tests.browser.test_access import serious_faults, touch_faults
from tests.browser.test_print import printed
from tests.ui.editing import DEAL

REPLY = "Too timid: <b>bid</b>!"
_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def faults(person):
    return [*serious_faults(person.page), *touch_faults(person.page)]


def link_shown(person):
    return person.page.locator(".share-text textarea").input_value().split()[-1]


def write_a_lesson(teacher):
    teacher.press("New lesson").type("Title", "Three trumps").press("Deal a hand")
    for card in f"{DEAL['S']} {DEAL['upcard']}".split():
        teacher.click(teacher.page.locator(f"main [data-id$=' {card}']"))
    teacher.press("Use this deal").act("order").press("Make it a question")
    teacher.type("Reply to Pass", REPLY).reload()
    assert teacher.page.get_by_label("Reply to Pass").input_value() == REPLY
    assert faults(teacher) == []
    teacher.press("All steps").press("Give it to pupils")


def set_the_homework(teacher):
    teacher.press("Put it in a new assignment").type("Title", "Week 1")
    teacher.type("A note to the class", "See you on Monday.").type("Due on", "2037-01-31")
    teacher.unfold("Ten questions on a skill").press("Bidding")
    teacher.press("2", exact=True)
    assert faults(teacher) == []
    return link_shown(teacher.act("next"))


def begin(pupil, link, bid):
    """Answers the teacher's own question, and gives the first drill as it was asked."""
    assert "See you on Monday." in pupil.open(link.removeprefix(pupil.url)).text
    assert "Left to do: Three trumps · Bidding" in pupil.press("Home", exact=True).text
    pupil.press("Start: Three trumps").act(bid)
    assert (REPLY in pupil.text) == (bid == "pass")
    if bid == "pass":
        pupil.act("order")
    while not pupil.href.startswith("/drills"):
        pupil.act("next")
    asked = pupil.text
    pupil.press("Show me").press("Next").press("Back to the homework")
    return asked


def hand_in(pupil, name):
    pupil.press("Hand in what I have done").type("Your name", name).press("Make my link")
    return link_shown(pupil)


@pytest.mark.slow_on_the_site
def test_a_lesson_goes_out_as_homework_and_comes_back_to_the_roster(arrive):
    teacher = arrive().open("/teach")
    write_a_lesson(teacher)
    link = set_the_homework(teacher)
    [sheet] = printed(teacher.press("Print a sheet"))
    assert "See you on Monday." in sheet

    pupils = one, two, three = [arrive(viewport=PHONE) for _ in range(3)]
    asked = [
        begin(it, link, bid) for it, bid in zip(pupils, ("pass", "pass", "order"), strict=True)
    ]
    assert asked[0] == asked[1] == asked[2]
    early = hand_in(one, "Pat")
    one.press("Back to the homework").press("Two deals")
    while one.offered() != ["next"]:
        one.play_on()
    late = hand_in(one.press("Homework"), "Pat")
    assert ("1 of 2 played" in one.text, faults(one)) == (True, [])
    email = f"> Here is mine:\n> {hand_in(two, 'Pat')}\n> Pat"
    hand_in(three, "=1+1")
    file = three.download("Save it as a file")

    assert "Added 1 hand-in: Pat." in teacher.follow(early.removeprefix(teacher.url)).text
    teacher.unfold("Add hand-ins").type("Paste links here", f"{email}\n\n{late}")
    assert "took the place of the earlier" in teacher.press("Add what is pasted").text
    teacher.page.evaluate(_DROP, ["hand-in.txt", file])
    teacher.page.get_by_text("3 handed in").wait_for()
    names = teacher.reload().page.locator(".marks-grid tbody th b").all_inner_texts()
    assert (names[0], len(set(names)), faults(teacher)) == ("=1+1", 3, [])
    rows = [*csv.reader(teacher.download("Export as CSV").splitlines())]
    assert [row[0] for row in rows[1:]] == ["'=1+1", *names[1:]]

    missed = teacher.page.locator(".question-line").all_inner_texts()
    assert ("3 asked to be shown" in missed[0], "2 chose Pass" in missed[1]) == (True, True)
    teacher.press("Go over them in class").key("ArrowRight").key("ArrowRight")
    assert REPLY in teacher.act("pass").text
    assert (
        "What the class answered" in teacher.press("Show the answer").text,
        faults(teacher),
    ) == (True, [])
    row = teacher.back().back().page.locator("tr", has_text="1 of 2 played")
    assert teacher.click(row.locator("a")).press("Deal 1").href.startswith("/review?hand=")
    assert teacher.stored_under("progress") == {}

    saved = teacher.back().back().download("Save the class to a file")
    chosen = {"name": "class.json", "mimeType": "application/json", "buffer": saved.encode()}
    three.follow("/teach").page.get_by_label("Choose files").set_input_files(chosen)
    three.page.get_by_text("3 handed in").wait_for()
