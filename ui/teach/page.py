"""/teach: the front page, and the screen that an address names."""

from euchre_tutor.ui.parts.blocks import Heading, Tiles
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.assignments.routes import assignment_screen, your_assignments
from euchre_tutor.ui.teach.editor.routes import editor_screen, your_lessons
from euchre_tutor.ui.teach.plan import PLAN_TILE, plan_screen
from euchre_tutor.ui.teach.roster.routes import roster_screen, your_roster

_NOT_HERE = "That assignment is not in this browser. If you have its file, open that."


def screen(visit: Visit) -> Screen:
    named = roster_screen(visit) or editor_screen(visit) or assignment_screen(visit)
    return named or plan_screen(visit) or _front(visit)


def _front(visit: Visit) -> Screen:
    heading = Heading("Teach", "For a class or a club. All that you make stays in this browser.")
    blocks = [
        heading,
        Tiles([PLAN_TILE]),
        your_assignments(visit),
        your_roster(visit),
        your_lessons(visit),
    ]
    return Screen(blocks, notice=_NOT_HERE if visit.param("assignment") else "")
