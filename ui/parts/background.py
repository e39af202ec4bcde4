"""Finished games are graded while the learner does other things, newest first.

Nothing here loads NumPy until a job is done. Each job is about as short as a hint.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from euchre_tutor.engine.coach.helped import own_move, read_help
from euchre_tutor.engine.coach.standard import Scorecard
from euchre_tutor.engine.coach.turns import Turn, turns
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.form import ungraded
from euchre_tutor.engine.course.progress.progress import PastGame
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.seating import BotSeating
from euchre_tutor.ui.runtime.visit import Visit

_log = logging.getLogger(__name__)
_WITH_WORK_OF_THEIR_OWN = ("analyze", "charts", "drills", "review")


@dataclass
class Breakdown:
    """A job has failed. It is tried again on another page, or after a reload."""

    happened: bool = False


def grading_in_the_background(visit: Visit) -> Callable[[], None] | None:
    """Asks for the next game's grades, and gives the function that keeps them once they come."""
    if visit.work.pending or visit.address.page in _WITH_WORK_OF_THEIR_OWN:
        return None
    waiting = ungraded(visit.progress)
    if not waiting or visit.fleeting(Breakdown).happened:
        return None
    game_id, game = waiting[0]
    _scorecard(visit, game)
    return partial(_keep, visit, game_id, game)


def _scorecard(visit: Visit, game: PastGame) -> Scorecard | None:
    try:
        count = visit.work.meanwhile(count_decisions, game)
        cards = [visit.work.meanwhile(score_decision, game, it) for it in range(count or 0)]
    except Exception:
        _log.exception("A game could not be graded.")
        visit.fleeting(Breakdown).happened = True
        return None
    return None if count is None or None in cards else Scorecard.of_all(filter(None, cards))


def _keep(visit: Visit, game_id: str, game: PastGame) -> None:
    if (game_id, game) in ungraded(visit.progress) and (card := _scorecard(visit, game)):
        visit.record(changes.game_graded(game_id, game, card))


def count_decisions(game: PastGame) -> int:
    return len(_decisions(game))


def score_decision(game: PastGame, number: int) -> Scorecard:
    """By the figures that the game's review shows."""
    from euchre_tutor.engine.coach.scorecards import scorecard
    from euchre_tutor.engine.coach.values import evaluate

    hand, turn = _decisions(game)[number]
    evaluation = evaluate(turn.view, players=BotSeating.of_game(game).players(hand, turn.at))
    return scorecard(hand, turn, evaluation, read_help(game.helped))


@lru_cache(maxsize=32)
def _decisions(game: PastGame) -> list[tuple[int, Turn]]:
    """The learner's own, each with the index of its hand. A damaged game has none."""
    try:
        hands, helped = game.opened().hands, read_help(game.helped)
    except UnreadableError:
        return []
    return [
        (hand, turn)
        for hand, record in enumerate(hands)
        for turn in turns(record, game.seat)
        if own_move(helped, hand, turn.at, turn.action)
    ]
