"""The bank as it is shipped, and how its positions are picked and asked."""

import json
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from euchre_tutor.cli.main import main
from euchre_tutor.engine.bots.styles import Style
from euchre_tutor.engine.course.drills import making
from euchre_tutor.engine.course.drills.bank import asking
from euchre_tutor.engine.course.drills.bank.asking import ask
from euchre_tutor.engine.course.drills.bank.entries import TABLES, entries, read_bank, write_bank
from euchre_tutor.engine.course.drills.bank.picking import Wanted, pick
from euchre_tutor.engine.course.drills.bank.puzzle import Puzzle
from euchre_tutor.engine.course.drills.bank.solvers import Opinions, rating_of
from euchre_tutor.engine.course.drills.making import strategy_drill
from euchre_tutor.engine.course.drills.themes import HOUSE_THEMES, Theme, themes_under
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.rules import PRESETS, Rules
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.view import view_to_act
from tests.ui.tab import built_in_lessons
from tools.drill_bank.making import BANK
from tools.drill_bank.verifying import verdict
from tools.rating_order import in_order, one_run

ALL = list(entries().values())
SOME = Random(0).sample(ALL, 200)


def never(*args, **kwargs):
    raise AssertionError("The coach was asked.")


def test_it_has_3000_positions_in_under_400_kb_and_is_written_as_it_is_read():
    data = BANK.read_bytes()
    assert (len(ALL) >= 3000, len(data) < 400_000) == (True, True)
    assert write_bank(ALL) == data
    with pytest.raises(UnreadableError, match="another version"):
        next(read_bank(data.replace(b"bank 1", b"bank 2", 1)))


def test_every_theme_is_stocked_and_has_a_lesson():
    counts = Counter(entry.theme for entry in ALL)
    assert {theme for theme in Theme if counts[theme] < 50} == set(HOUSE_THEMES)
    assert {theme.about.lesson for theme in Theme} <= built_in_lessons().lessons.keys()


def test_a_position_is_asked_in_words_without_the_coach_under_each_of_its_tables(monkeypatch):
    monkeypatch.setattr(asking, "evaluate", never)
    for seed, entry in enumerate(SOME):
        assert entry.is_checked(entry.home)
        for rules in filter(entry.is_checked, TABLES.values()):
            drill = ask(entry, rules, seed)
            hand, question = drill.hand, drill.question
            assert (list(hand.dealt), len(question.answers)) == ([hand.to_act], len(entry.answers))
            assert {*question.answers, *question.wrong} == set(hand.legal)
            assert Puzzle.of(view_to_act(hand)).id == entry.id
        assert all(question.respond(hand, move).text for move in hand.legal)


def test_suits_and_seats_change_and_the_answer_follows_them():
    entry = next(it for it in SOME if it.theme is Theme.DISCARDING)
    drills = [ask(entry, entry.home, seed) for seed in range(40)]
    assert {drill.step.you for drill in drills} == set(SEATS)
    assert len({drill.question.answers[0].card.suit for drill in drills}) == 4
    assert len({drill.question.answers[0].card.rank for drill in drills}) == 1


@pytest.mark.parametrize("style", Style)
def test_an_answer_holds_at_a_table_of_each_style(style):
    for entry in Random(style).sample(ALL, 3):
        assert verdict(ask(entry, entry.home, 0), style, seed=1, deals=400).margin > 0


def test_ratings_are_those_of_the_simulated_players():
    for entry in SOME[:20]:
        assert rating_of(Opinions.of(entry.view(entry.home)), entry.answers) == entry.rating


@pytest.mark.parametrize("rating", [700, 1200, 1800])
def test_a_pick_is_near_the_rating_that_is_wanted(rating):
    picked = [pick(Wanted(rating=rating), Rules(), seed) for seed in range(30)]
    assert fmean(abs(entry.rating - rating) for entry in picked) < 100
    assert len({entry.id for entry in picked}) >= 15


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_under_a_preset_no_theme_needs_a_search(rules, monkeypatch):
    monkeypatch.setattr(making, "search", never)
    for theme in themes_under(rules):
        assert strategy_drill(Wanted(theme=theme), rules, 0).theme is theme


def test_a_rule_that_bears_on_a_position_has_it_checked_again(monkeypatch):
    rules = Rules.preset("tutorial", loner_euchre=4)
    checked = [it for it in SOME if it.is_checked(Rules())]
    loner = next(it for it in checked if it.theme is Theme.GOING_ALONE)
    plain = next(it for it in checked if it.theme is Theme.DRAWING_TRUMP)
    monkeypatch.setattr(asking, "checked_again", lambda *args: None)
    assert (ask(loner, rules, 0), ask(plain, rules, 0).id) == (None, plain.id)


def test_five_simulated_learners_end_in_order_within_40_questions():
    assert in_order(one_run("solvers", 40, seed=0))


def test_the_command_takes_a_theme_and_a_rating(capsys):
    main(["drills", "--theme", "calling-next", "--rating", "1100", "--seed", "1", "--json"])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ({line["theme"] for line in lines}, len({line["id"] for line in lines})) == (
        {"calling-next"},
        10,
    )
    assert all(abs(line["rating"] - 1100) < 300 for line in lines)
