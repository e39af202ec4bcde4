"""The pages, and their addresses."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

PAGES = {
    "home": "Home",
    "learn": "Learn",
    "play": "Play",
    "drills": "Drills",
    "analyze": "Analyze",
    "progress": "Progress",
    "rules": "Rules",
    "settings": "Settings",
    "review": "Review",
}
"""Each is a folder in `ui`, with a `page.py`."""
MENU = tuple(page for page in PAGES if page != "review")


class Address(NamedTuple):
    page: str
    params: dict[str, str]

    @property
    def href(self) -> str:
        """Relative, so that the app can be served under any path."""
        path = "./" if self.page == "home" else self.page
        return f"{path}?{urlencode(self.params)}" if self.params else path

    @property
    def title(self) -> str:
        return "Euchre Tutor" if self.page == "home" else f"{PAGES[self.page]} · Euchre Tutor"

    def changed(self, **params: object) -> Address:
        """The same page with some parameters changed. One that is None is left out."""
        return address(self.page, **{**self.params, **params})


def address(page: str, /, **params: object) -> Address:
    return Address(page, {key: str(value) for key, value in params.items() if value is not None})


def read_address(href: str) -> Address | None:
    """None for anything that is not one of our pages."""
    path, _, query = href.partition("#")[0].partition("?")
    page = path.removeprefix("./") or "home"
    return Address(page, dict(parse_qsl(query))) if page in PAGES else None
