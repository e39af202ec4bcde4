"""/analyze: set up any hand or open a record, and see what each move is worth."""

from euchre_tutor.ui.analysis.board import board_screen
from euchre_tutor.ui.analysis.setup import setup_screen
from euchre_tutor.ui.screen import Screen
from euchre_tutor.ui.study.study import study_in
from euchre_tutor.ui.visit import Visit
from euchre_tutor.ui.worker import warm_up


def screen(visit: Visit) -> Screen:
    warm_up()
    study = study_in(visit)
    return board_screen(study) if study else setup_screen(visit)
