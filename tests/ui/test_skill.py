"""Games graded in the background, help that is allowed for, and what /progress makes of it."""

import json
import subprocess
import sys

import pytest

from euchre_tutor.engine.coach.helped import Help, read_help
from euchre_tutor.engine.coach.standard import Scorecard, Slip
from euchre_tutor.engine.coach.turns import turns
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.form import LATEST_GAMES
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.hosts.site import SiteWorkers
from euchre_tutor.ui.parts import background
from tests.progress.examples import answering
from tests.review.hands import rash_call
from tests.support import ROOT
from tests.ui.tab import Tab, saved_game

RASH = Game((rash_call(),))
"""South orders it up from first seat, which is a blunder."""


def played(count=1, **changed):
    game = changes.game_finished("", RASH, "club", Seat.S, 0).games[""]._replace(**changed)
    return Progress(games={f"g{at}": game._replace(at=at) for at in range(count)})


def with_a_leak(count, **changed):
    games, card = played(count, **changed), Scorecard(20, (Slip(0, 0, "call-1-1", 80),))
    return merged([games, *(changes.game_graded(*each, card) for each in games.games.items())])


def stored(progress):
    return {"progress.a": to_json(progress)}


def test_a_finished_game_is_graded_while_nobody_waits_and_as_its_review_would_grade_it():
    tab = Tab("progress", stored(played()))
    assert "looking through 1 game." in tab.text
    assert (tab.reply["then"], tab.reply["poll"], tab.workers.done) == (None, True, [])
    tab.catch_up()
    reviewed = Tab("review", stored(played()), game="g0").settle()
    assert tab.progress.graded == reviewed.progress.graded
    assert tab.progress.graded["g0"].slips[0][:3] == (0, 0, "call-1-1")
    assert tab.blocks("Gauge") == reviewed.blocks("Gauge") != []
    assert "One game says little" in tab.text and "Play 4 more games" in tab.text
    assert not tab.progress.accuracy and not tab.progress.reviews


def test_drawing_keeps_nothing_and_two_tabs_or_a_reload_count_a_game_once():
    storage = stored(played())
    one = Tab("learn", storage)
    two = Tab("home", storage, one.workers)
    one.workers.do_spare_jobs()
    one.send().workers.do_spare_jobs()
    before = dict(storage)
    assert one.send().reload().storage == before
    one.go("rules"), two.catch_up()
    assert one.progress == two.progress == one.hear().progress
    assert list(one.progress.graded) == ["g0"] and not one.reply["poll"]


def test_only_the_latest_games_are_caught_up_on_and_a_damaged_one_holds_none_up():
    tab = Tab("progress", stored(played(LATEST_GAMES + 2, link="x y"))).catch_up()
    assert tab.progress.graded.keys() == {f"g{at + 2}" for at in range(LATEST_GAMES)}
    assert "Finish a game with moves of your own" in tab.text


def test_a_job_that_fails_spoils_no_page_and_is_not_tried_without_end(monkeypatch, caplog):
    monkeypatch.setattr(background, "count_decisions", divmod)
    tab = Tab("progress", stored(played())).catch_up()
    assert "You won" in tab.text and not tab.progress.graded
    assert len(tab.workers.done) == len(caplog.records) == 1


def test_on_the_site_it_is_the_second_workers_job_and_gives_way_to_drills():
    tab = Tab("home", stored(played()), SiteWorkers())
    assert tab.reply["poll"] and not tab.go("drills", kind="all").reply["poll"]
    assert tab.workers.next_search() is None
    assert tab.go("home").workers.next_search()


def test_on_the_site_a_worker_that_has_the_coach_grades_by_itself_a_decision_at_a_time():
    tab, jobs = Tab("play", stored(played()), SiteWorkers()), 0
    while tab.reply["poll"]:
        assert tab.workers.do_an_idle_job() and tab.workers.next_search() is None
        jobs += 1
        tab.send(poll=True)
    assert jobs == 1 + len(turns(RASH.hands[0], Seat.S))
    assert tab.progress.graded == Tab("home", stored(played())).catch_up().progress.graded


def test_the_pages_without_the_coach_ask_for_it_and_show_leaks_without_numpy():
    script = """
import json, sys
from tests.ui.tab import Tab
from euchre_tutor.ui.hosts.site import WITHOUT_THE_COACH, SiteWorkers
for page in WITHOUT_THE_COACH:
    tab = Tab(page, json.loads(sys.argv[1]), SiteWorkers())
    assert tab.workers.next_search() and "numpy" not in sys.modules, page
"""
    storage = json.dumps(stored(with_a_leak(5).merge(played(6))))
    done = subprocess.run([sys.executable, "-c", script, storage], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_a_leak_is_named_with_its_hands_its_lesson_and_its_drill():
    assert "Play 1 more game," in Tab("progress", stored(with_a_leak(4))).text
    tab = Tab("progress", stored(with_a_leak(5)))
    assert "on too little in first seat, round one: about 0.8 points a game" in tab.text
    assert tab.control("Lesson: First seat and third seat")
    assert tab.control("Practise this")["on"] == "drills?kind=bid&theme=first-seat"
    hand = next(button for button in tab.blocks("Button") if button["badge"] == "−0.80")
    assert hand["detail"] == "9♥ up. You ordered up the 9♥."
    assert "a blunder" in tab.use(hand).settle().text and tab.here.params["at"] == "0"


def test_a_move_that_was_taken_back_is_not_shown_as_a_hand():
    tab = Tab("progress", stored(with_a_leak(5, helped="0.0.order-alone")))
    assert "It happened 5 times" in tab.text and "You ordered" not in tab.text


def test_the_costliest_leak_is_the_next_step_until_it_has_been_practised():
    home = Tab("home", stored(with_a_leak(5)))
    assert home.control("Mend your costliest leak")["primary"]
    practised = with_a_leak(5).merge(answering(changes.Skill.BID, "+-+-+"))
    assert "Mend your" not in Tab("home", stored(practised)).text


def at_the_rash_call(page="play", **settings):
    game = json.dumps(saved_game(rash_call().prefix(0)))
    return Tab(page, {"game": game, "settings": json.dumps({"version": 2, **settings})})


def help_in(tab):
    return read_help(tab.stored("game")["helped"])


def test_a_hint_is_noted_though_it_is_hidden_again_or_the_page_is_left():
    tab = at_the_rash_call().press("Hint").go("learn").go("play").tap("pass")
    assert help_in(tab) == (Help(0, 0),)
    assert help_in(at_the_rash_call().press("Why?").tap("pass")) == ()


def test_after_an_undo_or_a_warning_the_first_choice_is_kept():
    undone = at_the_rash_call().tap("order").press("Undo").tap("pass")
    assert help_in(undone) == (Help(0, 0, "order", lasts=True),)
    warned = at_the_rash_call(warn_of_blunders=True).tap("order").press("Take it back").tap("pass")
    assert help_in(warned) == (Help(0, 0, "order"),)


def test_open_cards_and_the_guided_games_first_hand_give_the_whole_hand_away():
    peeked = at_the_rash_call().open_options().press("Show all hands", "Switch", True)
    guided = Tab("play", guided=1)
    for tab in (peeked, at_the_rash_call("play?show=all").tap("pass"), guided.tap(guided.legal[0])):
        [given] = help_in(tab)
        assert given.lasts and not given.first


def test_the_help_goes_with_a_game_into_the_past_games():
    tab = Tab("play", rules='{"target": 1}').press("Hint")
    while not tab.progress.games:
        tab.tap(tab.legal[0]) if tab.legal else tab.press("Next hand")
    [game] = tab.progress.games.values()
    assert game.helped == tab.stored("game")["helped"] != ""


@pytest.mark.parametrize(("helped", "slips"), [("0.0+", 0), ("0.0.pass+", 0), ("0.0.order+", 1)])
def test_only_the_learners_own_choices_are_scored(helped, slips):
    tab = Tab("progress", stored(played(helped=helped))).catch_up()
    reviewed = Tab("review", stored(played(helped=helped)), game="g0").settle()
    assert len(tab.progress.graded["g0"].slips) == slips
    assert reviewed.progress.graded == tab.progress.graded and "You had help" in reviewed.text
