"""Practice: the drills and games to choose from."""

from euchre_tutor.engine.course.drills.themes import Theme, themes_under
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.rating import is_provisional, is_rated, rating_of
from euchre_tutor.engine.course.progress.strength import strengths
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.ui.drills.round import PLACEMENT, REVIEWS
from euchre_tutor.ui.parts import daily
from euchre_tutor.ui.parts.blocks import Block, Button, Fold, Text, Tiles
from euchre_tutor.ui.parts.drill_links import theme_address
from euchre_tutor.ui.parts.options import rules_name
from euchre_tutor.ui.parts.progress import reviews_today
from euchre_tutor.ui.parts.rating import RATED, STREAK
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

MENU = "all"


def other_drills() -> Button:
    return Button("Other drills", address("drills", kind=MENU))


def menu(visit: Visit) -> list[Block]:
    themes = themes_under(visit.settings.rules)
    bids = [theme for theme in themes if Skill.BID in theme.about.kinds]
    return [
        Tiles([*_rounds(visit), *_games(visit)]),
        Fold("One skill", [_skills(visit)]),
        Fold("One idea in bidding", [_themes(bids)]),
        Fold("One idea in card play", [_themes([it for it in themes if it not in bids])]),
        Text(f"Drills are under {rules_name(visit, visit.settings.rules)}.", "quiet"),
    ]


def _rounds(visit: Visit) -> list[Button]:
    progress, count = visit.progress, reviews_today(visit)
    mixed, again = "Ten questions, most on your weak spots.", "What you missed, in other suits."
    rated, streak = "Bids and plays, matched to your level.", "Harder and harder, until you miss."
    if is_rated(progress.tries):
        rating = rating_of(progress.tries, changes.now())
        rated = f"Your rating is {'about ' * is_provisional(rating)}{rating.value:.0f}."
    if progress.streak:
        streak = f"Can you beat {progress.streak} in a row?"
    reviews = Button("Reviews", address("drills", kind=REVIEWS), detail=again, badge=str(count))
    return [
        Button("Mixed round", address("drills"), detail=mixed, primary=True),
        *([reviews] if count else []),
        Button("Rated drills", address("drills", kind=RATED), detail=rated),
        Button("Streak", address("drills", kind=STREAK), detail=streak),
    ]


def _games(visit: Visit) -> list[Button]:
    quiz = "Already play? Find out which lessons to skip."
    charts = "Pass, call or go alone, from every seat."
    return [
        *daily.practice_tiles(visit),
        Button("Bidding charts", address("charts"), detail=charts),
        Button("Placement quiz", address("drills", kind=PLACEMENT), detail=quiz),
        Button("Homework", address("homework"), detail="In a class? What your teacher has set."),
    ]


def _skills(visit: Visit) -> Tiles:
    return Tiles(
        [
            Button(
                one.skill.about.title,
                address("drills", kind=one.skill),
                detail=one.skill.about.summary + f" {one.word}." * bool(one.asked),
            )
            for one in strengths(visit.progress)
        ]
    )


def _themes(themes: list[Theme]) -> Tiles:
    tiles = [Button(it.about.title, theme_address(it), detail=it.about.summary) for it in themes]
    return Tiles(tiles)
