from random import Random

import pytest

from euchre_tutor.engine.bots.styles import read_players
from euchre_tutor.engine.coach.charts.advice import first_look, sharpened
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.runtime.addresses import read_address
from tests.support import position
from tests.ui.quick_charts import QuickCharts
from tests.ui.tab import Tab

ROUND_TWO = position("N", "9S", "pass " * 4, score=(2, 7), E="JH JD AH 9C TS")


def cells(tab):
    [grid] = tab.blocks("BidGrid")
    return [cell for row in grid["rows"] for cell in row["cells"] if cell]


def choose(tab, label, value):
    return tab.press(label, "Choice", value)


def test_a_first_picture_needs_no_play_out_and_is_sharpened_in_place():
    tab = Tab("charts", seat=3, players="N=timid")
    first = cells(tab)
    assert [job.function for job in tab.workers.done] == [first_look]
    assert len(first) >= 60
    assert all(cell["rough"] for cell in first)
    assert all(named["to"] for named in tab.blocks("NamedHand"))
    kinds = [block["type"] for block in tab.screen["blocks"]]
    tab.send(then=True)
    [sharp] = [cell for cell in cells(tab) if not cell["rough"]]
    assert [cell["to"] for cell in cells(tab)] == [cell["to"] for cell in first]
    assert ([block["type"] for block in tab.screen["blocks"]], tab.screen["stoppable"]) == (
        kinds,
        True,
    )

    tab.send(go=sharp["to"])
    best = {"Pass": "Pass", "Call": "Order it up", "Alone": "Order it up alone"}[sharp["word"]]
    assert "Supposing your partner is timid" in tab.text
    assert f"**Best: {best}.**" in tab.text
    assert tab.reply["then"] is None
    jobs = len(tab.workers.done)
    assert sharp in cells(tab.back())
    assert len(tab.workers.done) == jobs


def test_every_choice_is_in_the_address_and_each_is_one_step_back():
    tab = Tab("drills", kind="all", workers=QuickCharts()).press("Bidding charts")
    choices = {
        "Your seat": "2",
        "Upcard": "JC",
        "Round": "across",
        "Our score": "9",
        "Their score": "6",
        "Rules": "british",
        "North, your partner": "bold",
    }
    for label, value in choices.items():
        choose(tab, label, value)
    assert tab.at == 1 + len(choices)
    elsewhere = Tab(tab.here.href, {"settings": '{"version":1,"rules":"progressive"}'}, tab.workers)
    assert {label: elsewhere.control(label, "Choice")["value"] for label in choices} == choices
    assert cells(elsewhere) == cells(tab)
    hand = from_link(read_address(cells(tab)[0]["to"]).params["hand"])
    assert (hand.dealer, hand.score, hand.actions) == (Seat.N, (9, 6), ("pass",) * 5)


def test_a_turned_up_benny_says_when_there_is_no_bid_and_leaves_with_its_rules():
    tab = Tab("charts", rules="british", upcard="B", score="10-0", workers=QuickCharts())
    assert len(cells(tab)) >= 60
    assert "no round two" in choose(tab, "Round", "next").text
    choose(tab, "Rules", "tutorial")
    assert (tab.here.params["upcard"], tab.here.params["score"]) == ("QH", "9-0")


@pytest.mark.parametrize(
    "given", ["seat=5", "round=0", "suit=x", "upcard=B", "upcard=2C", "score=12-0", "players=x"]
)
def test_a_bad_address_is_told_which_part_is_wrong(given):
    assert f"The {given.partition('=')[0]} in this address" in Tab(f"charts?{given}").text


def test_no_address_breaks_the_page():
    rng, workers = Random(0), QuickCharts()
    words = ["", "1", "4", "2", "across", "B", "jh", "9-9", "160-0", "²", "N=", "progressive", "{"]
    for _ in range(60):
        names = rng.sample(["seat", "round", "suit", "upcard", "score", "rules", "players"], 2)
        tab = Tab("charts", workers=workers, **{name: rng.choice(words) for name in names})
        assert "on our side" not in tab.text


def test_a_bid_on_the_board_leads_to_its_chart_with_the_table_turned():
    tab = Tab("analyze", hand=to_link(ROUND_TWO), players="W=timid")
    assert read_address(tab.control("Bidding chart")["on"]).params == {
        "seat": "1",
        "upcard": "9S",
        "round": "2",
        "suit": "across",
        "score": "7-2",
        "rules": "tutorial",
        "players": "N=timid",
    }
    assert "Bidding chart" not in tab.tap("call-H").text


def test_one_hand_is_shown_from_all_four_seats_and_a_swap_is_priced():
    tab = Tab("analyze", hand=to_link(ROUND_TWO), players="expert")
    board = tab.here
    tab.press("Other seats and cards").settle()
    hands = [from_link(read_address(cell["to"]).params["hand"]) for cell in cells(tab)]
    assert [(hand.dealer, len(hand.actions)) for hand in hands] == [
        *zip("NWSE", (4, 5, 6, 7), strict=True)
    ]
    assert {(hand.to_act, frozenset(hand.held(Seat.E))) for hand in hands} == {
        (Seat.E, frozenset(ROUND_TWO.held(Seat.E)))
    }
    played_out = [job for job in tab.workers.done if job.function is sharpened]
    assert {job.args[1] for job in played_out} == {read_players("expert")}

    tab.press("Tap a card to swap it.", "Cards", "JH")
    for held_or_seen in ("AH", "9S"):
        assert len(cells(tab.press("In place of the J♥", "Cards", held_or_seen))) == 4
    tab.press("In place of the J♥", "Cards", "TD").settle()
    before, after = (float(cell["detail"].replace("−", "-")) for cell in cells(tab)[::4])
    assert before - after > 0.5
    assert f"the 10♦ is worth about {before - after:.1f} points less than the J♥" in tab.text
    assert tab.picture() == Tab(tab.here.href, workers=tab.workers).settle().picture()
    assert tab.back().here == board
