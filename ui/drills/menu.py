"""The drills to choose from."""

from euchre_tutor.engine.course.progress.strength import strengths
from euchre_tutor.ui.drills.round import PLACEMENT, REVIEWS
from euchre_tutor.ui.parts import daily
from euchre_tutor.ui.parts.blocks import Block, Button, Tiles
from euchre_tutor.ui.parts.journey_blocks import Caption
from euchre_tutor.ui.parts.options import rules_name
from euchre_tutor.ui.parts.progress import reviews_today
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

MENU = "all"


def other_drills() -> Button:
    return Button("Other drills", address("drills", kind=MENU))


def menu(visit: Visit) -> list[Block]:
    count = reviews_today(visit)
    rounds = [
        *daily.practice_tiles(visit),
        Button("Mixed round", address("drills"), detail="Ten questions, most on your weak spots."),
        Button(
            "Reviews",
            address("drills", kind=REVIEWS),
            detail="What you missed, in other suits." if count else "Nothing more for now.",
            badge=str(count) if count else "",
        ),
        Button(
            "Placement quiz",
            address("drills", kind=PLACEMENT),
            detail="Already play? Find out which lessons to skip.",
        ),
        Button(
            "Bidding charts",
            address("charts"),
            detail="Pass, call or go alone, from every seat.",
        ),
    ]
    skills = [
        Button(
            one.skill.about.title,
            address("drills", kind=one.skill),
            detail=f"{one.skill.about.summary} Level: {one.level.name.lower()}.",
        )
        for one in strengths(visit.progress)
    ]
    under = f"Under {rules_name(visit, visit.settings.rules)}. "
    under += "Questions get harder as you get them right."
    return [Tiles(rounds), Caption("", "One skill", under), Tiles(skills)]
