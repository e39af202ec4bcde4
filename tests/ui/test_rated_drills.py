"""Rated rounds, themes and streaks on /drills."""

import json
from random import Random
from statistics import mean

import pytest

from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.rating import FIRST, rating_of, shown
from euchre_tutor.engine.course.progress.saving import to_json
from tests.progress.test_rating import some_tries
from tests.support import ROOT
from tests.ui.drilling import answer, on_the_table, onward, unchecked_drills
from tests.ui.tab import Tab, built_in_lessons


def marks(tab):
    return tab.blocks("RoundMarks")[0]


def played(tab, results):
    drills = []
    for right in results:
        drills.append(answer(tab, right)[0])
        onward(tab)
    return drills


def test_each_answer_shows_what_it_did_to_the_rating_and_the_result_adds_them_up():
    tab, rating = Tab("drills", kind="rated"), FIRST.value
    for right in (True, False, True, True, False, True, True, True, False, True):
        assert marks(tab)["gain"] is None
        drill, _ = answer(tab, right)
        gain = marks(tab)["gain"]
        rating += gain
        assert gain > 0 if right else gain < 0
        assert marks(tab)["figure"].rstrip("?") == f"{rating:.0f}"
        assert on_the_table(tab.reload()) == drill
        onward(tab)
    [figure] = tab.blocks("BigFigure")
    assert (figure["gain"], figure["course"][-1]) == (rating - FIRST.value, rating)
    assert len(tab.progress.reviews) == 3
    assert tab.workers.done == []
    answer(onward(tab), True)
    assert tab.back().blocks("BigFigure")[0]["figure"] == figure["figure"]


def test_two_tabs_share_one_rating_and_a_question_counts_once():
    one = Tab("drills", kind="bid")
    two, twin = Tab("drills", one.storage, kind="lead"), Tab("drills", one.storage, kind="bid")
    for tab in (one, two, twin):
        answer(tab, True)
    figures = {marks(tab.hear())["figure"] for tab in (one, two, twin)}
    assert figures == {shown(rating_of(one.progress.tries))}
    assert len(one.progress.tries) == 2


def test_a_question_that_is_begun_stays_when_another_tab_moves_the_rating():
    tab = Tab("drills", kind="bid")
    played(tab, [True])
    before = on_the_table(tab)
    played(Tab("drills", tab.storage, kind="lead"), [True] * 4)
    assert on_the_table(tab.hear()) == before


def test_a_review_leaves_the_rating_alone(monkeypatch):
    tab = Tab("drills", kind="discard").press("Show me")
    tries = tab.progress.tries
    monkeypatch.setattr("time.time_ns", lambda: (tries[0].at + 3_600_000) * 10**6)
    answer(tab.go("drills", kind="reviews"), True)
    assert (tab.progress.tries, marks(tab)["figure"]) == (tries, "")


def test_under_other_rules_a_question_is_checked_first_and_still_counts():
    tab = unchecked_drills()
    assert "looking for a good question" in tab.text
    drill, _ = answer(tab, True)
    assert drill.hand.rules.loner_euchre == 4
    assert marks(tab)["gain"] > 0


@pytest.mark.parametrize("version", [1, 2])
def test_a_round_from_before_the_bank_goes_on_from_its_next_question(version):
    saved = json.loads((ROOT / "tests/formats/samples/round-2.json").read_bytes())
    saved |= {"version": version, "kind": "bid", "items": ["bid"] * 10, "found": ["pass"]}
    tab = Tab("drills", {"round": json.dumps(saved)}, kind="bid")
    assert marks(tab)["marks"] == "-+?......."
    played(tab, [True] * 8)
    assert "9 of 10 right" in tab.text


def test_a_lesson_ends_with_a_way_to_the_drills_on_its_themes():
    last = len(built_in_lessons().lessons["first-and-third"].steps)
    tab = Tab("learn", lesson="first-and-third", step=last)
    assert tab.control("Drill: First seat")["on"] == "drills?theme=first-seat"
    assert tab.press("Drill: Third seat").here.params == {"theme": "third-seat"}


def test_a_merged_file_gives_both_browsers_one_rating():
    laptop, phone = Tab("drills", kind="bid"), Tab("drills", {"seed": "phone"}, kind="lead")
    played(laptop, [True] * 3), played(phone, [False, True])
    files = [to_json(it.progress) for it in (phone, laptop)]
    for tab, file in zip((laptop, phone), files, strict=True):
        tab.storage["progress.merged"] = file
    assert len(laptop.hear().progress.tries) == 5
    assert marks(laptop)["figure"] == marks(phone.hear())["figure"]


def test_a_position_that_has_left_the_bank_gives_way_to_another():
    tab = Tab("drills", kind="discard")
    played(tab, [True])
    saved = tab.stored("round.discard") | {"positions": ["gone", "gone"]}
    assert on_the_table(Tab("drills", {"round.discard": json.dumps(saved)}, kind="discard")).rating


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"theme": "poker"}, "not a theme"),
        ({"kind": "score", "theme": "crossing"}, "not of score"),
        ({"kind": "streak", "theme": "crossing"}, "takes no theme"),
        ({"theme": "going-under"}, "needs rules that allow going under"),
    ],
)
def test_a_theme_that_cannot_be_drilled_says_why_above_the_menu(params, words):
    text = Tab("drills", **params).text
    assert words in text
    assert "Mixed round" in text


def test_a_streak_gets_harder_outlives_a_reload_and_goes_over_its_miss():
    tab = Tab("drills", kind="streak")
    drills = played(tab, [True] * 14)
    assert "14 in a row" in tab.reload().text
    assert mean(it.rating for it in drills[-4:]) > mean(it.rating for it in drills[:4]) + 400
    missed, _ = answer(tab, False)
    assert missed.reason in tab.text
    again, _ = answer(tab.press("Try it again").reload(), True)
    assert again.hand.upcard.suit != missed.hand.upcard.suit
    assert again.id == missed.id
    assert (again.skill, len(again.hand.actions)) == (missed.skill, len(missed.hand.actions))
    assert onward(tab).blocks("BigFigure")[0]["figure"] == "14"
    assert f"Drill: {missed.theme.about.title}" in tab.text
    assert len(tab.progress.reviews) == 1
    assert not tab.progress.reviewed
    assert rating_of(tab.progress.tries) == FIRST
    assert "did not work" not in tab.press("Ask the coach").text
    played(onward(tab.back()), [True, False, False])
    assert "Your best is 14." in tab.blocks("BigFigure")[0]["detail"]


def test_the_line_of_a_long_history_is_short_and_ends_at_the_rating():
    progress = Progress(tries=some_tries(700))
    figures = Tab("progress", {"progress.a": to_json(progress)}).blocks("BigFigure")
    [course] = [it["course"] for it in figures if it["label"] == "Your rating"]
    assert 50 < len(course) <= 101
    assert course[-1] == round(rating_of(progress.tries).value)


def test_no_damage_to_a_saved_streak_or_set_breaks_the_page():
    rng = Random(0)
    junk = [None, 0, 3, -1, "", "bid", "score 1x", [], [None], [[]], ["x"] * 3, [1] * 2, {}, True]
    for params in ({"kind": "streak"}, {"kind": "bid", "set": "maple"}):
        tab = Tab("drills", **params)
        played(tab, [True, True])
        [key] = [key for key in tab.storage if key.startswith(("round.", "set."))]
        for _ in range(60):
            saved = tab.stored(key)
            part = rng.choice([saved, saved.get("round", saved)])
            part[rng.choice(list(part))] = rng.choice(junk)
            damaged = Tab("drills", {key: json.dumps(saved)}, **params)
            assert "did not work" not in damaged.text, saved
