import json
import re
from random import Random

import pytest

from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.parts.hand_so_far import hand_so_far
from tests.review.hands import rash_call
from tests.support import position, random_hand
from tests.ui.actions import finish_the_hand, play_to_the_end
from tests.ui.tab import Tab, saved_game
from tests.ui.test_play import DEAL, at

CAST = re.compile("Lumen|Pixel|Rivet")


def so_far(actions, **more):
    return hand_so_far(view_of(position(**DEAL, actions=actions, **more), Seat.S))


@pytest.mark.parametrize(
    ("actions", "told"),
    [
        ("pass order", "Rivet passed. You ordered up the 10♥."),
        ("pass pass pass order", "Rivet, you and Lumen passed. Pixel picked up the 10♥."),
        (
            "pass " * 6 + "call-C-alone",
            "All four passed. Rivet and you passed again. Lumen called clubs alone.",
        ),
    ],
)
def test_the_bidding_is_told_in_a_line_or_two(actions, told):
    assert so_far(actions).bidding == f"Pixel turned up the 10♥. {told}"


def test_each_trick_shows_who_played_what_and_who_won():
    log = so_far("pass order discard-9C AS 9S QS TS KC 9H QC 9D")
    assert log.names == ["You", "Lumen", "Pixel", "Rivet"]
    assert log.tricks == [["9♠", "Q♠", "10♠", "A♠"], ["9♥", "Q♣", "9♦", "K♣"]]
    assert (log.leaders, log.winners) == ([3, 3], [3, 0])
    assert "**Pixel** has no clubs." in log.known


def test_another_dealers_discard_is_not_told():
    assert so_far("pass order discard-9C AS") == so_far("pass order discard-9D AS")


def test_the_options_are_sent_only_while_they_are_open():
    tab = at("pass")
    assert not tab.blocks("Choice") and not any(it["primary"] for it in tab.screen["footer"])
    assert tab.open_options().tap("order").reload().blocks("Choice")
    assert not tab.press("Options and rules", "Drawer", False).blocks("Choice")


def test_each_bot_plays_and_is_explained_at_its_own_level():
    tab = at("pass", level="beginner").open_options().press("Your partner", "Choice", "club")
    tab.tap("pass").press("Why?")
    assert tab.stored("game")["levels"] == [[0, 2, "beginner", "club"]]
    answers = tab.blocks("Text")[0]["text"].split("\n\n")
    novices = {answer.split()[0] for answer in answers if "beginner bot" in answer}
    assert "Lumen" in novices and "Your" not in novices
    assert any(answer.startswith("Your partner") for answer in answers)


def test_a_level_in_the_address_is_that_of_all_three_bots():
    storage = Tab("settings").press("Your partner", "Choice", "beginner").storage
    assert "Club opponents, beginner partner" in Tab("play", storage).text
    assert "Club bots" in Tab("play", storage, level="club").text


def test_progress_names_the_opponents_level():
    tab = Tab("play", rules='{"target": 2}', level="beginner").open_options()
    play_to_the_end(tab.press("Your partner", "Choice", "club"), Random(1))
    assert [game.level for game in tab.progress.games.values()] == ["beginner"]


def test_the_review_of_ones_own_hand_has_the_cast():
    hand = rash_call()
    game = {"game": json.dumps(saved_game(hand))}
    tab = Tab("review", game, hand=to_link(hand), seat="S").settle()
    assert tab.table["names"] == ["You", "Lumen", "Pixel", "Rivet"]


@pytest.mark.parametrize("page", ["review", "analyze"])
def test_no_bot_is_named_at_another_table(page):
    hand = next(it for n in range(50) if (it := random_hand(PRESETS["tutorial"], n)).maker == "W")
    tab = Tab("home")
    for place in (0, 1, len(hand.actions) - 5, len(hand.actions)):
        tab.go(page, hand=to_link(hand), seat="S", at=place).settle()
        assert not CAST.search(json.dumps(tab.screen))
    assert "The player on your left" in tab.text and "West" in tab.table["names"]


def test_the_review_of_a_practice_hand_has_the_cast():
    tab = Tab("play", hand=to_link(position(S="JD JH AD AC 9S", actions="pass")))
    assert "Rivet" in finish_the_hand(tab, Random(0)).press("Review this hand").table["names"]


def test_the_drills_command_names_no_bot(command):
    for kind in ("trick-winner", "score"):
        printed = command("drills", kind, "--seed", "1").out
        assert "player on your" in printed and not CAST.search(printed)
