"""/analyze: set up any hand or open a record, and see how its moves compare."""

from euchre_tutor.ui.analyze.board import board_screen
from euchre_tutor.ui.analyze.correcting import correcting_screen
from euchre_tutor.ui.analyze.setup import setup_screen
from euchre_tutor.ui.parts.opened_hands import opened_in
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    visit.work.warm_up()
    opened = opened_in(visit)
    if opened is None:
        return setup_screen(visit)
    if visit.param("correct") and opened.record.actions and not opened.several:
        return correcting_screen(opened)
    return board_screen(opened)
