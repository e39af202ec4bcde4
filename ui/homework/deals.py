"""The deals of an assignment: at the table, and then how they went."""

from dataclasses import replace

from euchre_tutor.engine.course.homework.tasks import DealsTask
from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Section, Tiles
from euchre_tutor.ui.parts.homework.homework import Homework
from euchre_tutor.ui.parts.homework.ways import BACK
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import OneTry
from euchre_tutor.ui.parts.set_deals.comparison import YOU, Showing, deal_tiles
from euchre_tutor.ui.parts.set_deals.table import table_screen
from euchre_tutor.ui.runtime.storage.homework import HOMEWORK_DEALS

_ABOUT = "Everyone in your class gets these cards. Each deal is played once, with no hints."


def try_at(homework: Homework, task: DealsTask) -> OneTry:
    return OneTry(homework.visit, task.deals, HOMEWORK_DEALS, homework.try_name(task))


def deals_screen(homework: Homework, task: DealsTask) -> Screen:
    attempt, back = try_at(homework, task), Button(BACK, homework.address)
    if attempt.is_at_the_table:
        return table_screen(attempt, "Homework", _ABOUT, way_out=replace(back, label="Homework"))
    tiles = deal_tiles(Showing.of(YOU, task.deals, attempt.played), task.deals.seat)
    blocks = [
        Heading("The deals are done", "The cards decide a lot, so never mind the points."),
        Buttons([replace(back, action="next", primary=True)]),
        Section("Go over them with the coach", [Tiles(tiles)]),
    ]
    return Screen(blocks, view="deals done")
