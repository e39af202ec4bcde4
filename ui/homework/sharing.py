"""Two people at one device each have their own homework. The rest of progress is the browser's."""

import secrets
from functools import partial
from typing import Any

from euchre_tutor.engine.course.homework.hand_in import LONGEST_PUPIL_NAME
from euchre_tutor.engine.course.homework.tasks import DealsTask, DrillTask
from euchre_tutor.engine.course.my_table.names import free_name, same_name
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import LAST_MOMENT
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.text.lines import checked_line
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Text
from euchre_tutor.ui.parts.homework.homework import Homework
from euchre_tutor.ui.parts.my_table_blocks import Field
from euchre_tutor.ui.runtime.storage.browser import Format
from euchre_tutor.ui.runtime.storage.homework import HOMEWORK_DEALS, WORKBOOKS
from euchre_tutor.ui.runtime.storage.pupils import PUPILS, Sharer, for_pupil, sharers, whose_turn
from euchre_tutor.ui.runtime.storage.sets import SETS
from euchre_tutor.ui.runtime.visit import Visit

MOST_SHARERS = 40


def sharing_fold(homework: Homework) -> Fold:
    visit = homework.visit
    mine, pupil = whose_turn(visit.browser)
    others = [
        Button(f"I am {it.name or 'the first one here'}", partial(_take_turn, visit, tag, it.name))
        for tag, it in sharers(visit.browser).items()
        if tag != mine
    ]
    blocks: list[Block] = [Text("Each person who uses this device can have their own homework.")]
    blocks += [Buttons(others)] if others else []
    blocks.append(
        Field("A new person's name", "", "Start", partial(_join, visit), LONGEST_PUPIL_NAME)
    )
    return Fold(f"Not {pupil.name}?" if pupil.name else "Sharing this device?", blocks)


def typed_name(text: str) -> str:
    if name := checked_line(text, "A name", LONGEST_PUPIL_NAME):
        return name
    raise EuchreError("Type your name, so that your teacher knows whose work this is.")


def rename(visit: Visit, name: str) -> None:
    tag, pupil = whose_turn(visit.browser)
    visit.browser.save(PUPILS, pupil._replace(name=name), tag)


def hand_over(homework: Homework, name: str, with_the_work: bool) -> None:
    """To someone who has been working under another's name. Their own work is never replaced."""
    browser, before = homework.visit.browser, _places(homework)
    known = next((tag for tag, it in sharers(browser).items() if same_name(it.name, name)), None)
    if known is None:
        _join(homework.visit, name)
    else:
        _take_turn(homework.visit, known, name)
    for (form, old), (_, new) in zip(before, _places(homework), strict=True):
        if with_the_work and (work := browser.open(form, old)) and not browser.open(form, new):
            browser.save(form, work, new)
            browser.remove(form, old)


def _places(homework: Homework) -> list[tuple[Format[Any], str]]:
    """Where the work on it is stored, for the pupil whose turn it is."""
    named = partial(for_pupil, homework.visit.browser)
    places: list[tuple[Format[Any], str]] = [(WORKBOOKS, named(homework.assignment.id))]
    for task in homework.assignment.tasks:
        if isinstance(task, DrillTask):
            places.append((SETS, named(task.drill_set.key)))
        elif isinstance(task, DealsTask):
            places.append((HOMEWORK_DEALS, homework.try_name(task)))
    return places


def _join(visit: Visit, text: str) -> None:
    names = [it.name for it in sharers(visit.browser).values()]
    if len(names) >= MOST_SHARERS:
        raise EuchreError(f"One browser has room for {MOST_SHARERS} people's homework.")
    _take_turn(visit, secrets.token_hex(3), free_name(typed_name(text), names))


def _take_turn(visit: Visit, tag: str, name: str) -> None:
    _, last = whose_turn(visit.browser)
    at = min(max(changes.now(), last.at + 1), LAST_MOMENT)  # whatever the clock says
    visit.browser.save(PUPILS, Sharer(name, at), tag)
