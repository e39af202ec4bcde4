"""The roster's screens by their addresses, and its section of the front page."""

from euchre_tutor.ui.parts.blocks import Section, Text
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def roster_screen(visit: Visit) -> Screen | None:
    """None unless the address has `roster`."""
    return None


def your_roster(visit: Visit) -> Section:
    return Section("The roster", [Text("Nothing has been handed in yet.")])


def handed_in(visit: Visit, assignment_id: str) -> int:
    """How many pupils have."""
    return 0
