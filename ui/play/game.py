"""The learner against three bots: a whole game, or one practice hand."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from euchre_tutor.engine.actions import KEEP, Action
from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.hosts.processes import think
from euchre_tutor.ui.parts.table.table import DEAL
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage import games
from euchre_tutor.ui.runtime.storage.games import GAME, PRACTICE, SavedGame
from euchre_tutor.ui.runtime.visit import Visit

_WAY_BACK = "way back"


class Sitting:
    def __init__(self, visit: Visit, saved: SavedGame) -> None:
        self.visit = visit
        self.saved = saved
        self.since: int | None = None
        """Where the table starts to play the hand out. A resumed hand is not played again."""
        self.all_face_up = False
        self.first_move = len(from_link(saved.link).actions) if saved.link else 0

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
    def under_way(self) -> bool:
        """Would a new game throw away something that the learner has done?"""
        begun = len(self.saved.game.hands) > 1 or self.has_moved
        return begun and self.saved.game.winner is None

    @property
    def has_moved(self) -> bool:
        """Has the learner made a move in this hand?"""
        hand, you = self.hand, self.you
        if self.is_practice:
            return any(seat is you for _, seat in self.moves())
        kept = hand.farmer is you and bool(hand.actions)
        discarded = hand.dealer is you and hand.discard is not None
        return kept or discarded or any(seat is you for seat, _ in (*hand.bids, *hand.plays))

    def moves(self) -> list[tuple[int, Seat]]:
        """Each action made at this table in this hand, by its index, with who made it."""
        turns = enumerate(before.to_act for before in self.hand.history())
        made = range(self.first_move, len(self.hand.actions))
        return [(at, seat) for at, seat in turns if seat and at in made]

    def latest_bot_moves(self) -> list[int]:
        """The last move of each bot. A farmer's `keep` is a secret."""
        moves = [(at, seat) for at, seat in self.moves() if self.hand.actions[at] != KEEP]
        return sorted({seat: at for at, seat in moves if seat is not self.you}.values())

    def move(self, action: Action) -> None:
        self.since = len(self.hand.actions)
        self._play_on(self.saved.game.with_hand(self.hand.apply(action)))

    def undo(self) -> None:
        if own := [at for at, seat in self.moves() if seat is self.you]:
            self.since = None
            self._play_on(self.saved.game.with_hand(self.hand.prefix(own[-1])))

    def replay(self) -> None:
        self.since = None
        self._play_on(self.saved.game.with_hand(self.hand.prefix(self.first_move)))

    def next_hand(self) -> None:
        game = self.saved.game
        self.since = DEAL
        self._play_on(game.deal_next(Random(f"{self.saved.id} deal {len(game.hands)}")))

    def start(self, since: int | None) -> Sitting:
        self.since = since
        self._play_on(self.saved.game)
        return self

    def _play_on(self, game: Game) -> None:
        level, seed = self.visit.settings.level, f"{self.saved.id} hand {len(game.hands)}"
        turn = (game.hand, self.you, level, seed)
        game = game.with_hand(think(bots_play, *turn) if level == "expert" else bots_play(*turn))
        changed, self.saved = game != self.saved.game, replace(self.saved, game=game)
        key = PRACTICE if self.is_practice else GAME
        self.visit.browser.save(key, games.VERSION, self.saved.fields())
        if game.winner and changed and not self.is_practice:
            ended = changes.game_finished(self.saved.id, game, level, self.you, changes.now())
            self.visit.record(ended)


def bots_play(hand: Hand, you: Seat, level: str, seed: str) -> Hand:
    """The hand at the learner's next turn. After an undo, the same moves get the same replies."""
    while hand.to_act not in (you, None):
        hand = hand.apply(choose(level, view_to_act(hand), Random(f"{seed} {len(hand.actions)}")))
    return hand


def current_game(visit: Visit) -> Sitting:
    """The game on the table, the one that the browser has saved, or else a new one."""

    def resume() -> Sitting:
        saved = visit.browser.open(GAME, games.VERSION, SavedGame.read)
        if saved is None or saved.link:
            return _deal(visit, visit.settings.rules)
        return Sitting(visit, saved).start(None)

    return visit.kept(GAME, None, resume)


def new_game(visit: Visit, rules: Rules) -> Sitting:
    visit.change_settings(rules=rules)
    visit.forget(GAME)
    return visit.kept(GAME, None, lambda: _deal(visit, rules))


def _deal(visit: Visit, rules: Rules) -> Sitting:
    name = games.new_id()
    return Sitting(visit, SavedGame(Game.start(rules, Random(name)), name)).start(DEAL)


def practice_hand(visit: Visit, link: str, seat: Seat) -> Sitting:
    """A hand played on from a link, with any unknown cards dealt at random."""

    def resume() -> Sitting:
        saved = visit.browser.open(PRACTICE, games.VERSION, SavedGame.read)
        if saved and (saved.link, saved.seat) == (link, seat):
            return Sitting(visit, saved).start(None)
        name = games.new_id()
        hand = deal_the_rest(from_link(link), Random(name))
        sitting = Sitting(visit, SavedGame(Game((hand,)), name, seat, link))
        return sitting.start(len(hand.actions))

    return visit.kept(PRACTICE, (link, seat), resume)


def practise(visit: Visit, hand: Hand, seat: Seat) -> None:
    """Hand a position to the bots, with a way back to the page that it came from."""
    visit.browser.write(PRACTICE, None)
    visit.forget(PRACTICE)
    visit.forget(_WAY_BACK)
    link, here = to_link(hand), visit.address
    visit.kept(_WAY_BACK, link, lambda: here)
    visit.go(address("play", hand=link, seat=seat))


def way_back(sitting: Sitting) -> Address | None:
    return sitting.visit.kept(_WAY_BACK, sitting.saved.link, lambda: None)
