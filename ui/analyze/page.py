"""/analyze: set up any hand or open a record, and see what each move is worth."""

from euchre_tutor.ui.analyze.board import board_screen
from euchre_tutor.ui.analyze.setup import setup_screen
from euchre_tutor.ui.hosts.processes import warm_up
from euchre_tutor.ui.parts.opened_hands import study_in
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    warm_up()
    study = study_in(visit)
    return board_screen(study) if study else setup_screen(visit)
