"""From an address to its page's screen, or to a plain message if that fails."""

from importlib import import_module

from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.parts.background import grading_in_the_background
from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.screen import Screen, ScreenData, drawing_of
from euchre_tutor.ui.runtime.addresses import PAGES, address
from euchre_tutor.ui.runtime.exchange import Drawing, explained
from euchre_tutor.ui.runtime.visit import Visit


def draw(visit: Visit) -> Drawing[ScreenData]:
    try:
        return drawing_of(_screen(visit), visit)._replace(keep=grading_in_the_background(visit))
    except Exception as error:
        return drawing_of(_trouble(visit, error), visit)


def _screen(visit: Visit) -> Screen:
    page = visit.address.page
    if not visit.browser.loaded and page != "home":
        return Screen([])
    screen: Screen = import_module(f"euchre_tutor.ui.{page}.page").screen(visit)
    return screen


def _trouble(visit: Visit, error: Exception) -> Screen:
    """A bad address would only fail again, so the way on from one is the plain page."""
    page = visit.address.page
    again = Button("Start this page again", visit.start_again, primary=True)
    if isinstance(error, EuchreError) and visit.address != address(page):
        again = Button(f"Go to {PAGES[page]}", address(page), primary=True)
    ways_on = Buttons([again, Button("Go to the home page", address("home"))])
    return Screen([Heading("That did not work"), Text(explained(error), "wrong"), ways_on])
