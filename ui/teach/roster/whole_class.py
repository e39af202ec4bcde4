"""Every roster at once: pupils against assignments."""

from functools import partial

from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.spreadsheet import class_csv
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Section, Tiles
from euchre_tutor.ui.parts.homework.words import dotted, due_in_words
from euchre_tutor.ui.parts.paper import wants_paper
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.grid import EXPLAINED, class_grids
from euchre_tutor.ui.teach.roster.intake import inbox, receipts
from euchre_tutor.ui.teach.roster.keeping import on_paper, save_button, ways_to_keep
from euchre_tutor.ui.teach.roster.one_roster import HOW_TO_ADD
from euchre_tutor.ui.teach.roster.places import roster_address

_ADD = "Add hand-ins, or load a saved class"


def whole_class_screen(visit: Visit, gradebook: Gradebook) -> Screen:
    rosters, back = gradebook.rosters, Button("Back to Teach", address("teach"))
    if not rosters:
        heading = Heading("All rosters", "Nobody has handed in yet")
        ways = Buttons([save_button(visit), back] if gradebook.assignments else [back])
        adding = Section(_ADD, [inbox(visit)], HOW_TO_ADD)
        return Screen([heading, *receipts(visit), adding, ways], view="rosters")
    counts = counted(len(gradebook.names), "pupil"), counted(len(rosters), "assignment")
    heading = Heading("All rosters", dotted(*counts))
    grids: list[Block] = [*class_grids(gradebook)]
    if wants_paper(visit):
        return on_paper(visit, heading, grids)
    tiles = [
        Button(
            it.assignment.title,
            roster_address(id),
            detail=dotted(
                f"{len(it.hand_ins):,} handed in", due_in_words(it.assignment.due, visit.today)
            ),
        )
        for id, it in rosters.items()
    ]
    keep = ways_to_keep(visit, "", partial(class_csv, gradebook))
    blocks = [
        heading,
        *receipts(visit),
        Fold(_ADD, [inbox(visit)]),
        Tiles(tiles),
        Section("Pupils", [*grids, keep], EXPLAINED),
        Buttons([back]),
    ]
    return Screen(blocks, view="rosters")
