"""What the static site shows while Python is still loading. It is drawn when the site is built."""

from collections.abc import Callable

from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.ui import pages
from euchre_tutor.ui.home.page import before_progress_is_known
from euchre_tutor.ui.hosts.site import SESSION, SiteWorkers
from euchre_tutor.ui.parts.screen import ScreenData, drawing_of
from euchre_tutor.ui.runtime.addresses import PAGES, address
from euchre_tutor.ui.runtime.exchange import Drawing, Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.protocol import Reply
from euchre_tutor.ui.runtime.visit import Visit


def first_screens() -> dict[str, Reply[ScreenData]]:
    """By page. `back` is the home page for someone who has been here before."""
    back = _first("home", lambda visit: drawing_of(before_progress_is_known(), visit))
    return {page: _first(page, pages.draw) for page in PAGES} | {"back": back}


def _first(page: str, draw: Callable[[Visit], Drawing[ScreenData]]) -> Reply[ScreenData]:
    return Exchange(Host(SiteWorkers(), load_catalogue), address(page), draw, SESSION).draw()
