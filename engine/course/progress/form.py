"""How well the learner is playing now, from their latest games."""

from collections.abc import Iterable

from ...coach.standard import Standard
from .progress import GradedGame, PastGame, Progress

LATEST_GAMES = 20
"""The figure and the leaks come of these, so no older game is graded unasked."""


def grades_of(progress: Progress, game_id: str) -> GradedGame | None:
    """Two tabs may have ended one game in two ways. The grades must be of the one that stands."""
    game, graded = progress.games.get(game_id), progress.graded.get(game_id)
    return graded if game and graded and graded.at == game.at else None


def ungraded(progress: Progress) -> list[tuple[str, PastGame]]:
    """Newest first."""
    latest = progress.recent_games(LATEST_GAMES)
    return [(id, game) for id, game in latest if game.link and not grades_of(progress, id)]


def latest_grades(progress: Progress, count: int = LATEST_GAMES) -> dict[str, GradedGame]:
    """By game id, newest first. A game with no real decision of the learner's own is left out."""
    found = {id: grades_of(progress, id) for id, _ in progress.recent_games(count)}
    return {id: graded for id, graded in found.items() if graded and graded.real}


def standard_in(games: Iterable[GradedGame]) -> Standard:
    return Standard.of_all(game.standard for game in games)
