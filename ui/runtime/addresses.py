"""The pages, and their addresses."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import urlencode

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
"""Each is a module in `ui.pages`."""
MENU = tuple(page for page in PAGES if page != "review")


class Address(NamedTuple):
    page: str
    params: dict[str, str]

    @property
    def href(self) -> str:
        """Relative, so that the app can be served under any path."""
        path = "./" if self.page == "home" else self.page
        return f"{path}?{urlencode(self.params)}" if self.params else path


def address(page: str, **params: object) -> Address:
    return Address(page, {key: str(value) for key, value in params.items() if value is not None})
