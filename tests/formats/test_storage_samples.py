"""What a browser stored with any release opens whole."""

import json

import pytest

from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.runtime.storage.browser import Browser
from euchre_tutor.ui.runtime.storage.formats import FORMATS
from tests.support import ROOT, position
from tests.ui.tab import Tab, saved_game

VERSIONS = [(form, version) for form in FORMATS for version in range(1, form.version + 1)]


def sample(key, version):
    name = "game" if key == "practice" else key
    return (ROOT / f"tests/formats/samples/{name}-{version}.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("form", "version"), VERSIONS, ids=lambda it: getattr(it, "key", it))
def test_every_version_of_every_format_is_written_again_with_nothing_lost(form, version):
    browser = Browser()
    browser.receive({form.key: sample(form.key, version)})
    with browser.unlocked():
        browser.save(form, browser.open(form), "again")
    old, new = (
        json.loads(sample(form.key, version)),
        json.loads(browser.entries[f"{form.key}.again"]),
    )
    assert old.pop("version") == version
    assert {name: new[name] for name in old} == old


def test_the_one_practice_hand_of_version_1_is_played_on():
    start = {"N": "TS JS QD 9D 9C", "E": "AS KC JC TC KD", "S": "JH AH 9H 9S TD"}
    start |= {"W": "JD AD QS AC QC", "dealer": "N", "upcard": "TH"}
    link = to_link(position(**start, actions="pass"))
    saved = saved_game(position(**start, actions="pass order discard-9C AS")) | {"link": link}
    tab = Tab("play", {"practice": json.dumps(saved)}, hand=link)
    assert tab.legal == ["9S"]
    assert tab.tap("9S").reload().frame["last"]


def test_the_one_round_of_version_1_goes_on_and_is_not_asked_again_once_it_is_over():
    tab = Tab("drills", {"round": sample("round", 1)})
    for place in ("2 of 4", "3 of 4", "4 of 4"):
        assert place in tab.text
        tab.press("Show me").use(tab.screen["footer"][-1])
    assert "1 of 4 right" in tab.text
    assert "1 of 10" in tab.go("drills").text
