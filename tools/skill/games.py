"""Simulated games. The coach's figures are kept in a file, so each is worked out once."""

import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.bots.levels import BY_RULE_OF_THUMB, choose
from euchre_tutor.engine.bots.replies import Levels
from euchre_tutor.engine.bots.styles import PEOPLE, Players
from euchre_tutor.engine.coach.review import graded
from euchre_tutor.engine.coach.scorecards import scorecard
from euchre_tutor.engine.coach.split import PlayedHand
from euchre_tutor.engine.coach.standard import Scorecard
from euchre_tutor.engine.coach.turns import turns
from euchre_tutor.engine.coach.values import Evaluation, evaluate
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import PastGame, Progress, merged
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import View, view_to_act
from tools.skill.learners import CLUELESS, HABITS

T = TypeVar("T")
YOU = Seat.S
CLUB_TABLE = Levels("club", "club")


def career(cards: Iterable[Scorecard]) -> Progress:
    """The progress of someone whose games were graded so, oldest first."""
    pieces = []
    for at, card in enumerate(cards):
        game = PastGame(at, "club", YOU, 10, 0, "")
        pieces += [Progress(games={str(at): game}), changes.game_graded(str(at), game, card)]
    return merged(pieces)


class Simulation:
    def __init__(self, file: Path) -> None:
        self._file, self._known = file, dict[tuple[object, ...], Any]()
        with file.open("a+b") as kept:
            kept.seek(0)
            while kept.peek(1):
                self._known.update([pickle.load(kept)])

    def _once(self, key: tuple[object, ...], work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
            with self._file.open("ab") as kept:
                kept.write(pickle.dumps((key, self._known[key])))
        found: T = self._known[key]
        return found

    def figures(self, view: View, players: Players, seed: int = 0, effort: int = 1) -> Evaluation:
        key = (to_link(view), players, seed, effort)
        return self._once(key, lambda: evaluate(view, seed, effort, players=players))

    def scorecard(self, learner: str, number: int) -> Scorecard:
        return Scorecard.of_all(
            scorecard(deal, turn, self.figures(turn.view, CLUB_TABLE.around(YOU)), ())
            for deal, hand in enumerate(self.game(learner, f"game {number}"))
            for turn in turns(hand, YOU)
        )

    def review(self, learner: str, number: int) -> list[PlayedHand]:
        players = CLUB_TABLE.around(YOU)
        return [
            PlayedHand(
                hand, players, [graded(t, self.figures(t.view, players)) for t in turns(hand, YOU)]
            )
            for hand in self.game(learner, f"game {number}")
        ]

    def game(self, learner: str, seed: str, table: Levels = CLUB_TABLE) -> tuple[Hand, ...]:
        """A learner with a habit plays each hand of the expert's game, from the same score.

        The two then share every position up to the first at which the habit tells.
        """
        if learner in HABITS:
            sound = self.game("expert", seed, table)
            return tuple(self._played(hand.prefix(0), learner, table) for hand in sound)
        rng = Random(seed)
        game = Game.start(PRESETS["north-american"], rng)
        while not (game := game.with_hand(self._played(game.hand, learner, table))).over:
            game = game.deal_next(rng)
        return game.hands

    def _played(self, hand: Hand, learner: str, table: Levels) -> Hand:
        while seat := hand.to_act:
            view = view_to_act(hand)
            rng = Random(f"{hand.dealt} {len(hand.actions)}")
            if len(view.moves) == 1:
                move = view.moves[0]
            elif seat is not YOU:
                move = self._move(table.of(seat, YOU), view, rng, table.around(YOU))
            elif learner in CLUELESS:
                move = CLUELESS[learner](view, rng)
            elif learner in HABITS:
                move = HABITS[learner](view, self._move("expert", view, rng, PEOPLE))
            else:
                move = self._move(learner, view, rng, PEOPLE)  # it is not told who plays
            hand = hand.after(move)
        return hand

    def _move(self, level: str, view: View, rng: Random, players: Players) -> Action:
        if level in BY_RULE_OF_THUMB:
            return choose(level, view, rng)
        key = (level, to_link(view), players)
        return self._once(key, lambda: choose(level, view, rng, players=players))
