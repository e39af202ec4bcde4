"""The coach knows the bots of a practice game, and can be told what other players are like."""

import json
from dataclasses import replace
from random import Random

import pytest

from euchre_tutor.engine.bots import replies
from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.bots.replies import LevelChange
from euchre_tutor.engine.bots.styles import PEOPLE, Style, read_players
from euchre_tutor.engine.coach.review import Grade
from euchre_tutor.engine.coach.standings import standings
from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.coach.why import why_moved
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.parts import coach_jobs
from euchre_tutor.ui.parts.coach_jobs import further_among, grade_among, hint_among
from euchre_tutor.ui.runtime.addresses import read_address
from euchre_tutor.ui.runtime.storage.games import SavedGame
from euchre_tutor.ui.runtime.storage.seating import BotSeating, bots_record
from tests.review.hands import rash_call
from tests.support import position
from tests.ui.tab import Tab
from tests.ui.test_figures import CLOSE
from tests.ui.test_play import at, play_to_the_end

PARTNER = "North, your partner"
THIRD_SEAT = position(dealer="W", upcard="9H", S="JH KH AS 9C TD", actions="pass pass")
GAME = Game((rash_call(score={"NS": 6}), rash_call(score={"NS": 8})))


def tables_of(tab, job):
    return {done.args[0] for done in tab.workers.done if done.function is job}


def past_game(*levels, level="club"):
    record = changes.game_finished("abc", GAME, level, Seat.S, 1, bots_record(levels))
    return {"progress.a": to_json(record)}


def chosen(tab):
    return [each["value"] for each in tab.blocks("Choice") if ", " in each["label"]]


def test_the_bots_know_each_other_and_the_coach_knows_them(monkeypatch):
    told = set()

    def listening(level, view, rng, *, players):
        told.add(players)
        return choose(level, view, rng, players=players)

    monkeypatch.setattr(replies, "choose", listening)
    tab = at("pass", level="timid").open_options().press("Your partner", "Choice", "bold")
    tab.press("Warn me before a blunder", "Switch", True).press("Hint").tap("order").press("Why?")
    table = {read_players("timid,N=bold,S=people")}
    assert told == tables_of(tab, hint_among) == tables_of(tab, grade_among) == table
    assert {job.args[-1] for job in tab.workers.done if job.function is why_moved} == table
    assert "Timid opponents, bold partner" in tab.reload().text


def test_a_leaning_bot_is_explained_by_its_leaning():
    passed = position(E="JH JD AH KS 9C", actions="pass")
    assert "a timid bot also passes" in why_moved(passed, 0, Seat.S, "timid")
    assert "timid" not in why_moved(passed, 0, Seat.S, "bold")
    assert "how a bold player bids" in why_moved(rash_call(), 0, Seat.N, "bold")
    assert "a slip" in why_moved(rash_call(), 0, Seat.N, "timid")


def test_a_finished_game_is_reviewed_among_its_bots_after_the_next_has_begun():
    tab = Tab("play", rules='{"target": 1}', level="beginner").open_options()
    play_to_the_end(tab.press("Your partner", "Choice", "club"), Random(1))
    [game] = tab.progress.games
    tab.press("New game").go("review", game=game).settle()
    assert chosen(tab) == ["club", "beginner", "beginner"]
    assert read_players("beginner,N=club,S=people") in tables_of(tab, grade_among)
    assert "Supposing" not in tab.text


def test_each_decision_is_graded_among_the_bots_that_answered_it():
    levels = (LevelChange(0, 1, "club", "club"), LevelChange(1, 5, "expert", "timid"))
    game = from_json(past_game(*levels, level="club and expert")["progress.a"]).games["abc"]
    tables = [BotSeating.of_game(game).players(*place) for place in [(0, 0), (1, 3), (1, 4)]]
    assert [(table.E, table.N) for table in tables] == [
        ("club", "club"),
        ("club", "club"),
        ("expert", "timid"),
    ]


def test_a_game_of_version_1_had_one_level_and_an_unknown_one_tells_nothing():
    assert json.loads(past_game()["progress.a"])["version"] == 1
    assert chosen(Tab("review", past_game(), game="abc")) == ["club"] * 3
    assert chosen(Tab("review", past_game(level="wizard"), game="abc")) == ["people"] * 3


def test_a_hand_of_the_game_on_the_table_starts_from_its_bots_and_a_link_names_them():
    levels = (LevelChange(0, 1, "club", "club"), LevelChange(1, 1, "bold", "expert"))
    stored = json.dumps({"version": 2, **SavedGame(GAME, "abc", levels=levels).fields()})
    tab = Tab("analyze", {"game": stored}, hand=to_link(GAME.hand), seat="S", at=0)
    assert chosen(tab) == ["expert", "bold", "bold"]
    link = read_address(tab.blocks("Share")[0]["to"])
    assert Tab(link.page, **link.params).blocks("MoveBars") == tab.blocks("MoveBars")


def test_the_board_shows_the_advice_before_and_after_a_supposition():
    tab = Tab("analyze", hand=to_link(THIRD_SEAT), seat="S")
    plain = tab.picture()
    assert "Supposing" not in tab.text
    tab.press(PARTNER, "Choice", "timid")
    assert tab.here.params["players"] == "N=timid"
    assert "**Supposing your partner is timid.** The advice" in tab.text
    view, timid = view_to_act(THIRD_SEAT), PEOPLE.but(Seat.N, Style.TIMID)
    before, now = (
        {row.action: row.figure for row in standings(evaluate(view, players=players))}
        for players in (PEOPLE, timid)
    )
    assert before != now
    assert [row[1:] for row in tab.blocks("Grid")[0]["rows"]] == [[before[m], now[m]] for m in now]
    supposing = tab.picture()
    assert tab.reload().picture() == supposing
    assert tab.tap("pass").here.params["players"] == "N=timid"
    assert tab.back().back().picture() == plain
    assert tab.forward().press("Stop supposing").picture() == plain


def test_a_pasted_link_keeps_its_players():
    link = f"https://example.org/analyze?hand={to_link(THIRD_SEAT)}&players=W%3Dbold"
    tab = Tab("analyze")
    assert "Supposing West is bold" in tab.use(tab.blocks("Paste")[0], link).text


@pytest.mark.parametrize("page", ["analyze", "review"])
def test_a_bad_style_in_an_address_is_named(page):
    tab = Tab(page, hand=to_link(rash_call()), players="N=shy")
    assert "The players in this address: 'shy' is not a style" in tab.text


def test_thinking_longer_is_among_the_same_players_and_nobody_waits_for_it():
    tab = Tab("analyze", hand=CLOSE, seat="S", players="N=club")
    assert "stoppable" not in tab.screen
    assert tab.press("Think longer", "StartStop").screen["stoppable"]
    assert tables_of(tab.send(then=True), further_among) == {read_players("N=club")}


@pytest.fixture
def graded_by_table(monkeypatch):
    """Every move is a blunder with a club player for a partner, and good with any other."""
    real = coach_jobs.grade_turn

    def grade(turn, *, players):
        decision = real(turn, players=players)
        return replace(decision, grade=Grade.BLUNDER if players.N == "club" else Grade.GOOD)

    monkeypatch.setattr(coach_jobs, "grade_turn", grade)


def test_a_supposition_shows_the_grades_that_change(graded_by_table):
    tab = Tab("review", hand=to_link(rash_call()), seat="S").settle()
    tab.press(PARTNER, "Choice", "club").settle()
    assert "grades change." in tab.text and "Was good, now a blunder" in tab.text
    assert "drills" not in tab.text
    assert "The move made was good, and is now a blunder." in tab.press("Bidding: Order it up").text


def test_a_supposition_leaves_progress_alone():
    storage = past_game()
    tab = Tab("review", storage, game="abc", players="beginner").settle()
    assert "Supposing your partner, Lumen and Rivet are beginners." in tab.text
    assert not tab.progress.accuracy and not tab.progress.reviews
    kept = tab.press("Stop supposing").settle().progress
    assert kept.accuracy and kept.reviews
    assert tab.press("Pixel, your partner", "Choice", "bold").settle().progress == kept


def test_what_is_a_mistake_only_among_these_bots_is_not_drilled(graded_by_table):
    progress = Tab("review", past_game(), game="abc").settle().progress
    assert progress.accuracy["abc"].overall == 0 and not progress.reviews
