"""The learner's rating in the drills, and how it came about."""

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.rating import (
    FIRST,
    history,
    is_provisional,
    is_rated,
    rating_of,
    shown,
)
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Button, Buttons, Section, Text
from euchre_tutor.ui.parts.rating_blocks import BigFigure
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

RATED, STREAK = "rated", "streak"
FIRST_GUESS = "A first guess. It takes big steps until it finds your level."
_MOST_POINTS = 100
"""Of the line."""


def rating_in_words(progress: Progress) -> str:
    """`1240`, or `1240?` while it is a first guess."""
    return shown(rating_of(progress.tries, changes.now()))


def rating_figure(progress: Progress) -> BigFigure:
    course = [round(rating.value) for _, rating in history(progress.tries)]
    detail = f"Over {counted(len(course), 'rated answer')}."
    if is_provisional(rating_of(progress.tries, changes.now())):
        detail = FIRST_GUESS
    every = len(course) // _MOST_POINTS + 1
    line = [round(FIRST.value), *course][::-every][::-1]
    return BigFigure("Your rating", rating_in_words(progress), detail, course=line)


def rating_section(visit: Visit) -> Section:
    progress = visit.progress
    start = Text("Answer a few questions on bidding and play, and you will have one.")
    best = f"Beat your streak of {progress.streak}" if progress.streak else "Try a streak"
    ways = [Button("Rated drills", address("drills", kind=RATED))]
    ways.append(Button(best, address("drills", kind=STREAK)))
    figure = rating_figure(progress) if is_rated(progress.tries) else start
    return Section("Drill rating", [figure, Buttons(ways)])
