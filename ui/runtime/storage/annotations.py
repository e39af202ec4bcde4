"""The words that came with the file last opened. Its hands travel in the address."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.seats import SEATS, Seat

KEY = "margins"
VERSION = 1


@dataclass(frozen=True)
class Margins:
    """All of it is other people's words: show it as text, never as markup."""

    links: str = ""
    """The hands that these words belong to."""
    title: str = ""
    players: Mapping[Seat, str] = field(default_factory=dict)
    comments: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """By the index of a hand, and of an action in it."""
    notes: tuple[str, ...] = ()

    def fields(self) -> dict[str, object]:
        comments = [[*place, text] for place, text in self.comments.items()]
        return {**vars(self), "comments": comments}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Margins:
        match fields:
            case {
                "links": str(links),
                "title": str(title),
                "players": dict(players),
                "comments": list(comments),
                "notes": list(notes),
            }:
                named = {seat: str(players[seat]) for seat in SEATS if seat in players}
                placed = dict(map(_comment, comments))
                return cls(links, title, named, placed, tuple(map(str, notes)))
        raise UnreadableError("These are not the words of a file.")


def _comment(row: object) -> tuple[tuple[int, int], str]:
    match row:
        case [int(hand), int(at), str(text)]:
            return (hand, at), text
    raise UnreadableError("A comment needs a hand, an action and a text.")
