"""The lesson editor, at /teach."""

import json

import pytest

from euchre_tutor.engine.course.lessons.catalogue import BUILT_IN
from euchre_tutor.engine.course.lessons.plain import FILE_LIMIT
from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.runtime.storage.lesson_drafts import MOST_DRAFTS
from tests.formats.test_record_samples import sample
from tests.review.hands import rash_call
from tests.ui.actions import upload
from tests.ui.editing import DEAL, click, dealt, labelled, play, script, tap_cards, write, written
from tests.ui.tab import Tab


def saved_lesson(tab):
    tab.go("teach", lesson=tab.here.params["lesson"]).press("Save as a file")
    return read_lesson(tab.reply["download"]["text"])


def opened(text):
    return upload(Tab("teach"), "Open a lesson file", text)


def test_a_lesson_that_is_tapped_in_reaches_a_pupil_by_its_link():
    tab = click(written().reload(), "All steps", "Give it to pupils")
    pupil = Tab(tab.blocks("Share")[0]["to"])
    assert "Someone else wrote" in pupil.text
    assert "You hold **three** hearts." in pupil.press("Start the lesson").text
    assert "Too timid: <b>bid</b>!" in pupil.press("Next").tap("pass").text
    assert "Three trumps." in pupil.tap("order").text


def test_trying_it_as_a_pupil_writes_nothing():
    tab = written()
    before = dict(tab.storage)
    assert "Too timid" in tab.press("Try it").tap("pass").text
    assert "Step 2 of 2" in tab.reload().tap("order").press("Edit").text
    tab.back().press("Finish")
    assert tab.storage == before


def test_the_coach_says_when_it_disagrees_until_it_is_left_out():
    tab = play(dealt(), "pass").press("Make it a question").settle()
    assert "disagrees.** Ordering it up is at least as good" in tab.text
    assert "alone gives away about" in play(tab, "order-alone pass").settle().text
    assert "disagrees" in tab.press("All steps").settle().text
    assert "disagrees with 1 answer" in tab.press("Give it to pupils").settle().text
    tab.press("Go to step 1").press("Leave the coach out", "Switch", True)
    assert "disagrees" not in tab.settle().text
    assert saved_lesson(tab).advice == ()


def test_the_coach_agrees_with_a_plain_answer():
    tab = play(dealt(), "order discard-JS KS AS 9S QH TC TD").press("Make it a question")
    assert "the coach, agrees" in tab.settle().text


def test_an_illegal_move_is_explained_and_not_kept():
    tab = play(dealt(), "order discard-JS KS KC")
    assert "follow suit" in tab.text
    assert script(tab)["steps"][0]["do"] == "order discard-JS KS"


def test_hands_that_are_left_out_play_any_card_and_cannot_be_asked_for_one():
    tab = play(dealt({pile: DEAL[pile] for pile in ("S", "upcard")}), "order KS")
    tap_cards(tab, "AS").press("Make it a question")
    assert "must give all of Lumen's cards" in tab.text
    assert script(tab)["steps"][0]["do"] == "order discard KS AS"


def test_a_discard_that_nobody_sees_goes_with_the_order_before_it():
    tab = play(dealt({pile: DEAL[pile] for pile in ("S", "upcard")}), "order")
    assert "do" not in script(tab.press("Take it back"))["steps"][0]
    question = saved_lesson(tab.tap("order").press("Make it a question")).steps[0].question
    assert question.answers == ("order",)


def test_a_changed_deal_shows_what_no_longer_fits_and_offers_to_mend_it():
    tab = play(written().press("New step"), "discard-JS KS").press("Change the deal")
    click(tap_cards(tab, "KS QS"), "Use this deal", "All steps", "Give it to pupils")
    assert "Not ready" in tab.text
    assert "the K♠, no longer fits" in tab.press("Go to step 3").text
    tab.press("Take out the moves that do not fit")
    assert saved_lesson(tab).deals[0].actions == ("order", "discard-JS")


def test_steps_are_reordered_and_removed_and_undo_outlives_a_reload():
    tab = tap_cards(click(written(), "All steps", "Lay out cards"), "JH JD")
    write(tab, "What to say", "The bowers.").press("All steps")
    before = script(tab)
    click(tab, "Move step 3 up", "Move step 2 up", "Remove step 2")
    first, second = saved_lesson(tab).steps
    assert (first.spread, second.question.answers) == ((("JH", "JD"),), ("order",))
    assert script(click(tab.reload(), "Undo", "Undo", "Undo")) == before
    assert script(tab.press("Redo"))["steps"][1]["say"] == "The bowers."


def test_a_question_with_choices_says_what_it_still_needs():
    tab = dealt().press("Choose an answer")
    assert "Type the question" in tab.text
    assert "two choices" in write(tab, "The question", "How many hearts?").text
    assert "are the same" in write(write(tab, "Choice 1", "3"), "Choice 2", "3").text
    assert "Mark the right" in write(tab, "Choice 2", "4").text
    write(tab, "Reply to choice 2", "Not the upcard.").press("Choice 1 is right", "Switch", True)
    question = saved_lesson(tab).steps[0].question
    assert (question.answers, question.wrong) == (("3",), {"4": "Not the upcard."})


@pytest.mark.parametrize(
    ("form", "taps", "answers"),
    [
        ("Tap cards", "JH KS AH KS", ("JH", "AH")),
        ("Tap a seat", "N E", ("E",)),
        ("Make a move", "order order-alone", ("order", "order-alone")),
    ],
)
def test_right_answers_are_marked_at_the_table(form, taps, answers):
    tab = play(write(dealt().press(form), "The question", "Which?"), taps)
    assert saved_lesson(tab).steps[0].question.answers == answers


@pytest.mark.parametrize("seat", ["S", "W"])
def test_a_review_leads_to_a_lesson_whose_deal_can_be_opened_and_left_as_it_was(seat):
    tab = Tab("review", hand=to_link(rash_call()), seat=seat).settle()
    original = read_lesson(tab.press("Save as a lesson").reply["download"]["text"])
    name = tab.press("Make a lesson of this hand").here.params["lesson"]
    click(tab.go("teach", lesson=name, step=1), "Change the deal", "Use this deal")
    assert saved_lesson(tab).steps == original.steps


def test_a_built_in_lesson_is_saved_under_another_id_with_its_claims():
    text = (BUILT_IN / "basics/bowers.yaml").read_text(encoding="utf-8")
    tab = opened(text)
    tab.go("teach", lesson=tab.here.params["lesson"], step=1)
    assert "not changed here: claims about the cards" in tab.text
    write(tab, "What to say", "Mine.")
    lesson = saved_lesson(tab)
    assert (lesson.id, lesson.steps[1:]) == ("my-bowers", read_lesson(text).steps[1:])
    assert "right_bower: JD" in tab.reply["download"]["text"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds one lesson"),
        ("id: a\ntitle: A\nsteps: [{say: Cut sh", "line 3"),
        ("id: a\ntitle: A\nversion: 2\nsteps: []", "version 1 only"),
        ("#" * (FILE_LIMIT + 1), "limit of 128 KB"),
        ("id: a\ntitle: A\nsteps:\n" + "- say: a\n" * 301, "300 steps at most"),
    ],
    ids=["empty", "cut", "newer", "large", "long"],
)
def test_a_bad_file_gets_a_message_and_makes_no_draft(text, message):
    tab = opened(text)
    assert message in tab.reply["notice"]
    assert list(tab.storage) == ["seed"]


def test_no_draft_gives_way_to_a_new_one_and_a_damaged_one_is_left_alone():
    storage = {f"lesson-draft.{n}": sample("lesson-draft-1.json") for n in range(MOST_DRAFTS)}
    storage["lesson-draft.0"] = json.dumps({"version": 1, "script": {"steps": [7]}})
    tab = Tab("teach", storage)
    before = dict(storage)
    assert "which is the most" in tab.press("New lesson").reply["notice"]
    assert "not in this browser" in tab.go("teach", lesson=0).text
    assert storage == before
    tab.go("teach", lesson=1).press("Remove it for good").press("New lesson")
    assert "How does it begin?" in tab.text


def test_a_second_tab_shows_what_is_typed_in_the_first():
    tab = written()
    other = Tab(tab.here.href, tab.storage)
    write(tab, "A hint", "Count them.")
    assert labelled(other.hear(), "TextBox", "A hint")["value"] == "Count them."
