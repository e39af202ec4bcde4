import json
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.ui.runtime.addresses import PAGES
from tests.support import ROOT
from tests.ui.tab import Tab

SAMPLES = ROOT / "tests" / "formats" / "samples"
OUR_FAULT = "went wrong on our side"
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_two_presses_made_on_one_turn_make_one_move():
    tab = Tab("play", {"game": sample("game-1.json")})
    first, second = (tab.message(use="Button:Undo") for _ in range(2))
    tab.deliver(first)
    after_one = tab.storage["game"]
    tab.deliver(second)
    assert tab.storage["game"] == after_one != sample("game-1.json")
    assert tab.reply["ack"] == second["id"]


def test_a_move_that_was_not_offered_is_ignored():
    tab = Tab("play", {"game": sample("game-1.json")})
    before = tab.storage["game"]
    for word in ("B", "pass", "discard-9C", "<b>"):
        tab.tap(word)
    assert (tab.storage["game"], tab.reply["notice"]) == (before, "")


def test_a_saved_game_of_version_1_opens_whole():
    tab = Tab("play", {"game": sample("game-1.json")})
    assert json.loads(tab.storage["game"]) == json.loads(sample("game-1.json"))
    assert (tab.frame["score"], tab.legal) == ([1, 0], ["QS"])


def test_saved_settings_of_version_1_open_whole():
    settings = Tab("settings", {"settings": sample("settings-1.json")}).exchange.visit.settings
    assert (
        json.loads(sample("settings-1.json")).items() <= {"version": 1, **settings.fields()}.items()
    )


def test_a_saved_round_of_version_1_opens_whole():
    british = json.dumps({"version": 1, "rules": "british"})
    tab = Tab("drills", {"round": sample("round-1.json"), "settings": british})
    assert "2 of 4" in tab.screen["blocks"][0]["detail"]
    assert json.loads(tab.storage["round"]) == json.loads(sample("round-1.json"))


@pytest.mark.parametrize("key", ["game", "settings"])
@pytest.mark.parametrize("text", ['{"version": 1, "hands": [', '{"version": 99}', "[" * 9999])
def test_stored_data_that_cannot_be_read_is_kept_aside_and_reported(key, text):
    tab = Tab("play", {key: text})
    assert "kept aside" in tab.reply["notice"]
    assert tab.storage[key] == text
    tab.open_options().press("Pace", "Choice", "fast")
    assert [kept for name, kept in tab.storage.items() if name.startswith("aside.")] == [text]
    assert "1 piece of saved data could not be read" in Tab("progress", tab.storage).text


@given(st.sampled_from(["game", "settings"]), st.data())
def test_a_stored_field_of_any_value_is_read_or_kept_aside(key, data):
    fields = json.loads(sample(f"{key}-1.json"))
    part = fields["hands"][-1] if key == "game" and data.draw(st.booleans()) else fields
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(anything)
    tab = Tab("play", {key: json.dumps(fields)})
    assert tab.table
    assert OUR_FAULT not in tab.reply["notice"]


@settings(max_examples=60)
@given(
    st.dictionaries(
        st.sampled_from(["tap", "use", "value", "go", "open", "state", "stored"]), anything
    )
)
def test_any_message_leaves_the_page_standing(fields):
    tab = Tab("settings")
    tab.send(**fields)
    assert "Settings" in tab.text or tab.here.page == "home"  # where an empty address leads
    assert OUR_FAULT not in tab.reply["notice"]


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("value", ["", "-1", "9" * 5000, "{a: [", "<b>é\x00", "²"], ids=range(6))
def test_any_address_gets_a_page_or_a_plain_message(page, value):
    for name in (
        "lesson",
        "step",
        "rules",
        "level",
        "pace",
        "hand",
        "seat",
        "game",
        "kind",
        "at",
        "result",
        "back",
        "attempt",
        "S",
        "NS",
        "moves",
        "dealer",
        "correct",
    ):
        tab = Tab(page, **{"lesson": "bowers", name: value})
        assert tab.text
        assert OUR_FAULT not in tab.text + tab.reply["notice"]


def test_a_fault_in_a_page_shows_a_plain_message_and_a_way_on(monkeypatch):
    monkeypatch.setattr("euchre_tutor.ui.rules.page.screen", lambda visit: 1 / 0)
    tab = Tab("rules")
    assert OUR_FAULT in tab.text
    assert "ZeroDivision" not in json.dumps(tab.reply)
    monkeypatch.undo()
    tab.press("Start this page again")
    assert "The rules of Euchre" in tab.text


def test_many_pieces_of_progress_become_one_and_an_unreadable_piece_stays():
    storage = {"progress.bad": "{"}
    for step in range(120):
        Tab("learn", storage, lesson="bowers").press("Step", "Slider", step % 5 + 1)
    assert len(storage) < 30
    assert storage["progress.bad"] == "{"
    assert "bowers" in Tab("rules", storage).progress.bookmarks


def test_what_follows_the_hash_outlives_a_change_of_the_address_and_a_reload():
    tab = Tab("play?pace=fast#note1.abc")
    tab.tap(tab.legal[0]).reload()
    assert tab.here.href == "play#note1.abc"
    assert tab.exchange.visit.address.fragment == "note1.abc"


@pytest.mark.parametrize(("zone", "day"), [(0, 31), (-300, 30), (10**9, 31), ("west", 31)])
def test_today_is_the_learners_own_date(monkeypatch, zone, day):
    two_at_night = datetime(2027, 1, 31, 2, tzinfo=UTC).timestamp() * 1000
    monkeypatch.setattr(changes, "now", lambda: two_at_night)
    tab = Tab("rules").send(open="rules", zone=zone)
    assert tab.exchange.visit.today == date(2027, 1, day)
