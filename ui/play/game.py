"""The learner against three bots: a whole game, or one practice hand."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random

from euchre_tutor.engine.actions import KEEP, Action
from euchre_tutor.engine.bots.levels import BY_RULE_OF_THUMB
from euchre_tutor.engine.bots.replies import LevelChange, Levels, bots_play
from euchre_tutor.engine.coach.helped import Help, with_help
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import from_link
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.options import shows_all_hands
from euchre_tutor.ui.play import guided
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage import games
from euchre_tutor.ui.runtime.storage.games import GAME, PRACTICE, SavedGame
from euchre_tutor.ui.runtime.storage.seating import bots_record
from euchre_tutor.ui.runtime.visit import Visit


@dataclass
class Watching:
    """The game whose moves are being played out. One that is come back to is not played again."""

    game: str = ""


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
    def is_explained(self) -> bool:
        """Is this the first hand of a guided game?"""
        return self.saved.guided and len(self.saved.game.hands) == 1

    @property
    def is_over(self) -> bool:
        """Has a whole game come to its end? A practice hand ends none."""
        return self.saved.game.over and not self.is_practice

    @property
    def position(self) -> str:
        """Names this moment of this game, and gives no card away."""
        return digest(self.saved.id, len(self.saved.game.hands), *self.hand.actions)

    @cached_property
    def first_move(self) -> int:
        """The index of the first action made at this table.

        Dealing the rest of a practice hand can give a seat the right to a redeal. If the bidding
        had begun, that seat has a `keep` which the link does not have.
        """
        given = from_link(self.saved.link).actions if self.saved.link else ()
        bids = len(given) - given.count(KEEP)
        return bids + (self.hand.actions if bids else given).count(KEEP)

    @property
    def under_way(self) -> bool:
        """Would a new game throw away something that the learner has done?"""
        begun = len(self.saved.game.hands) > 1 or self.has_moved
        return begun and not self.saved.game.over

    def moves(self) -> Iterator[tuple[int, Hand]]:
        """Each action made at this table in this hand: its index, and the hand before it."""
        return islice(enumerate(self.hand.history()), self.first_move, len(self.hand.actions))

    @cached_property
    def has_moved(self) -> bool:
        """Has the learner made a move in this hand?"""
        return any(before.to_act is self.you for _, before in self.moves())

    @property
    def levels(self) -> Levels:
        """Those at which the bots will make their next moves."""
        settings = self.visit.settings
        chosen = Levels(settings.level, settings.partner_level or settings.level)
        return guided.LEVELS if self.saved.guided else chosen

    def level_at(self, at: int, seat: Seat) -> str:
        """That of a bot when it made this action of the hand on the table."""
        here, made = (len(self.saved.game.hands) - 1, at), self.saved.levels
        earlier = [change for change in made if change[:2] <= here] or made[:1]
        return (earlier[-1].levels if earlier else self.levels).of(seat, self.you)

    @property
    def _is_told(self) -> bool:
        return self.is_explained or shows_all_hands(self.visit)

    def move(self, action: Action) -> None:
        game = self._helped(len(self.hand.actions), lasts=True) if self._is_told else self
        game._at(self.saved.game.with_hand(self.hand.apply(action))).save()

    def undo(self) -> None:
        *_, (at, last_turn) = (move for move in self.moves() if move[1].to_act is self.you)
        game = self._helped(at, self.hand.actions[at], lasts=True)
        game._at(self.saved.game.with_hand(last_turn)).save()

    def note_help(self, first: str = "", *, lasts: bool = False) -> None:
        """The move to come will not be the learner's alone. They may have chosen one `first`."""
        if not self.is_practice and not self.hand.over:
            self._helped(len(self.hand.actions), first, lasts=lasts).save()

    def _helped(self, at: int, first: str = "", *, lasts: bool) -> BotGame:
        own = "" if self._is_told else first
        given = Help(len(self.saved.game.hands) - 1, at, own, lasts or self._is_told)
        return replace(self, saved=replace(self.saved, helped=with_help(self.saved.helped, given)))

    def next_hand(self) -> None:
        game = self.saved.game
        self._at(game.deal_next(Random(f"{self.saved.id} deal {len(game.hands)}"))).save()

    def played_on(self) -> BotGame:
        """With the bots' moves made, up to the learner's turn."""
        return self if self.hand.to_act in (self.you, None) else self._at(self.saved.game)

    def _at(self, game: Game) -> BotGame:
        levels, here = self.levels, (len(game.hands) - 1, len(game.hand.actions))
        made = tuple(change for change in self.saved.levels if change[:2] < here)
        if game.hand.to_act not in (self.you, None):
            turn = (game.hand, self.you, levels)
            slow = not BY_RULE_OF_THUMB.issuperset(levels)
            game = game.with_hand(
                self.visit.work.now(bots_play, *turn) if slow else bots_play(*turn)
            )
            if not made or made[-1].levels != levels:
                made += (LevelChange(*here, *levels),)
        return replace(self, saved=replace(self.saved, game=game, levels=made))

    def save(self) -> None:
        visit, saved = self.visit, self.saved
        if self.is_practice:
            visit.browser.save(PRACTICE, saved, self.name)
            return
        if saved.game.over and saved.id not in visit.progress.games:
            levels = dict.fromkeys(change.opponents for change in saved.levels)
            against = " and ".join(levels) or self.levels.opponents
            facts = (against, self.you, changes.now(), bots_record(saved.levels), saved.helped)
            visit.record(changes.game_finished(saved.id, saved.game, *facts))
        visit.browser.save(GAME, saved)
        visit.amend(rules=None, new=None, guided=None)  # what the address asked for has been dealt


def stored_game(visit: Visit) -> BotGame | None:
    saved = visit.browser.open(GAME)
    return BotGame(visit, saved, is_stored=True).played_on() if saved and not saved.link else None


def offered_game(visit: Visit, rules: Rules, is_guided: bool) -> BotGame:
    """The next game, which is the same in every tab and after any reload."""
    last = visit.browser.open(GAME)
    kind = "guided game" if is_guided else "game"
    name = visit.seed(kind, last and last.id, len(visit.progress.games))
    return _dealt(visit, rules, name, is_guided)


def start_game(visit: Visit, rules: Rules, is_guided: bool = False) -> None:
    game = _dealt(visit, rules, secrets.token_hex(6), is_guided)
    game.save()
    visit.fleeting(Watching).game = game.saved.id


def _dealt(visit: Visit, rules: Rules, name: str, is_guided: bool) -> BotGame:
    game = guided.first_deal(rules, name, Seat.S) if is_guided else Game.start(rules, Random(name))
    return BotGame(visit, SavedGame(game, name, guided=is_guided), is_stored=False).played_on()


def practice_hand(visit: Visit, link: str, seat: Seat, attempt: int) -> BotGame:
    """A hand played on from a link, with any unknown cards dealt at random."""
    name = games.practice_name(link, seat, attempt)
    if saved := games.saved_practice(visit.browser, link, seat, attempt):
        return BotGame(visit, saved, True, name).played_on()
    seed = visit.seed("practice", name)
    hand = deal_the_rest(from_link(link), Random(seed))
    return BotGame(visit, SavedGame(Game((hand,)), seed, seat, link), False, name).played_on()
