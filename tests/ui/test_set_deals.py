"""The table for set deals, on a page of the tests' own."""

import json

import pytest

from euchre_tutor.engine.course.set_deals.seeded import seeded_deals
from euchre_tutor.engine.rules import PRESETS, Rules
from euchre_tutor.ui.more import page
from euchre_tutor.ui.parts.blocks import Tiles
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import OneTry
from euchre_tutor.ui.parts.set_deals.comparison import YOU, Showing, deal_tiles
from euchre_tutor.ui.parts.set_deals.table import table_screen
from euchre_tutor.ui.runtime.storage.tries import tries
from tests.ui.set_deals import play_deals
from tests.ui.tab import Tab

TRIES = tries("trial", 5)
HOUSE = Rules(stick_the_dealer=False, ace_no_face=True, going_under=True, partners_best=True)


@pytest.fixture(autouse=True)
def three_deals(monkeypatch):
    def screen(visit):
        deals = seeded_deals("three", PRESETS.get(visit.param("rules"), HOUSE), 3)
        attempt = OneTry(visit, deals, TRIES, "one")
        if attempt.is_at_the_table:
            return table_screen(attempt, "A trial", "Three deals.")
        return Screen([Tiles(deal_tiles(Showing.of(YOU, deals, attempt.played), deals.seat))])

    monkeypatch.setattr(page, "screen", screen)


@pytest.mark.parametrize("rules", ["british", "progressive", "house"])
def test_set_deals_are_played_to_a_result_whose_hands_open_in_any_browser(rules):
    tab = play_deals(Tab("more", rules=rules), 2)
    assert (tab.stored("trial.one")["played"], tab.stored("trial.one")["finished"]) == (2, False)
    tiles = play_deals(tab).blocks("Button")
    assert [tile["label"][:6] for tile in tiles] == ["Deal 1", "Deal 2", "Deal 3"]
    assert tab.stored("trial.one")["finished"]
    assert Tab(tiles[2]["on"]).table


def test_nothing_is_stored_until_a_move_and_a_move_stays_made():
    tab = Tab("more")
    assert "trial.one" not in tab.storage
    stale = Tab("more", tab.storage)
    after = tab.tap(tab.legal[0]).picture()
    kept = tab.storage["trial.one"]
    stale.tap(stale.legal[-1])
    assert tab.storage["trial.one"] == kept
    assert stale.hear().picture() == tab.reload().picture() == after
    assert tab.go("home").back().picture() == after


def test_a_damaged_try_is_set_aside_and_not_overwritten():
    tab = play_deals(Tab("more"), 1)
    damaged = tab.storage["trial.one"] = json.dumps({**tab.stored("trial.one"), "hands": "1abcde"})
    assert "Deal 1 of 3" in tab.reload().text
    tab.tap(tab.legal[0])
    assert [text for key, text in tab.storage.items() if key.startswith("aside.")] == [damaged]
