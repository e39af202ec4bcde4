"""One tab's exchange with the server: a message comes in, and the next screen goes out.

The browser sends one numbered message at a time, and repeats it until it is acknowledged. A press
also carries the turn on which it was made, so a double click or a late message changes nothing.
"""

import logging
import secrets
from collections.abc import Callable
from importlib import import_module
from typing import Any

from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.ui.parts.blocks import Button, Buttons, Control, Heading, Text
from euchre_tutor.ui.parts.screen import Screen, encode
from euchre_tutor.ui.parts.table.data import table_data, taps_on
from euchre_tutor.ui.runtime.addresses import MENU, PAGES, Address, address
from euchre_tutor.ui.runtime.storage.games import GAME, PRACTICE
from euchre_tutor.ui.runtime.storage.settings import PACES
from euchre_tutor.ui.runtime.visit import Visit

_log = logging.getLogger(__name__)
_KEPT_ASIDE = (
    "Some saved data is damaged, or comes from a newer version. "
    "It has been kept aside, and the Progress page has it."
)


class Exchange:
    def __init__(self) -> None:
        self.visit = Visit()
        self._session = secrets.token_hex(4)
        self._acknowledged: object = None
        self._turn = 0
        self._draws = 0
        self._reported = 0
        self._screen = Screen([])
        self._controls: dict[str, Control] = {}
        self._shown: Hand | None = None

    def receive(self, message: object) -> None:
        if not isinstance(message, dict) or message.get("session") != self._session:
            return
        if message.get("id") == self._acknowledged:
            return
        self._acknowledged = message.get("id")
        if isinstance(written := message.get("written"), int):
            self.visit.browser.confirm(written)
        try:
            self._act_on(message)
        except Exception as error:
            self.visit.notice = _explained(error)

    def _act_on(self, message: dict[str, Any]) -> None:
        table, then = self._screen.table, self._screen.then
        match message:
            case {"stored": dict(entries)}:
                self._turn += GAME in entries or PRACTICE in entries
                self.visit.receive(entries)
            case {"go": str(page), "params": dict(params)} if page in PAGES:
                self._next_turn()
                self.visit.go(Address(page, {key: str(value) for key, value in params.items()}))
            case _ if message.get("turn") != self._turn:
                pass
            case {"tap": str(word)} if table and table.on_tap and word in taps_on(table):
                self._next_turn()
                table.on_tap(word)
            case {"use": str(name)} if name in self._controls:
                self._next_turn()
                self._controls[name].use(message.get("value"))
            case {"then": True} if then:
                then.do()

    def _next_turn(self) -> None:
        self._turn += 1
        self.visit.notice = ""

    def draw(self, here: Address) -> dict[str, Any]:
        """The data for the browser. If the page sends the learner on, see `visit.going`."""
        visit = self.visit
        if here != visit.address:
            self._turn += 1
            self._shown = self._shown if here.page == visit.address.page else None
            visit.address = here
            visit.arrivals += 1
        try:
            page = self._page_data(self._screen_at(here))
        except Exception as error:
            page = self._page_data(_trouble(_explained(error), visit.start_again))
        self._report_data_kept_aside()
        self._draws += 1
        settings = visit.settings
        return page | {
            "session": self._session,
            "draw": self._draws,
            "ack": self._acknowledged,
            "turn": self._turn,
            "load": not visit.browser.loaded,
            "writes": visit.browser.unconfirmed(),
            "download": visit.take_download(),
            "notice": visit.notice,
            "page": here.page,
            "menu": [(name, PAGES[name], address(name).href) for name in MENU],
            "pace": PACES[settings.pace],
            "fourColours": settings.four_colours,
            "largeCards": settings.large_cards,
            "shortcuts": settings.shortcuts,
        }

    def _report_data_kept_aside(self) -> None:
        if (count := len(self.visit.kept_aside())) > self._reported:
            self.visit.notice = _KEPT_ASIDE
        self._reported = count

    def _screen_at(self, here: Address) -> Screen:
        if not self.visit.browser.loaded and here.page != "home":
            return Screen([])
        screen: Screen = import_module(f"euchre_tutor.ui.{here.page}.page").screen(self.visit)
        return screen

    def _page_data(self, screen: Screen) -> dict[str, Any]:
        self._screen, self._controls = screen, {}
        table = screen.table and table_data(screen.table, self._shown)
        if not self.visit.going:
            self._shown = screen.table.hand if screen.table else None
        return {
            "blocks": encode(screen.blocks, self._controls),
            "footer": encode(screen.footer, self._controls),
            "table": table,
            "waits": screen.waits,
            "then": screen.then and screen.then.seconds,
            "view": screen.view,
        }


def _explained(error: Exception) -> str:
    if isinstance(error, EuchreError):
        return str(error)
    _log.error("A page failed.", exc_info=error)
    return "Something went wrong on our side. Your game and your progress are safe."


def _trouble(cause: str, start_again: Callable[[], None]) -> Screen:
    ways_on = [Button("Start this page again", start_again, primary=True)]
    ways_on.append(Button("Go to the home page", address("home")))
    return Screen([Heading("That did not work"), Text(cause, "wrong"), Buttons(ways_on)])
