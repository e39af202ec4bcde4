"""What the browser stores for Python, beside other tabs and with little room."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_drills import BLOCKED
from tests.browser.test_play import TO_LEAD, actions
from tests.support import ROOT

TOO_BIG = "x" * 6_000_000
BURST = "for (const n of [1, 2, 3]) localStorage['euchre.a'] = localStorage['euchre.b'] = n"
FROZEN = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


class Storage:
    """ui/web/storage.js by itself, in an empty page."""

    def __init__(self, learner):
        self.page = learner.page
        self.page.route(
            "**/web/*.js",
            lambda route: route.fulfill(path=ROOT / "ui/web" / route.request.url.split("/")[-1]),
        )
        self.page.goto(f"{learner.url}/_stcore/health")
        self.page.evaluate("async () => { window.storage = await import('/web/storage.js') }")
        self.page.evaluate("try { localStorage.clear() } catch {}; storage.load()")

    def write(self, **changes):
        self.page.evaluate(
            "(changes) => storage.write(changes)", [list(it) for it in changes.items()]
        )

    def other_tab_writes(self, key, text):
        self.page.evaluate("([key, text]) => { localStorage['euchre.' + key] = text }", [key, text])

    def ask(self, call):
        return self.page.evaluate(f"storage.{call}")

    @property
    def held(self):
        entries = self.page.evaluate("({...localStorage})")
        return {
            key.removeprefix("euchre."): entries[key] for key in entries.keys() - {"euchre.seed"}
        }


@pytest.fixture
def storage(learner):
    return Storage(learner)


@pytest.mark.served
def test_a_batch_stops_where_it_does_not_fit_and_holds_up_no_later_one(storage):
    storage.write(old="1")
    storage.write(first="1", whole=TOO_BIG, old=None)
    storage.write(game="1")
    assert storage.held == {"old": "1", "first": "1", "game": "1"}
    assert not storage.ask("canSave()")
    assert storage.page.evaluate("Object.keys(storage.load()).sort()") == [
        "first",
        "game",
        "seed",
        "whole",
    ]


@pytest.mark.served
def test_a_later_write_supersedes_a_pending_one_and_what_waited_for_that_waits_for_it(storage):
    storage.write(old="1")
    storage.write(whole=TOO_BIG, old=None)
    storage.write(whole=TOO_BIG + "y")
    assert (storage.held, storage.ask("canSave()")) == ({"old": "1"}, False)
    storage.write(whole="small")
    assert (storage.held, storage.ask("canSave()")) == ({"whole": "small"}, True)


@pytest.mark.served
def test_what_did_not_fit_is_written_once_there_is_room(storage):
    storage.write(one=TOO_BIG[:3_000_000])
    storage.write(two=TOO_BIG[:3_000_000])
    assert storage.held.keys() == {"one"}
    storage.write(one=None)
    assert (storage.held.keys(), storage.ask("canSave()")) == ({"two"}, True)


@pytest.mark.served
def test_a_write_loses_to_another_tabs_until_python_has_acknowledged_that(storage):
    storage.other_tab_writes("game", "theirs")
    assert storage.ask("news()") == {"game": "theirs"}
    storage.write(game="too early", other="1")
    assert storage.held == {"game": "theirs", "other": "1"}
    storage.ask("acknowledge({game: 'theirs'})")
    assert storage.ask("news()") == {"game": "theirs"}  # Python took its own write for made
    storage.write(game="ours")
    assert (storage.held["game"], storage.ask("news()")) == ("ours", {})


@pytest.mark.served
def test_a_pending_write_also_loses_to_another_tabs_and_takes_nothing_with_it(storage):
    storage.write(old="1")
    storage.write(whole=TOO_BIG, old=None)
    storage.other_tab_writes("whole", "theirs")
    assert storage.ask("news()") == storage.held == {"whole": "theirs", "old": "1"}
    assert storage.ask("canSave()")


@pytest.mark.slow_on_the_site
def test_a_new_browser_makes_one_seed_and_so_is_dealt_one_hand_until_it_plays(learner, arrive):
    def cards(tab):
        return tab.page.eval_on_selector_all("[data-card]", "all => all.map(it => it.dataset.card)")

    dealt, seed = cards(learner.open("/play")), learner.stored("seed")
    assert re.fullmatch('{"version": 1, "seed": "[0-9a-f]{16}"}', json.dumps(seed))
    assert cards(learner.another_tab().open("/play")) == dealt
    assert learner.stored_under("").keys() == {"seed", "settings"}
    assert arrive().open("/").stored("seed") != seed == learner.stored("seed")


@pytest.mark.served
def test_a_seed_alone_counts_as_empty(storage):
    assert storage.page.evaluate("['euchre.seed' in localStorage, storage.isEmpty()]") == [True] * 2
    storage.write(game="1")
    assert not storage.ask("isEmpty()")


def test_blocked_storage_has_a_seed_all_the_same(learner):
    learner.page.add_init_script(BLOCKED)
    storage = Storage(learner)
    assert storage.ask("load()").keys() == {"seed"}
    assert storage.ask("load()") == storage.ask("load()")
    assert not storage.ask("canSave()")


def test_a_tab_that_missed_a_move_does_not_overwrite_it_but_catches_up(arrive):
    learner = arrive({"game": TO_LEAD}).open("/play")
    frozen = learner.another_tab()
    frozen.page.add_init_script(FROZEN)
    frozen.open("/play")
    played = actions(learner.act("JH"))
    frozen.page.evaluate("document.querySelector('[data-action=AH]').click()")
    assert (actions(frozen.wait()), frozen.offered()) == (played, learner.offered())

    text = learner.act("JD").page.evaluate("localStorage['euchre.game']")
    frozen.page.wait_for_function("(text) => localStorage['euchre.game'] === text", arg=text)
    assert "JD" in frozen.offered("[data-action]")
    frozen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert frozen.wait().text == learner.text


@pytest.mark.served
def test_a_burst_of_changes_is_one_message_of_current_values_and_so_is_clearing(learner):
    other = learner.open("/settings").press("Four-colour pack").another_tab().open("/rules")
    learner.listen()
    other.page.evaluate(BURST)
    learner.page.wait_for_function("line.sent.length")
    assert [message["stored"] for message in learner.wait().sent] == [{"a": "3", "b": "3"}]
    other.page.evaluate("localStorage.clear()")
    expect(learner.page.locator(".four-colours")).to_have_count(0)
    assert learner.wait().stored_under("").keys() == {"seed"}
