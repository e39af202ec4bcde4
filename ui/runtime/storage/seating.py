"""Which bots sat with the learner, move by move, in a saved game or a past one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from euchre_tutor.engine.bots.levels import BOTS
from euchre_tutor.engine.bots.replies import LevelChange
from euchre_tutor.engine.bots.styles import PEOPLE, Players
from euchre_tutor.engine.course.progress.progress import PastGame
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.runtime.storage.browser import Browser
from euchre_tutor.ui.runtime.storage.games import played_in

_BOT = f"({'|'.join(BOTS)})"
_CHANGE = re.compile(rf"\b([0-9]{{1,4}})\.([0-9]{{1,4}})\.{_BOT}\.{_BOT}\b")


class BotSeating(NamedTuple):
    you: Seat = Seat.S
    changes: tuple[LevelChange, ...] = ()
    """Empty if it is not known who played."""

    @classmethod
    def of_game(cls, game: PastGame) -> BotSeating:
        if game.level in BOTS and not game.bots:
            return cls(game.seat, (LevelChange(0, 0, game.level, game.level),))
        rows = _CHANGE.findall(game.bots)
        return cls(game.seat, tuple(LevelChange(int(h), int(at), *bots) for h, at, *bots in rows))

    @classmethod
    def of_hand(cls, browser: Browser, hand: Hand) -> BotSeating:
        """For a hand by itself, which counts as the first."""
        for saved in played_in(browser, hand):
            number = saved.game.hands.index(hand)
            changes = (change._replace(hand=change.hand - number) for change in saved.levels)
            return cls(saved.seat, tuple(changes))
        return cls()

    def players(self, hand: int, at: int) -> Players:
        """Those who answered this action of this hand, whom a hint for it counted on."""
        made = [change for change in self.changes if change[:2] <= (hand, at + 1)]
        return (made or self.changes[:1])[-1].levels.around(self.you) if self.changes else PEOPLE


def bots_record(changes: Sequence[LevelChange]) -> str:
    """For `PastGame.bots`."""
    if len({level for change in changes for level in change.levels}) < 2:
        return ""
    return " ".join(".".join(map(str, change)) for change in changes)
