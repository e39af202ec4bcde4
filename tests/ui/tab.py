"""A browser tab with no browser: it speaks to an `Exchange` as ui/web/connection.js does."""

import json
from functools import cache
from itertools import count

from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.game import Game
from euchre_tutor.ui import pages
from euchre_tutor.ui.runtime.addresses import address, read_address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.storage.games import SavedGame
from euchre_tutor.ui.runtime.work import Urgency
from euchre_tutor.ui.runtime.work_queue import WorkQueue, outcome_of

SEED = '{"version":1,"seed":"0123456789abcdef"}'
_FLEETING = ("say", "deal", "passing")
built_in_lessons = cache(load_catalogue)


def saved_game(*hands):
    """A game whose hands these are, as version 1 stored it."""
    fields = SavedGame(Game(hands), "abc").fields()
    return {"version": 1, **{name: fields[name] for name in ("id", "seat", "link", "hands")}}


class InlineWorkers:
    """Each wait does one job, in this process. Spare jobs are done only on request."""

    def __init__(self):
        self.queue, self.done = WorkQueue(), []

    def is_open(self):
        return True

    def submit(self, job, urgency):
        return self.queue.add(self.is_open, job, urgency)

    def wait(self, futures):
        task = self.queue.take(Urgency.NOW, Urgency.AWAITED)
        self.done.append(task.job)
        self.queue.finish(task, outcome_of(task.job))

    def do_spare_jobs(self):
        while task := self.queue.take(Urgency.SPARE, Urgency.IDLE):
            self.done.append(task.job)
            self.queue.finish(task, outcome_of(task.job))

    def warm_up(self):
        pass


class Tab:
    """Tabs that are given the same `storage` are in one browser."""

    def __init__(self, page, storage=None, workers=None, lessons=built_in_lessons, **params):
        """`page` may also be a whole address, such as `learn?step=2` or `teach#…`."""
        self.storage = {} if storage is None else storage
        self.storage.setdefault("seed", SEED)
        self.workers = workers or InlineWorkers()
        self.host = Host(self.workers, lessons)
        self.entries, self.at = [(read_address(page).changed(**params).href, "")], 0
        self.reload()

    def reload(self):
        self.exchange = Exchange(self.host, self.here, pages.draw)
        self.ids, self.written, self.known = count(1), 0, dict(self.storage)
        self.reply = self.exchange.draw()
        return self._open(stored=dict(self.storage))

    def _open(self, **more):
        href, state = self.entries[self.at]
        return self.send(open=href, state=state, **more)

    def back(self):
        assert self.at > 0
        self.at -= 1
        return self._open()

    def forward(self):
        self.at += 1
        return self._open()

    def hear(self):
        """Learn of what other tabs have written."""
        keys = self.storage.keys() | self.known.keys()
        news = {key: self.storage.get(key) for key in keys if self._is_news(key)}
        self.known = dict(self.storage)
        return self.send(stored=news) if news else self

    def _is_news(self, key):
        return self.storage.get(key) != self.known.get(key)

    def message(self, **fields):
        envelope = {name: self.reply[name] for name in ("session", "turn")}
        return {**envelope, "id": next(self.ids), "written": self.written, **fields}

    def deliver(self, message):
        self.exchange.receive(message)
        self.reply = self.exchange.draw()
        for write in self.reply["writes"]:
            self.written = write["number"]
            for key, text in write["changes"]:
                self._write(key, text)
        for change in self.reply["history"]:
            self.at += change["how"] == "push"
            later = [] if change["how"] == "push" else self.entries[self.at + 1 :]
            self.entries[self.at :] = [(change["href"], change["state"]), *later]
        return self

    def _write(self, key, text):
        """A write made in ignorance of another tab's loses."""
        for held in () if self._is_news(key) else (self.storage, self.known):
            held.pop(key, None)
            held.update({} if text is None else {key: text})

    def send(self, **fields):
        return self.deliver(self.message(**fields))

    def settle(self):
        while self.reply["then"] is not None:
            self.send(then=True)
        return self

    def catch_up(self):
        """Stay idle until all the work in the background is done."""
        while self.reply["poll"]:
            self.workers.do_spare_jobs()
            self.send(poll=True)
        return self

    def go(self, page, **params):
        return self.send(go=address(page, **params).href)

    def tap(self, word):
        return self.send(tap=word)

    def press(self, label, kind="Button", value=None):
        return self.use(self.control(label, kind), value)

    def use(self, control, value=None):
        assert control["on"], f"{control['id']} is disabled"
        if isinstance(control["on"], str):
            return self.send(go=control["on"], use=control["id"])
        return self.send(use=control["id"], value=value)

    def open_options(self):
        [drawer] = self.blocks("Drawer")
        return self.use(drawer, True)

    def control(self, label, kind="Button"):
        return {block.get("id"): block for block in self.blocks()}[f"{kind}:{label}"]

    def blocks(self, kind=None):
        def within(blocks):
            for block in blocks:
                yield block
                yield from within(block.get("blocks") or block.get("buttons") or [])

        every = within([*self.screen["blocks"], *self.screen["footer"]])
        return [block for block in every if kind in (None, block["type"])]

    def stored(self, key):
        return json.loads(self.storage[key])

    @property
    def here(self):
        return read_address(self.entries[self.at][0])

    @property
    def screen(self):
        return self.reply["screen"]

    @property
    def progress(self):
        return self.exchange.visit.progress

    @property
    def text(self):
        parts = ("text", "label", "detail")
        return " ".join(filter(None, (block.get(it) for block in self.blocks() for it in parts)))

    @property
    def table(self):
        return self.screen["table"]

    @property
    def frame(self):
        return self.table["frames"][-1]

    @property
    def legal(self):
        return [word for word, tap in self.table["taps"].items() if tap["legal"]]

    def picture(self):
        """All that is to be seen once the table is at rest."""
        table = self.table and {**self.table, "still": None, "frames": self.table["frames"][-1:]}
        for frame in table["frames"] if table else ():
            table["frames"] = [{it: frame[it] for it in frame if it not in _FLEETING}]
        look = {it: self.reply[it] for it in ("title", "pace", "fourColours", "largeCards")}
        return {**self.screen, **look, "table": table, "moments": None}
