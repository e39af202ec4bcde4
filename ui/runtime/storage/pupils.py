"""The people who do homework in this browser: usually one, but a couple may share a tablet."""

from typing import Any, NamedTuple

from euchre_tutor.engine.course.homework.checks import checked_moment
from euchre_tutor.engine.course.homework.hand_in import LONGEST_PUPIL_NAME
from euchre_tutor.engine.course.progress.progress import Moment
from euchre_tutor.engine.text.lines import checked_line
from euchre_tutor.ui.runtime.storage.browser import Browser, Format


class Sharer(NamedTuple):
    name: str = ""
    """Empty until it is asked for."""
    at: Moment = 0
    """When they last took their turn."""


def _read(fields: dict[str, Any]) -> Sharer:
    name = checked_line(fields.get("name"), "a name", LONGEST_PUPIL_NAME)
    return Sharer(name, checked_moment(fields.get("at")))


PUPILS = Format("pupil", 1, _read, Sharer._asdict)
"""Each is under a random tag, except the first, who has none."""


def sharers(browser: Browser) -> dict[str, Sharer]:
    """By tag."""
    opened = ((tag, browser.open(PUPILS, tag)) for tag in sorted(browser.names(PUPILS)))
    return {"": Sharer()} | {tag: it for tag, it in opened if it}


def whose_turn(browser: Browser) -> tuple[str, Sharer]:
    return max(sharers(browser).items(), key=lambda pair: pair[1].at)


def for_pupil(browser: Browser, name: str) -> str:
    """The name in storage for something of which each pupil has their own."""
    tag, _ = whose_turn(browser)
    return f"{name}.{tag}" if tag else name
