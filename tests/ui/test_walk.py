"""Two tabs of one browser wander over every page, and nothing is ever lost or counted twice."""

import json
from collections import Counter
from itertools import count
from random import Random

import pytest

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.runtime.addresses import MENU, PAGES, address
from tests.homework.examples import WEEK
from tests.review.hands import rash_call
from tests.roster.examples import hand_in
from tests.set_deals.test_challenge import SENT
from tests.support import EVERY_TEST
from tests.ui.quick_charts import QuickCharts
from tests.ui.set_deals import QuickCoach
from tests.ui.tab import Tab

STAY = {"play": 45, "drills": 30, "learn": 20, "review": 20, "analyze": 20, "tables": 15}
STAY |= {"daily": 15}
"""Steps from each link, on the pages that need more than a few."""
LINK = to_link(rash_call())
LINKS = [
    *map(address, MENU),
    address("play", level="beginner", pace="fast"),
    address("play", rules='{"preset": "british", "target": 2}'),
    address("daily"),
    address("challenge").carrying(SENT),
    address("homework").carrying(WEEK.packed()),
    address("teach", roster="new").carrying(hand_in("Ann", "?", "-b").packed()),
    address("drills", kind="score"),
    address("drills", kind="placement"),
    address("drills", kind="streak"),
    address("learn", lesson="bowers"),
    address("learn", lesson="example-1", print=1),
    address("rules", print=1),
    address("tables", ask="place"),
    address("charts", seat=4, round=2),
    address("review", hand=f"{LINK}-{LINK}", seat="S"),
    address("analyze", hand=LINK, at=3),
    address("review", hand=LINK, seat="S", players="N=timid"),
]
SHORT_GAMES = json.dumps({"version": 1, "rules": {"target": 2}})
PASTED = ["{dealer: E, upcard: QH, hands: {S: JH JD AH 9C TS}}", f"x?hand={LINK}&at=2", "what?"]


class QuickWorkers(QuickCharts, QuickCoach):
    """Stand-ins for a chart's hands and the coach's daily deals, which take seconds."""


def is_autoplaying(tab):
    return any(button["label"] == "Pause" for button in tab.screen["footer"])


def at_rest(tab):
    return tab if is_autoplaying(tab) else tab.settle()


def some_value(control, rng):
    match control:
        case {"type": "Choice", "label": "Points to win"}:
            return rng.choice("123")
        case {"type": "Choice", "options": options}:
            return rng.choice(options)[0]
        case {"type": "Switch", "value": value}:
            return not value
        case {"type": "Slider", "last": last}:
            return rng.randint(1, last)
        case {"type": "Cards", "rows": rows}:
            return rng.choice(rng.choice(rows))
    return rng.choice(PASTED)


def act(tab, rng, link):
    """Mostly what moves things on, so that games, lessons and rounds get finished."""
    controls = [block for block in tab.blocks() if block.get("on") and block["type"] != "Upload"]
    onward = [control for control in controls if control.get("action")]
    taps, roll = list(tab.table["taps"]) if tab.table else [], rng.random()
    if tab.here.page != link.page and rng.random() < 0.3:
        tab.send(go=link.href)
    elif roll < 0.68 and (taps or onward):
        if taps and not (onward and rng.random() < 0.5):
            tab.tap(rng.choice(tab.legal if tab.legal and rng.random() < 0.9 else taps))
        else:
            tab.use(rng.choice(onward))
    elif roll < 0.86 and controls:
        control = rng.choice(controls)
        tab.use(control, some_value(control, rng))
    elif roll < 0.88 and tab.reply["then"]:
        tab.send(then=True)
    elif roll < 0.91 and tab.at:
        tab.back()
    elif roll < 0.93 and tab.entries[tab.at + 1 :]:
        tab.forward()
    elif roll < 0.95:
        tab.reload()
    else:
        tab.send(go=link.href)


class Witness:
    """Remembers what the screens have shown, and holds the browser's storage to it."""

    def __init__(self, storage, workers):
        self.storage, self.workers = storage, workers
        self.games, self.answers, self.lessons, self.rounds = {}, set(), frozenset(), {}
        self.pages = Counter()

    def look(self, tab):
        page = tab.here.page
        self.pages["result" if "result" in tab.here.params else page] += 1
        assert "went wrong on our side" not in tab.text + tab.reply["notice"]
        if page == "play" and " win the game, " in tab.text and "Practice hand" not in tab.text:
            game = tab.control("Review the game")["on"].rpartition("=")[2]
            self.games.setdefault(game, set()).add(tuple(tab.frame["score"]))
        answered = page == "drills" and ("Correct." in tab.text or "The answer is" in tab.text)
        if answered and "From a lesson" not in tab.text:
            self.answers.add(tuple(tab.screen["view"].split()[:2]))

    def check(self, tab):
        before = dict(self.storage)
        assert tab.exchange.draw()["writes"] == tab.reply["writes"]
        reloaded = Tab("rules", self.storage, self.workers)
        reloaded.entries = [tab.entries[tab.at]]
        reloaded.reload().settle()
        assert self.storage == before
        assert reloaded.entries == [tab.entries[tab.at]]
        if not is_autoplaying(tab):  # a reload pauses it, on purpose
            assert reloaded.picture() == tab.picture()
        self._nothing_is_lost_or_doubled(reloaded.progress)

    def _nothing_is_lost_or_doubled(self, progress):
        assert progress.games.keys() == self.games.keys()
        assert all((it.ours, it.theirs) in self.games[name] for name, it in progress.games.items())
        assert sum(map(len, progress.answers.values())) == len(self.answers)
        assert progress.done >= self.lessons
        self.lessons = progress.done

    def rounds_only_go_on(self, asked_for_a_new_one):
        rounds = {key: json.loads(it) for key, it in self.storage.items() if key[:6] == "round."}
        for key, old in self.rounds.items():
            new = rounds[key]
            if new["seed"] == old["seed"]:
                assert new["results"][: len(old["results"])] == old["results"]
                assert new["index"] >= old["index"]
            else:
                finished = old["index"] == len(old["items"])
                assert finished or not old["results"] or asked_for_a_new_one
        self.rounds = rounds


@pytest.mark.parametrize("seed", range(2 if EVERY_TEST else 1))
def test_a_walk_over_all_pages_with_two_tabs(seed, monkeypatch):
    rng, clock, now = Random(seed), count(10**12, 60_000), [0]
    monkeypatch.setattr(changes, "now", lambda: now[0])
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    storage, workers = {"settings": SHORT_GAMES}, QuickWorkers()
    tabs, witness = [Tab("home", storage, workers) for _ in range(2)], Witness(storage, workers)

    def step(link):
        could_ask = any("New round with" in tab.text for tab in tabs)
        for tab in tabs if rng.random() < 0.15 else tabs[:1]:  # at once: neither hears the other
            now[0], place = next(clock), tab.at
            act(tab, rng, link)
            assert tab.at <= place + 1
            witness.look(at_rest(tab))
        for tab in (*tabs, *tabs):
            at_rest(tab.hear()).send()
        for tab in tabs:
            witness.check(at_rest(tab))
        witness.rounds_only_go_on(could_ask)

    for link in rng.sample(LINKS, len(LINKS)):
        for tab in tabs if rng.random() < 0.7 else tabs[:1]:
            witness.look(at_rest(tab.hear().send(go=link.href)))
        for _ in range(STAY.get(link.page, 5)):
            if rng.random() < 0.1:
                tabs.reverse()
            step(link)
    assert witness.pages.keys() == {*PAGES, "result"}
    assert len(witness.games) > 1
