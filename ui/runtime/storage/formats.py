"""Every kind of value that a browser keeps, besides progress."""

from typing import Any

from euchre_tutor.ui.runtime.storage.annotations import ANNOTATIONS
from euchre_tutor.ui.runtime.storage.assignments import ASSIGNMENTS
from euchre_tutor.ui.runtime.storage.browser import Browser, Format
from euchre_tutor.ui.runtime.storage.games import GAME, PRACTICE
from euchre_tutor.ui.runtime.storage.homework import HOMEWORK_DEALS, RECEIVED, WORKBOOKS
from euchre_tutor.ui.runtime.storage.lesson_drafts import LESSON_DRAFTS
from euchre_tutor.ui.runtime.storage.lessons import SHARED_LESSONS, STEPS_PASSED
from euchre_tutor.ui.runtime.storage.pupils import PUPILS
from euchre_tutor.ui.runtime.storage.roster import HAND_INS, RENAMINGS
from euchre_tutor.ui.runtime.storage.rounds import ROUNDS
from euchre_tutor.ui.runtime.storage.sets import SETS
from euchre_tutor.ui.runtime.storage.settings import SETTINGS
from euchre_tutor.ui.runtime.storage.signature import SIGNATURE
from euchre_tutor.ui.runtime.storage.tables import TABLES
from euchre_tutor.ui.runtime.storage.tries import CHALLENGE_TRIES, DAILY_TRIES

FORMATS: tuple[Format[Any], ...] = (
    SETTINGS,
    GAME,
    PRACTICE,
    ROUNDS,
    SETS,
    STEPS_PASSED,
    SHARED_LESSONS,
    LESSON_DRAFTS,
    ANNOTATIONS,
    TABLES,
    DAILY_TRIES,
    CHALLENGE_TRIES,
    ASSIGNMENTS,
    RECEIVED,
    WORKBOOKS,
    HOMEWORK_DEALS,
    PUPILS,
    SIGNATURE,
    HAND_INS,
    RENAMINGS,
)


def open_everything(browser: Browser) -> None:
    """So that `browser.unreadable()` is complete."""
    for form in FORMATS:
        for name in browser.names(form):
            browser.open(form, name)
