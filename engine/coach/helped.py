"""The moves of a game that were not the learner's alone, as text that is kept with the game."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_WORD = re.compile(r"([0-9]{1,4})\.([0-9]{1,4})(?:\.([A-Za-z0-9-]+))?(\+?)")


class Help(NamedTuple):
    """A hint, a warning, an undo or a look at the hidden cards. `hand` and `at` are indexes."""

    hand: int
    at: int
    first: str = ""
    """The move that the learner had chosen before it, if any."""
    lasts: bool = False
    """It gave away the rest of the hand too."""

    def __str__(self) -> str:
        return f"{self.hand}.{self.at}" + f".{self.first}" * bool(self.first) + "+" * self.lasts

    def covers(self, hand: int, at: int) -> bool:
        return hand == self.hand and (at >= self.at if self.lasts else at == self.at)


def read_help(text: str) -> tuple[Help, ...]:
    """From `0.0+ 3.7 4.2.AS+`. A word that cannot be read is passed over."""
    words = filter(None, map(_WORD.fullmatch, text.split()))
    return tuple(Help(int(it[1]), int(it[2]), it[3] or "", bool(it[4])) for it in words)


def with_help(text: str, new: Help) -> str:
    """A choice that is made after any help is no first choice."""
    known = read_help(text)
    if old := help_at(known, new.hand, new.at):
        new = old._replace(lasts=old.lasts or new.lasts)
    others = (each for each in known if not new.covers(each.hand, each.at))
    return " ".join(map(str, sorted([*others, new])))


def help_at(helped: Iterable[Help], hand: int, at: int) -> Help | None:
    return next((each for each in helped if each.covers(hand, at)), None)


def own_move(helped: Sequence[Help], hand: int, at: int, made: str) -> str:
    """What the learner chose unaided. Empty if the help came first."""
    found = help_at(helped, hand, at)
    return made if found is None else found.first if found.at == at else ""
