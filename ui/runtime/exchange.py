"""One tab's exchange with the pages: a message comes in, and the next screen goes out."""

import logging
import re
import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta, timezone
from typing import Any, Generic, NamedTuple

from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.runtime.addresses import BAR, MORE, Address, address, read_address
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.protocol import Data, Reply
from euchre_tutor.ui.runtime.storage.settings import PACES
from euchre_tutor.ui.runtime.visit import Visit

_log = logging.getLogger(__name__)
_KEPT_ASIDE = (
    "Some saved data is damaged, or comes from a newer version. "
    "It has been kept aside, and the Progress page has it."
)
_NO_SUCH_PAGE = "There is no page at that address, so here is the home page."
_POLL_SECONDS = 0.05
_MINUTES_IN_A_DAY = 24 * 60
_BASE = re.compile(r"https?://([\w.-]{1,253}|\[[0-9a-f:]{2,45}\])(:[0-9]{1,5})?/[!-~]{0,500}", re.A)
_MENU = [(to.page, label, to.href) for label, to, _ in (*BAR, *MORE)]


class Then(NamedTuple):
    """The rest of what a learner set going, done some seconds after the table has come to rest."""

    do: Callable[[], object]
    seconds: float = 0.0


class Drawing(NamedTuple, Generic[Data]):
    """A screen as data for the browser, with all that can be done on it."""

    data: Data
    view: str
    """When this changes, a press that was made before it is too late."""
    taps: Mapping[str, Callable[[], object]]
    controls: Mapping[str, Callable[[object], object]]
    then: Then | None
    keep: Callable[[], object] | None = None
    """While work goes on in the background: it stores the results, if they have come."""


class Exchange(Generic[Data]):
    def __init__(
        self, host: Host, first: Address, draw: Callable[[Visit], Drawing[Data]], session: str = ""
    ) -> None:
        self.visit = Visit(host, first)
        self._draw = draw
        self._drawing: Drawing[Data] | None = None
        self._session = session or secrets.token_hex(4)
        self._acknowledged: int | None = None
        self._turn = 0
        self._draws = 0
        self._reported = 0

    def receive(self, message: object) -> None:
        """`message` should be a `protocol.Message`, but may be anything."""
        if not isinstance(message, dict) or message.get("session") != self._session:
            return
        if not isinstance(number := message.get("id"), int) or number == self._acknowledged:
            return
        self._acknowledged, visit = number, self.visit
        visit.history.changes, visit.download, visit.pressed = [], None, False
        if isinstance(written := message.get("written"), int):
            visit.browser.confirm(written)
        try:
            with visit.browser.unlocked():
                self._act_on(message)
            self._keep_results(message)
        except Exception as error:
            visit.notice = explained(error)

    def _act_on(self, message: dict[str, Any]) -> None:
        visit, drawing = self.visit, self._drawing
        if isinstance(entries := message.get("stored"), dict):
            visit.receive(entries)
        if type(zone := message.get("zone")) is int and abs(zone) < _MINUTES_IN_A_DAY:
            visit.zone = timezone(timedelta(minutes=zone))
        if isinstance(base := message.get("base"), str) and _BASE.fullmatch(base):
            visit.base = base
        if drawing is None or not visit.browser.loaded:
            return
        in_time = message.get("turn") == self._turn
        name = message.get("use")
        control = drawing.controls.get(name) if in_time and isinstance(name, str) else None
        match message:
            case {"open": str(href)}:
                self._next_turn()
                state = message.get("state")
                here = read_address(href)
                visit.open(here or address("home"), state if isinstance(state, str) else "")
                if here is None:
                    visit.go(visit.address, in_place=True)
                    visit.notice = _NO_SUCH_PAGE
            case {"go": str(href)} if to := read_address(href):
                self._begin_press()
                if control:
                    control(None)
                visit.go(to)
            case {"tap": str(word)} if in_time and word in drawing.taps:
                self._begin_press()
                drawing.taps[word]()
            case {"use": _} if control:
                self._begin_press()
                control(message.get("value"))
            case {"then": True} if visit.work.pending:
                visit.work.wait()
            case {"then": True} if in_time and drawing.then:
                visit.pressed = True
                drawing.then.do()
            case {"listen": {"sound": bool(sound), "readAloud": bool(read_aloud)}}:
                visit.change_settings(sound=sound, read_aloud=read_aloud)

    def _keep_results(self, message: dict[str, Any]) -> None:
        """In a batch of their own, so that they never hold up what a press has written."""
        keep = self._drawing.keep if self._drawing else None
        if keep and (self.visit.pressed or message.get("poll") is True):
            with self.visit.browser.unlocked():
                keep()

    def _next_turn(self) -> None:
        self._turn += 1
        self.visit.notice = ""

    def _begin_press(self) -> None:
        self._next_turn()
        self.visit.pressed = True
        self.visit.change_settings()
        self.visit.journal.tidy()

    def draw(self) -> Reply[Data]:
        visit, before = self.visit, self._drawing
        visit.work.begin_drawing()
        drawing = self._drawing = self._draw(visit)
        visit.work.end_drawing()
        self._turn += before is not None and before.view != drawing.view
        self._draws += 1
        settings, then = visit.settings, drawing.then.seconds if drawing.then else None
        self._report_data_kept_aside()
        return {
            "session": self._session,
            "draw": self._draws,
            "ack": self._acknowledged,
            "turn": self._turn,
            "load": not visit.browser.loaded,
            "writes": visit.browser.unconfirmed(),
            "history": visit.history.changes,
            "download": visit.download,
            "notice": visit.notice,
            "then": _POLL_SECONDS if visit.work.pending else then,
            "poll": drawing.keep is not None,
            "page": visit.address.page,
            "title": visit.address.title,
            "menu": _MENU,
            "pace": PACES[settings.pace],
            "fourColours": settings.four_colours,
            "largeCards": settings.large_cards,
            "shortcuts": settings.shortcuts,
            "textSize": settings.text_size,
            "theme": settings.theme,
            "sound": settings.sound,
            "readAloud": settings.read_aloud,
            "screen": drawing.data,
        }

    def _report_data_kept_aside(self) -> None:
        if (count := len(self.visit.kept_aside())) > self._reported:
            self.visit.notice = _KEPT_ASIDE
        self._reported = count


def explained(error: Exception) -> str:
    """For the learner. A fault of our own goes to the log."""
    if isinstance(error, EuchreError):
        return str(error)
    _log.error("A page failed.", exc_info=error)
    return "Something went wrong on our side. Your game and your progress are safe."
