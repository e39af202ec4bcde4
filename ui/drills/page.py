"""/drills: a round of questions, and how it went."""

from euchre_tutor.engine.course.drills.rounds import MIXED
from euchre_tutor.engine.course.drills.themes import Theme, read_theme, why_not
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.ui.drills.drill_set import set_screen
from euchre_tutor.ui.drills.menu import MENU, menu
from euchre_tutor.ui.drills.playing import Playing
from euchre_tutor.ui.drills.question import question_screen
from euchre_tutor.ui.drills.result import result_screen
from euchre_tutor.ui.drills.round import KINDS, round_of
from euchre_tutor.ui.drills.streak import PlayingAStreak, streak_result
from euchre_tutor.ui.parts.blocks import Heading, Text
from euchre_tutor.ui.parts.progress import reviews_in_words
from euchre_tutor.ui.parts.rating import RATED, STREAK
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    kind = visit.param("kind").lower() or MIXED
    if kind == MENU:
        return Screen([Heading("Practice"), *menu(visit)])
    try:
        if visit.param("set"):
            return set_screen(visit)
        return _round_screen(visit, *_asked_for(visit, kind))
    except UnreadableError as error:
        fault = Text(f"{error} Pick a drill below.", "wrong")
        return Screen([Heading("Practice"), fault, *menu(visit)])


def _asked_for(visit: Visit, kind: str) -> tuple[str, Theme | None]:
    """A theme has one round, whether or not its only kind is named."""
    if kind not in KINDS:
        raise UnreadableError(f"There is no drill called {quoted(kind)}.")
    if not visit.param("theme"):
        return kind, None
    if kind not in (MIXED, RATED, *Skill):
        raise UnreadableError(f"A round of the kind {quoted(kind)} takes no theme.")
    theme, skill = read_theme(visit.param("theme")), Skill(kind) if kind in tuple(Skill) else None
    if not visit.param("result") and (fault := why_not(theme, skill, visit.settings.rules)):
        raise UnreadableError(fault)
    return skill if skill and len(theme.about.kinds) > 1 else MIXED, theme


def _round_screen(visit: Visit, kind: str, theme: Theme | None) -> Screen:
    if visit.param("result"):
        return streak_result(visit) if kind == STREAK else result_screen(visit, kind, theme)
    round = round_of(visit, kind, theme)
    if not round.items:
        return Screen([Heading("Nothing to review", reviews_in_words(visit)), *menu(visit)])
    return question_screen((PlayingAStreak if kind == STREAK else Playing)(visit, round))
