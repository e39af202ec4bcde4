"""Nothing is lost or changed unasked."""

import json
from random import Random

import pytest

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import Memory, Progress
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.records.files import read_entries
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.runtime.addresses import PAGES
from euchre_tutor.ui.runtime.storage.games import PRACTICE
from tests.support import ROOT, position, random_hand
from tests.ui.actions import answer, finish_the_hand, play_to_the_end, upload, walk_through
from tests.ui.quick_charts import QuickCharts
from tests.ui.tab import SEED, Tab, built_in_lessons
from tests.ui.test_play import at, hands

BRITISH = json.dumps({"version": 1, "rules": "british"})


def won_game():
    tab = at("pass order discard-9C AS", {"NS": 9, "EW": 9})
    play_to_the_end(tab, Random(0))
    return tab


@pytest.mark.parametrize("page", PAGES)
def test_opening_a_page_writes_nothing(page):
    storage = {}
    Tab(page, storage, QuickCharts(), lesson="bowers", rules="british", level="expert").settle()
    assert storage == {"seed": SEED}


def test_a_page_that_writes_while_it_is_drawn_is_stopped(monkeypatch):
    def careless(visit):
        visit.change_settings(level="expert")

    monkeypatch.setattr("euchre_tutor.ui.rules.page.screen", careless)
    tab = Tab("rules")
    assert "went wrong on our side" in tab.text
    assert "settings" not in tab.storage


def test_an_untouched_deal_is_the_same_in_every_tab_and_differs_between_browsers():
    tab = Tab("play")
    assert Tab("play", tab.storage).picture() == tab.picture()
    assert Tab("play", {"seed": "another"}).frame["seats"] != tab.frame["seats"]


def test_a_replay_is_a_practice_hand_that_leaves_the_game_and_its_record_alone():
    tab = won_game()
    result, game, past = tab.picture(), tab.storage["game"], tab.progress.games
    tab.press("Replay this deal")
    assert "Practice hand" in tab.text
    assert sorted(tab.frame["seats"][0]["cards"]) == sorted(hands(tab)[0]["hands"]["S"].split())
    finish_the_hand(tab, Random(1))
    assert (tab.storage["game"], tab.progress.games) == (game, past)
    assert tab.press("Back to my game").frame == result["table"]["frames"][0]


def test_a_replay_in_the_middle_of_a_hand_keeps_the_tricks_played():
    tab = at("pass order discard-9C AS").tap("9S")
    played = tab.picture()["table"]
    assert tab.open_options().press("Replay this deal").legal == ["pass", "order", "order-alone"]
    practised = tab.tap("order").picture()["table"]
    assert tab.open_options().press("Replay this deal").legal == ["pass", "order", "order-alone"]
    assert tab.back().picture()["table"] == practised
    assert tab.back().picture()["table"] == played


def test_a_finished_game_cannot_be_undone():
    assert not won_game().control("Undo")["on"]


def test_the_record_names_each_level_that_played():
    tab = at("pass order discard-9C AS", {"NS": 9, "EW": 9}).tap("9S")
    tab.open_options().press("Your opponents", "Choice", "beginner")
    play_to_the_end(tab, Random(0))
    assert [game.level for game in tab.progress.games.values()] == ["club and beginner"]


def test_a_result_stays_until_a_new_game_is_asked_for():
    tab = won_game()
    assert tab.reload().frame["phase"] == Tab("play", tab.storage).frame["phase"] == "game-over"
    assert Tab("progress", tab.storage).go("learn").go("play").frame["phase"] == "game-over"
    assert tab.press("New game").frame["score"] == [0, 0]
    assert len(tab.progress.games) == 1


def test_a_link_that_promises_a_game_does_not_show_the_last_result():
    tab = won_game().go("review").press("Play a hand")
    assert (tab.frame["score"], bool(tab.legal)) == ([0, 0], True)


def test_a_change_of_rules_leaves_the_deal_on_the_table():
    tab = Tab("play")
    cards = tab.frame["seats"]
    assert tab.open_options().press("Rules", "Choice", "british").reload().frame["seats"] == cards
    assert tab.tap(tab.legal[0]).press("Undo").reload().frame["seats"] == cards
    assert tab.press("Deal again with British rules").table["target"] == 11


def test_each_kind_of_round_waits_where_it_was_left():
    tab = Tab("drills", kind="placement")
    for _ in range(3):
        answer(tab).press("Next")
    answer(tab.go("drills", kind="score"))
    assert "4 of 10" in tab.go("drills", kind="placement").text
    assert "Next" in tab.go("drills", kind="score").text
    assert sum(map(len, tab.progress.answers.values())) == 4


def test_two_tabs_that_answer_one_question_at_once_count_it_once():
    one = Tab("drills", kind="score")
    two = Tab("drills", one.storage, kind="score")
    answer(one).press("Next")
    two.press("Show me")
    for tab in (one.hear(), two.hear()):
        assert "2 of 10" in tab.text
        assert len(tab.progress.answers["score"]) == 1


def test_an_answer_that_lost_to_another_tabs_tap_counts_once_when_it_is_given_again():
    one = Tab("drills", kind="card-order")
    two = Tab("drills", one.storage, kind="card-order")
    first = Tab("drills", kind="card-order").press("Show me").table["found"][0]
    one.tap(first)
    two.press("Show me").hear().press("Show me")
    assert (
        len(one.hear().progress.answers["card-order"])
        == len(two.progress.answers["card-order"])
        == 1
    )


def test_a_press_made_before_another_tabs_move_was_shown_is_dropped():
    one = at("pass order discard-9C AS")
    two = Tab("play", one.storage)
    one.tap("9S")
    game, late = one.storage["game"], two.message(use="Button:Undo")
    two.hear().deliver(late)
    assert one.storage["game"] == game


def test_a_round_keeps_its_rules_until_a_new_one_is_asked_for():
    tab = answer(Tab("drills", kind="score")).press("Next")
    tab.go("settings").press("Rules", "Choice", "british").back()
    assert "2 of 10" in tab.text
    assert "1 of 10" in tab.press("New round with British rules").text
    assert tab.stored("round.score")["rules"] == "british"


def test_a_rounds_result_outlives_a_reload_and_the_next_round():
    tab = Tab("drills", kind="score")
    for _ in range(9):
        tab.press("Show me").press("Next")
    tab.press("Show me").press("See how you did")
    assert "0 of 10 right" in tab.reload().text
    assert "1 of 10" in answer(tab.press("Another round")).text
    tab.back()
    assert all(words in tab.text for words in ("0 of 10 right", "Scoring"))


def test_reading_about_other_rules_changes_no_setting_until_asked():
    tab = Tab("rules").press("Rules", "Choice", "british")
    assert "25 cards" in tab.reload().text
    assert Tab("play", tab.storage).table["target"] == 10
    tab.press("Use these rules in my games")
    assert Tab("play", tab.storage).table["target"] == 11


def test_the_game_after_a_lesson_leaves_the_saved_rules_alone():
    lesson = built_in_lessons().lessons["example-2"]
    tab = walk_through(Tab("learn", {"settings": BRITISH}, lesson=lesson.id))
    tab.press("Play a game")
    tab.tap("order")  # the guided game would stop a pass
    assert (hands(tab)[0]["rules"], tab.storage["settings"]) == ("tutorial", BRITISH)


@pytest.mark.parametrize("lesson", built_in_lessons().lessons.values(), ids=lambda it: it.id)
def test_a_lesson_is_done_by_going_through_it_and_not_by_sliding_to_its_end(lesson):
    tab = Tab("learn", lesson=lesson.id).press("Step", "Slider", len(lesson.steps) - 1)
    tab = walk_through(tab)
    assert "not done yet" in tab.text
    tab.use(tab.screen["footer"][-1])
    assert tab.progress.done == set()
    walk_through(tab.go("learn", lesson=lesson.id))
    assert tab.progress.done == {lesson.id}
    assert f"steps.{lesson.id}" not in tab.storage


def test_a_lesson_that_was_begun_elsewhere_is_finished_from_its_bookmark():
    begun = {"progress.a": to_json(changes.step_seen("bowers", 6, changes.now()))}
    assert walk_through(Tab("home", begun).press("Continue: The bowers")).progress.done == {
        "bowers"
    }


def test_starting_a_page_again_keeps_its_address_and_its_round(monkeypatch):
    tab = answer(Tab("drills", kind="score")).press("Next")
    with monkeypatch.context() as broken:
        broken.setattr("euchre_tutor.ui.drills.page.screen", lambda visit: 1 / 0)
        tab.reload()
    assert "2 of 10" in tab.press("Start this page again").text
    assert tab.entries == [("drills?kind=score", "")]


def test_a_download_keeps_the_names_title_and_comments_or_says_what_it_cannot():
    game = json.loads((ROOT / "tests/formats/samples/game-1.4.egn").read_bytes())
    game["deals"][0]["phases"][0]["callAnnotations"] = {"1": ["Bold."]}
    game["metadata"] |= {"title": "Club night", "players": ["Al", "Bo", "Cy", "Di"]}
    tab = upload(Tab("analyze"), "Upload a file", json.dumps(game))
    upload(tab.go("analyze"), "Upload a file", json.dumps(game | {"deals": game["deals"][:1]}))
    tab.back().back().press("Download game as EGN")
    first = next(read_entries(tab.reply["download"]["text"], "the download"))
    assert (first.title, first.players["E"]) == ("Club night", "Bo")
    assert "Bold." in first.comments.values()
    tab.press("Download game as YAML")
    assert "Bold." in tab.reply["download"]["text"]
    assert "use EGN" in tab.reply["notice"]


def test_a_match_keeps_each_games_own_seating():
    game = json.loads((ROOT / "tests/formats/samples/game-1.4.egn").read_bytes())
    game["deals"] = game["deals"][:1]
    players = [{"id": name, "name": name} for name in ("Al", "Bo", "Cy", "Di")]
    seatings = (["Al", "Bo", "Cy", "Di"], ["Di", "Al", "Bo", "Cy"])
    match = {"fileType": "Euchre Match Notation", "metadata": {"players": players}}
    match["games"] = [{"players": seats, "gameData": game} for seats in seatings]
    tab = upload(Tab("analyze"), "Upload a file", json.dumps(match)).press("Sit as", "Choice", "N")
    assert tab.table["names"] == seatings[0]
    assert tab.press("Hand", "Choice", "2").reload().table["names"] == seatings[1]


def test_a_progress_file_too_large_to_keep_is_refused_whole():
    reviews = {f"bid {number:0300}": Memory(0, 10, 1.0, 5.0) for number in range(7000)}
    tab = upload(Tab("progress"), "Load a progress file", to_json(Progress(reviews=reviews)))
    assert "more than a browser has room to keep" in tab.reply["notice"]
    assert (tab.progress, list(tab.storage)) == (Progress(), ["seed"])


def test_comments_too_long_to_keep_are_left_out_with_a_word():
    game = json.loads((ROOT / "tests/formats/samples/game-1.4.egn").read_bytes())
    game["deals"][0]["phases"][0]["callAnnotations"] = {"1": ["word " * 100]}
    game["deals"] = game["deals"][:1]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("euchre_tutor.ui.analyze.opening.MAX_CHARACTERS", 400)
        tab = upload(Tab("analyze"), "Upload a file", json.dumps(game))
    assert "too long to keep" in tab.reply["notice"]
    assert tab.table


def test_only_the_practice_hands_played_longest_ago_give_way():
    storage, rules = {}, position().rules
    links = [to_link(random_hand(rules, seed, stop=0)) for seed in range(PRACTICE.most + 2)]
    for link in links:
        Tab("play", storage, hand=link).open_options().press("Pace", "Choice", "fast")
    kept = {json.loads(text)["link"] for key, text in storage.items() if "practice" in key}
    assert kept == set(links[2:])
