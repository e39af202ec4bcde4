"""What a review leaves in the learner's progress: mistakes to drill, and a game's accuracy."""

from collections.abc import Iterable
from functools import partial

from euchre_tutor.engine.coach.review import Decision
from euchre_tutor.engine.coach.summary import Summary
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.game import Game
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text
from euchre_tutor.ui.parts.opened_hands import Study
from euchre_tutor.ui.runtime.storage import games
from euchre_tutor.ui.runtime.storage.games import GAME, SavedGame


def game_on_the_table(study: Study) -> SavedGame | None:
    """The game at /play, if the learner played this hand in it."""
    visit = study.visit
    read = partial(visit.browser.open, GAME, games.VERSION, SavedGame.read)
    saved = visit.kept("game on the table", visit.browser.entries.get(GAME), read)
    return saved if saved and _played_in(saved.game, study) and saved.seat is study.seat else None


def _played_in(game: Game, study: Study) -> bool:
    return not study.several and study.record in game.hands


def is_own_game(study: Study) -> bool:
    past = study.visit.progress.games.get(study.visit.param("game"))
    return past is not None and past.seat is study.seat


def drill_mistakes(study: Study, decisions: Iterable[Decision]) -> list[Block]:
    """The learner's own mistakes come back as drills unasked; anyone else's, on request."""
    visit = study.visit
    positions = [decision.view for decision in decisions if decision.grade.serious]
    if not positions:
        return []
    change = changes.mistakes_found(visit.progress, positions, changes.now())
    these = "this mistake" if len(positions) == 1 else "these mistakes"
    if change.reviews and not (is_own_game(study) or game_on_the_table(study)):
        return [Buttons([Button(f"Add {these} to my drills", partial(visit.record, change))])]
    if change.reviews:
        visit.record(change)
    return [Text(f"You will meet {these} again in your drills.", "quiet")]


def record_accuracy(study: Study, summary: Summary) -> None:
    visit, game = study.visit, study.visit.param("game")
    overall = summary.overall.percent
    if is_own_game(study) and overall is not None and game not in visit.progress.accuracy:
        parts = (summary.bidding.percent, summary.play.percent)
        visit.record(changes.game_reviewed(game, overall, *parts, changes.now()))
