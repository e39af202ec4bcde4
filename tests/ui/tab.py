"""A browser tab with no browser: it speaks to an `Exchange` as ui/web/line.js does."""

from itertools import count

from euchre_tutor.engine.game import Game
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.storage import games
from euchre_tutor.ui.runtime.storage.games import SavedGame


def saved_game(*hands):
    """The stored form of a game whose hands these are."""
    return {"version": games.VERSION, **SavedGame(Game(hands), "abc").fields()}


class Tab:
    def __init__(self, page, storage=None, **params):
        self.exchange, self.here = Exchange(), address(page, **params)
        self.storage = {} if storage is None else storage
        self.ids, self.written = count(1), 0
        self.draw()
        self.send(stored=dict(self.storage))

    def draw(self):
        while True:
            self.here = self.exchange.visit.take_going() or self.here
            self.data = self.exchange.draw(self.here)
            if not self.exchange.visit.going:
                break
        for self.written, key, text in self.data["writes"]:  # noqa: B020
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text

    def message(self, **fields):
        session, turn = self.data["session"], self.data["turn"]
        envelope = {"id": next(self.ids), "session": session, "turn": turn}
        return {**envelope, "written": self.written, **fields}

    def deliver(self, message):
        self.exchange.receive(message)
        self.draw()

    def send(self, **fields):
        self.deliver(self.message(**fields))

    def tap(self, word):
        self.send(tap=word)

    def press(self, label, kind="Button", value=None):
        assert f"{kind}:{label}" in [block.get("id") for block in self.blocks()]
        self.send(use=f"{kind}:{label}", value=value)

    def blocks(self):
        def within(blocks):
            for block in blocks:
                yield block
                yield from within(block.get("blocks") or block.get("buttons") or [])

        return list(within([*self.data["blocks"], *self.data["footer"]]))

    @property
    def text(self):
        return " ".join(block.get("text") or block.get("label") or "" for block in self.blocks())

    @property
    def frame(self):
        return self.data["table"]["frames"][-1]

    @property
    def legal(self):
        return [word for word, tap in self.data["table"]["taps"].items() if tap["legal"]]
