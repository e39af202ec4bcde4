"""/teach: the front page, and the screen that an address names."""

from euchre_tutor.ui.parts.blocks import Heading
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.editor.routes import editor_screen, your_lessons


def screen(visit: Visit) -> Screen:
    return editor_screen(visit) or _front(visit)


def _front(visit: Visit) -> Screen:
    heading = Heading("Teach", "For a class or a club. All that you make stays in this browser.")
    return Screen([heading, your_lessons(visit)])
