"""The learner against three bots: a whole game, or one practice hand."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random

from euchre_tutor.engine.actions import KEEP, Action
from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import from_link
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage import games
from euchre_tutor.ui.runtime.storage.games import GAME, PRACTICE, LevelChange, SavedGame
from euchre_tutor.ui.runtime.visit import Visit


@dataclass(frozen=True)
class BotGame:
    visit: Visit
    saved: SavedGame
    is_stored: bool
    """A deal is stored with the learner's first press. Until then it follows from a seed."""
    name: str = ""
    """Of a practice hand, in storage."""

    @property
    def hand(self) -> Hand:
        return self.saved.game.hand

    @property
    def you(self) -> Seat:
        return self.saved.seat

    @property
    def is_practice(self) -> bool:
        return bool(self.saved.link)

    @property
    def position(self) -> str:
        """Names this moment of this game, and gives no card away."""
        return digest(self.saved.id, len(self.saved.game.hands), *self.hand.actions)

    @cached_property
    def first_move(self) -> int:
        """The index of the first action made at this table.

        Dealing the rest of a practice hand can make a farmer, whose `keep` its link does not have.
        """
        given = from_link(self.saved.link).actions if self.saved.link else ()
        return len(given) + (bool(given) and given[0] != KEEP and KEEP in self.hand.actions)

    @property
    def under_way(self) -> bool:
        """Would a new game throw away something that the learner has done?"""
        begun = len(self.saved.game.hands) > 1 or self.has_moved
        return begun and self.saved.game.winner is None

    def moves(self) -> Iterator[tuple[int, Hand]]:
        """Each action made at this table in this hand: its index, and the hand before it."""
        return islice(enumerate(self.hand.history()), self.first_move, len(self.hand.actions))

    @cached_property
    def has_moved(self) -> bool:
        """Has the learner made a move in this hand?"""
        return any(before.to_act is self.you for _, before in self.moves())

    def level_at(self, at: int) -> str:
        """That of the bots when they made this action of the hand on the table."""
        here, levels = (len(self.saved.game.hands) - 1, at), self.saved.levels
        earlier = [change for change in levels if change[:2] <= here] or levels[:1]
        return earlier[-1].level if earlier else self.visit.settings.level

    def move(self, action: Action) -> None:
        self._at(self.saved.game.with_hand(self.hand.apply(action))).save()

    def undo(self) -> None:
        *_, last_turn = (before for _, before in self.moves() if before.to_act is self.you)
        self._at(self.saved.game.with_hand(last_turn)).save()

    def next_hand(self) -> None:
        game = self.saved.game
        self._at(game.deal_next(Random(f"{self.saved.id} deal {len(game.hands)}"))).save()

    def played_on(self) -> BotGame:
        """With the bots' moves made, up to the learner's turn."""
        return self if self.hand.to_act in (self.you, None) else self._at(self.saved.game)

    def _at(self, game: Game) -> BotGame:
        level, here = self.visit.settings.level, (len(game.hands) - 1, len(game.hand.actions))
        levels = tuple(change for change in self.saved.levels if change[:2] < here)
        if game.hand.to_act not in (self.you, None):
            turn = (game.hand, self.you, level)
            slow = level == "expert"
            game = game.with_hand(
                self.visit.work.now(bots_play, *turn) if slow else bots_play(*turn)
            )
            if not levels or levels[-1].level != level:
                levels += (LevelChange(*here, level),)
        return replace(self, saved=replace(self.saved, game=game, levels=levels))

    def save(self) -> None:
        visit, saved = self.visit, self.saved
        if self.is_practice:
            visit.browser.save(PRACTICE, saved, self.name)
            return
        if saved.game.winner and saved.id not in visit.progress.games:
            levels = dict.fromkeys(change.level for change in saved.levels)
            against = " and ".join(levels) or visit.settings.level
            ended = changes.game_finished(saved.id, saved.game, against, self.you, changes.now())
            visit.record(ended)
        visit.browser.save(GAME, saved)
        visit.amend(rules=None, new=None)  # what the address asked for has been dealt


def bots_play(hand: Hand, you: Seat, level: str) -> Hand:
    """The hand at the learner's next turn. In an undo or a replay, a move gets the same replies."""
    deal = [sorted(cards) for cards in hand.dealt.values()]
    while hand.to_act not in (you, None):
        rng = Random(f"{deal} {len(hand.actions)}")
        hand = hand.apply(choose(level, view_to_act(hand), rng))
    return hand


def stored_game(visit: Visit) -> BotGame | None:
    saved = visit.browser.open(GAME)
    return BotGame(visit, saved, is_stored=True).played_on() if saved and not saved.link else None


def offered_game(visit: Visit, rules: Rules) -> BotGame:
    """The next game, which is the same in every tab and after any reload."""
    last = visit.browser.open(GAME)
    return _dealt(visit, rules, visit.seed("game", last and last.id, len(visit.progress.games)))


def new_game(visit: Visit, rules: Rules) -> BotGame:
    return _dealt(visit, rules, secrets.token_hex(6))


def _dealt(visit: Visit, rules: Rules, name: str) -> BotGame:
    saved = SavedGame(Game.start(rules, Random(name)), name)
    return BotGame(visit, saved, is_stored=False).played_on()


def practice_hand(visit: Visit, link: str, seat: Seat, attempt: int) -> BotGame:
    """A hand played on from a link, with any unknown cards dealt at random."""
    name = games.practice_name(link, seat, attempt)
    if saved := games.saved_practice(visit.browser, link, seat, attempt):
        return BotGame(visit, saved, True, name).played_on()
    seed = visit.seed("practice", name)
    hand = deal_the_rest(from_link(link), Random(seed))
    return BotGame(visit, SavedGame(Game((hand,)), seed, seat, link), False, name).played_on()
