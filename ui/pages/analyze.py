"""/analyze: set up any hand or open a record, and see what each move is worth."""

from ui.analysis.board import board_screen
from ui.analysis.setup import setup_screen
from ui.screen import Screen
from ui.study.study import study_in
from ui.visit import Visit
from ui.worker import warm_up


def screen(visit: Visit) -> Screen:
    warm_up()
    study = study_in(visit)
    return board_screen(study) if study else setup_screen(visit)
