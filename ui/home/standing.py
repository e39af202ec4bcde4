"""The parts of the home page that need the lessons."""

from dataclasses import replace

from euchre_tutor.engine.course.lessons.minutes import GAME_MINUTES, minutes_of
from euchre_tutor.engine.course.progress.next_step import Activity, NextStep
from euchre_tutor.engine.course.progress.paths import TABLE_MINUTES, THIS_WEEK, is_walked
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading
from euchre_tutor.ui.parts.daily import day_in_words
from euchre_tutor.ui.parts.homework.home import homework_to_do
from euchre_tutor.ui.parts.journey import (
    AT_THE_TABLE,
    course_cards,
    milestones,
    own_paths,
    path_address,
    path_cards,
    path_in_words,
    path_under_way,
)
from euchre_tutor.ui.parts.journey_blocks import Caption, Doors, Landmark, Postcard, Postcards
from euchre_tutor.ui.parts.my_table import TITLE
from euchre_tutor.ui.parts.progress import button_for, next_game, things_to_do
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_MOST_ON_THE_SIDE = 3


def welcome_back(visit: Visit) -> list[Block]:
    progress = visit.progress
    first, *others = things_to_do(visit)
    if homework := homework_to_do(visit):
        others = [first, *others]
    under_way = path_under_way(visit)
    paths = (it for it in own_paths(visit).values() if not under_way or it.id != under_way.id)
    open_paths = [path for path in paths if not is_walked(progress, path)]
    record = Button("Your progress", address("progress"), detail="Your skills and past games.")
    return [
        Heading("Welcome back"),
        *(homework or [_next_step(visit, first)]),
        *reminder(progress),
        *([Postcards(path_cards(progress, open_paths))] if open_paths else []),
        Caption("", "If you feel like it"),
        Doors(_on_the_side(visit, None if homework else first, others)),
        *journey(visit),
        Doors([record]),
    ]


def first_homework(visit: Visit) -> list[Block]:
    """For a newcomer who has come by a teacher's link."""
    homework = homework_to_do(visit)
    return [Heading("Welcome"), *homework, *journey(visit)] if homework else []


def this_week(visit: Visit, usual: Postcard) -> Postcard:
    """For a newcomer, whose rules may have added lessons to the `usual` ones."""
    path = own_paths(visit).get(THIS_WEEK)
    if path is None or len(path.lessons) == len(visit.catalogue.paths[THIS_WEEK].lessons):
        return usual
    return replace(usual, badge=path_in_words(visit.progress, path))


def journey(visit: Visit) -> list[Block]:
    return [Caption("", "Your journey"), course_cards(visit)]


def _next_step(visit: Visit, step: NextStep) -> Landmark:
    progress, catalogue, path = visit.progress, visit.catalogue, path_under_way(visit)
    lesson = catalogue.lessons[step.target] if step.activity is Activity.LESSON else None
    ahead = lesson or next(
        (one for one in catalogue.lessons.values() if one.id not in progress.done), None
    )
    course = path or next(
        (one for one in catalogue.courses if ahead and one.id == ahead.course),
        catalogue.courses[-1],
    )
    next_in = "Next on your path" if path else f"Next in “{course.title}”"
    caption = Caption("Your next step", step.title, step.why)
    if lesson:
        caption = Caption(f"{next_in} · {minutes_of(lesson)}\xa0min", lesson.title, step.why)
    elif step.activity is Activity.GAME:
        caption = Caption(f"Next up · {GAME_MINUTES}\xa0min", "Your first game", step.why)
    elif step.activity is Activity.DAILY:
        caption = Caption(day_in_words(visit.today), "The daily deals", step.why)
    elif step.activity is Activity.TABLE:
        caption = Caption(f"{next_in} · {TABLE_MINUTES}\xa0min", TITLE, step.why)
    here = lesson.id if lesson else AT_THE_TABLE if step.activity is Activity.TABLE else ""
    blocks = [
        milestones(progress, course, here, game=path is not None),
        caption,
        Buttons([button_for(visit, step, primary=True)]),
    ]
    if path:
        whole = f"{path.title}: {path_in_words(progress, path).removeprefix('About ')}"
        blocks.append(Buttons([Button(whole, path_address(path.id), tone="quiet")]))
    return Landmark(course.id, blocks)


def _on_the_side(visit: Visit, first: NextStep | None, others: list[NextStep]) -> list[Button]:
    """A game, and one each of whatever else is worth doing."""
    tiles: dict[Activity, Button] = {}
    if visit.progress.games:
        about = "Against three bots, with hints that explain themselves."
    else:
        about = "Your first is a guided one, with the coach at your elbow."
    tiles[Activity.GAME] = Button("Play a game", next_game(visit), detail=about)
    for step in others:
        tiles.setdefault(step.activity, replace(button_for(visit, step), detail=step.why))
    taken = [first.activity] if first else []
    if first and first.activity is not Activity.DAILY:
        taken.append(Activity.LESSON)
    return [tile for kind, tile in tiles.items() if kind not in taken][:_MOST_ON_THE_SIDE]
