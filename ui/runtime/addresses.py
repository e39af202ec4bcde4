"""The pages, and their addresses."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

PAGES = {
    "home": "Home",
    "learn": "Learn",
    "play": "Play",
    "drills": "Drills",
    "daily": "Daily deals",
    "challenge": "Challenge",
    "charts": "Bidding charts",
    "analyze": "Analyze",
    "progress": "Progress",
    "rules": "Rules",
    "settings": "Settings",
    "review": "Review",
    "tables": "My table's rules",
    "homework": "Homework",
    "teach": "Teach",
    "more": "More",
}
"""Each is a folder in `ui`, with a `page.py`."""


class Address(NamedTuple):
    page: str
    params: dict[str, str]
    fragment: str = ""
    """What follows the `#`: long content, which a browser leaves out of its request for a page."""

    @property
    def href(self) -> str:
        """Relative, so that the app can be served under any path."""
        path = "./" if self.page == "home" else self.page
        query = f"?{urlencode(self.params)}" if self.params else ""
        return f"{path}{query}#{self.fragment}" if self.fragment else path + query

    @property
    def title(self) -> str:
        return "Euchre Tutor" if self.page == "home" else f"{PAGES[self.page]} · Euchre Tutor"

    def changed(self, **params: object) -> Address:
        """The same page with some parameters changed. One that is None is left out."""
        return address(self.page, **{**self.params, **params}).carrying(self.fragment)

    def carrying(self, fragment: str) -> Address:
        return self._replace(fragment=fragment)


def address(page: str, /, **params: object) -> Address:
    return Address(page, {key: str(value) for key, value in params.items() if value is not None})


def read_address(href: str) -> Address | None:
    """None for anything that is not one of our pages."""
    request, _, fragment = href.partition("#")
    path, _, query = request.partition("?")
    page = path.removeprefix("./") or "home"
    return Address(page, dict(parse_qsl(query)), fragment) if page in PAGES else None


class Destination(NamedTuple):
    label: str
    to: Address
    about: str = ""


BAR = (
    Destination("Home", address("home")),
    Destination("Learn", address("learn")),
    Destination("Play", address("play")),
    Destination("Practice", address("drills", kind="all")),
    Destination("More", address("more")),
)
"""All that a phone has room for. A new page goes under Practice, or in `MORE`."""
MORE = (
    Destination("Analyze", address("analyze"), "Ask the coach about last night's hand."),
    Destination("Progress", address("progress"), "What you have learnt, and your past games."),
    Destination("Rules", address("rules"), "North American and British Euchre, on one page."),
    Destination("Teach", address("teach"), "Set homework for a class, and write lessons."),
    Destination("Settings", address("settings"), "Text size, sound, pace and house rules."),
)
"""What /more leads to. A wide bar shows these in its place."""
MENU = tuple(destination.to.page for destination in (*BAR, *MORE))
