"""/more: the pages that a phone's bar has no room for."""

from euchre_tutor.ui.parts.blocks import Button, Heading, Tiles
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import MORE
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    return Screen(
        [Heading("More"), Tiles([Button(it.label, it.to, detail=it.about) for it in MORE])]
    )
