"""What a page says is true, and agrees with the rest of the screen."""

import re
from random import Random

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import Seat
from tests.review.hands import rash_call
from tests.support import position
from tests.ui.actions import finish_the_hand
from tests.ui.tab import Tab, built_in_lessons
from tests.ui.test_drills import overdue
from tests.ui.test_play import at

QUESTIONS = [
    (lesson, index)
    for lesson in built_in_lessons().lessons.values()
    for index, step in enumerate(lesson.steps)
    if step.question
]


def test_a_lessons_question_comes_back_with_the_score_cards_of_its_own_rules():
    british = [(lesson, index) for lesson, index in QUESTIONS if lesson.rules.target == 11]
    reviews = (overdue(Missed.in_lesson(lesson.id, index)) for lesson, index in british)
    assert {Tab("drills", due, kind="reviews").table["target"] for due in reviews} == {11}


def test_a_practice_hand_starts_where_its_link_does_also_when_the_deal_makes_a_farmer():
    # Only nines and tens are left for West, who must have kept them.
    known = {"N": "AS KS QS JS AH", "E": "KH QH JH AD KD", "S": "QD JD AC KC QC"}
    link = to_link(position("N", "JC", "pass pass pass pass pass", **known))
    tab = Tab("play", hand=link, seat="S")
    assert not tab.control("Undo")["on"]
    start = tab.frame
    assert tab.tap("call-D").press("Undo").frame == start
    assert not tab.control("Undo")["on"]
    assert tab.tap("call-D").open_options().press("Replay this deal").frame == start


def test_why_explains_a_move_at_the_level_that_made_it():
    def why(level, then):
        tab = at("", level=level).open_options().press("Your opponents", "Choice", then)
        return tab.press("Why?").screen["blocks"][1]["text"]

    assert "beginner bot" in why("beginner", then="club")
    assert "beginner bot" not in why("club", then="beginner")


def test_why_at_the_end_keeps_the_result_and_speaks_of_choices():
    tab = finish_the_hand(at("pass order discard-9C AS"), Random(0))
    result = tab.screen["blocks"][1]
    shown, why = tab.press("Why?").screen["blocks"][1:3]
    assert shown == result
    holdings = re.findall(r"held (.*?), and (?:led|played)", why["text"])
    assert len(holdings) == 3
    assert all(" and " in cards for cards in holdings)


def test_a_hint_or_a_wrong_answer_leaves_the_steps_own_text():
    for lesson, index in QUESTIONS:
        step, tab = lesson.steps[index], Tab("learn", lesson=lesson.id, step=index + 1)
        if step.question.hint:
            assert step.text in tab.press("Hint").text
        wrong = {*tab.table["taps"], *step.question.choices} - {*step.question.answers}
        for word in sorted(wrong)[:1]:
            tab.press(word) if step.question.choices else tab.tap(word)
            assert step.text in tab.text
            assert tab.blocks("Text")[-1]["tone"] == "wrong"


def test_no_step_shows_a_score_that_the_next_one_asks_about():
    checked = 0
    for lesson, index in QUESTIONS:
        before, step = lesson.steps[index - 1], lesson.steps[index]
        if step.question.form is Form.CHOICE and step.hand and step.hand == before.hand:
            steps = (Tab("learn", lesson=lesson.id, step=number) for number in (index, index + 1))
            assert next(steps).frame["score"] == next(steps).frame["score"], (lesson.id, index)
            checked += step.hand.over
    assert checked


def test_a_games_figure_on_the_progress_page_is_in_its_summary():
    game = Game((rash_call(score={"NS": 8}),))
    storage = {"progress.a": to_json(changes.game_finished("abc", game, "club", Seat.S, 1))}
    [gauge] = Tab("review", storage, game="abc").settle().blocks("Gauge")
    tiles = Tab("progress", storage).settle().blocks("Button")
    assert [it["badge"] for it in tiles if it["badge"]] == [gauge["figure"]]


def test_a_pasted_hand_shows_how_it_was_read_also_after_a_reload():
    tab = Tab("analyze")
    tab.press("Type or paste a hand", "Paste", tab.blocks("Paste")[0]["placeholder"]).reload()
    fold = next(fold for fold in tab.blocks("Fold") if fold["label"] == "How this was read")
    rows, readings = dict(fold["blocks"][0]["rows"]), fold["blocks"][1]["text"]
    assert (fold["open"], rows["Dealer"], rows["Upcard"]) == (True, "West", "Q♥")
    assert "third seat" in readings
