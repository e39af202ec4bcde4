"""/drills?set=WORD: the same ten questions for everyone, and their first answers."""

import json
from random import Random

import pytest

from euchre_tutor.engine.course.drills import planned
from euchre_tutor.engine.course.drills.planned import name_of, set_drill
from euchre_tutor.engine.course.drills.sets import SET_SIZE, DrillSet, plans_of
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts.drill_links import set_address
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.sets import first_answers
from tests.progress.examples import answering
from tests.progress.test_rating import some_tries
from tests.ui.drilling import answer, on_the_table, onward
from tests.ui.tab import Tab

MAPLE = DrillSet("maple")
HOUSE = Rules(going_under=True, partners_best=True, loner_euchre=4, super_euchre=True)


def opened(drill_set, storage=None, back=None):
    return Tab(set_address(drill_set, back).href, storage)


def firsts(tab, drill_set):
    return first_answers(tab.exchange.visit.browser, drill_set)


def an_old_hand():
    progress = Progress(tries=some_tries(40, rating=2200)).merge(answering(Skill.SCORE, "+" * 9))
    settings = json.dumps({"version": 1, "rules": "british"})
    return {"seed": "another", "settings": settings, "progress.a": to_json(progress)}


@pytest.mark.parametrize(
    "drill_set", [MAPLE, DrillSet("maple", "bid"), DrillSet("maple", kind="play")]
)
def test_a_beginner_and_an_old_hand_get_the_same_ten_and_so_does_their_teacher(drill_set):
    beginner, old_hand = opened(drill_set), opened(drill_set, an_old_hand())
    for index in range(SET_SIZE):
        assert beginner.picture()["table"] == old_hand.picture()["table"]
        assert (
            answer(beginner, False)[0] == answer(old_hand, True)[0] == set_drill(drill_set, index)
        )
        onward(beginner), onward(old_hand)
    assert "0 of 10 right" in beginner.text
    assert "10 of 10 right" in old_hand.text
    assert len({first.question for first in firsts(beginner, drill_set)}) == SET_SIZE
    assert not any(one.rating for one in beginner.progress.tries)


def test_first_answers_outlast_other_rounds_a_second_try_and_a_reload():
    tab, expected = opened(MAPLE), []
    for index in range(SET_SIZE):
        if index % 3:
            drill, taps = answer(tab, right=index % 3 == 1)
        else:
            drill, taps = on_the_table(tab), []
            tab.press("Show me")
        expected.append(FirstAnswer(" ".join(taps), index % 3 == 1, name_of(drill)))
        assert list(firsts(tab, MAPLE)) == expected
        onward(tab).go("drills", kind="score")
        onward(tab.press("Show me")).go("drills", set="maple")
    assert "You were shown 4 answers." in tab.text
    tab.press("Try these again")
    for _ in range(SET_SIZE):
        answer(tab, True)
        onward(tab)
    assert "10 of 10 right" in tab.reload().text
    assert "counts: 3 of 10" in tab.text
    assert list(firsts(tab, MAPLE)) == expected
    assert sum(map(len, tab.progress.answers.values())) == 3 * SET_SIZE


def test_to_be_shown_after_an_illegal_card_or_half_an_order_is_no_answer():
    cards = DrillSet("maple", "card-order")
    tab = opened(cards)
    tab.tap(on_the_table(tab).question.answers[0]).press("Show me")
    assert firsts(tab, cards)[0].shown


def test_a_second_tab_cannot_replace_a_first_answer():
    one = opened(MAPLE)
    two = opened(MAPLE, one.storage)
    one.press("Show me")
    answer(two, True)
    assert [first.shown for first in firsts(two.hear(), MAPLE)] == [True]


def test_every_screen_but_an_answers_leads_back_to_the_assignment():
    tab = opened(MAPLE, back=address("learn", course="basics"))
    for _ in range(SET_SIZE):
        assert tab.control("Back to the homework")["on"] == "learn?course=basics"
        onward(tab.press("Show me"))
    assert onward(tab).here.page == "learn"
    assert "Other drills" in Tab("drills", set="maple", back="https://example.org").text


def test_under_house_rules_the_coach_has_no_say_in_which_position_is_asked(monkeypatch):
    drill_set = DrillSet("maple", "bid", rules=HOUSE)
    unchecked = next(n for n, it in enumerate(plans_of(drill_set)) if planned.needs_the_coach(it))
    asked = set_drill(drill_set, unchecked)
    real = planned.asked_again
    monkeypatch.setattr(planned, "asked_again", lambda view, seed: real(view, seed + 1))
    monkeypatch.setattr(planned, "ask", None)
    planned.drill_for.cache_clear()
    assert set_drill(drill_set, unchecked).hand == asked.hand
    assert asked.hand.rules == HOUSE
    planned.drill_for.cache_clear()


def test_a_question_is_rebuilt_from_its_name_when_the_set_has_changed():
    for index in range(0, SET_SIZE, 2):
        asked = set_drill(MAPLE, index)
        rebuilt = set_drill(DrillSet("oak"), index, name_of(asked))
        assert name_of(rebuilt) == name_of(asked)
        assert rebuilt.question.prompt == asked.question.prompt


def test_a_damaged_name_is_refused_or_is_a_question():
    rng, name = Random(0), name_of(set_drill(DrillSet("maple", "trick-winner"), 0))
    link = name.split()[1]
    cut = [name[: rng.randrange(1, len(name))] for _ in range(20)]
    for damaged in (*cut, "lesson bowers 3", f"poker {link}", f"score {link}", " ", "bid"):
        with pytest.raises(UnreadableError):
            set_drill(MAPLE, 0, damaged)


def test_a_word_names_one_set_however_it_is_typed():
    assert DrillSet.named(" CAFE\u0301 ", "Bid").key == DrillSet("café", "bid").key
    assert plans_of(DrillSet("a", "bid", "crossing")) == plans_of(DrillSet("a", theme="crossing"))
    assert len({DrillSet(*it).key for it in ("a", "b", ("a", "bid"), ("a", "bid", "", HOUSE))}) == 4


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"set": "x" * 41}, "1 to 40 characters"),
        ({"kind": "streak"}, "no set of 'streak'"),
        ({"theme": "poker"}, "not a theme"),
        ({"kind": "lead", "theme": "crossing"}, "not of lead"),
        ({"rules": "texan"}, "rules in the address"),
    ],
)
def test_a_set_that_cannot_be_says_why(params, words):
    assert words in Tab("drills", **{"set": "maple"} | params).text
