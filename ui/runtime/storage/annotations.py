"""The words that came with an opened file. Its hands travel in the address."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.browser import Browser, Format

MAX_CHARACTERS = 200_000
"""Of one file's words, as they are stored."""


class Billing(NamedTuple):
    """What a game is called, and who played it."""

    first_hand: int
    title: str
    players: Mapping[Seat, str]


@dataclass(frozen=True)
class Annotations:
    """All of it is other people's words: show it as text, never as markup."""

    links: str = ""
    """The hands that these words belong to."""
    title: str = ""
    players: Mapping[Seat, str] = field(default_factory=dict)
    comments: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """By the index of a hand, and of an action in it."""
    notes: tuple[str, ...] = ()
    readings: tuple[tuple[int, str], ...] = ()
    """How a typed hand was understood, after the index of the hand. Version 1 has none."""
    later_games: tuple[Billing, ...] = ()
    """In a match, the title and the seats can change. Version 1 has none."""

    def billing(self, hand: int) -> Billing:
        first = Billing(0, self.title, self.players)
        return [game for game in (first, *self.later_games) if game.first_hand <= hand][-1]

    def fields(self) -> dict[str, object]:
        comments = [[*place, text] for place, text in self.comments.items()]
        return {**vars(self), "comments": comments}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Annotations:
        match {"readings": [], "later_games": []} | fields:
            case {
                "links": str(links),
                "title": str(title),
                "players": dict(players),
                "comments": list(comments),
                "notes": list(notes),
                "readings": list(readings),
                "later_games": list(games),
            }:
                placed = dict(map(_comment, comments))
                said = tuple(map(str, notes)), tuple(map(_reading, readings))
                return cls(
                    links, title, _named(players), placed, *said, tuple(map(_billing, games))
                )
        raise UnreadableError("These are not the words of a file.")


ANNOTATIONS = Format("margins", 2, Annotations.read, Annotations.fields, most=5)
"""Named after the hands. Version 1 kept one, with no name."""


def saved_annotations(browser: Browser, links: str) -> Annotations:
    saved = browser.open(ANNOTATIONS, digest(links)) or browser.open(ANNOTATIONS)
    return saved if saved and saved.links == links else Annotations(links)


def save_annotations(browser: Browser, annotations: Annotations) -> None:
    if annotations != saved_annotations(browser, annotations.links):
        browser.save(ANNOTATIONS, annotations, digest(annotations.links))


def _named(players: Mapping[str, object]) -> dict[Seat, str]:
    return {seat: str(players[seat]) for seat in SEATS if seat in players}


def _billing(row: object) -> Billing:
    match row:
        case [int(first_hand), str(title), dict(players)]:
            return Billing(first_hand, title, _named(players))
    raise UnreadableError("A game needs its first hand, a title and players.")


def _reading(row: object) -> tuple[int, str]:
    match row:
        case [int(hand), str(text)]:
            return hand, text
    raise UnreadableError("A reading needs a hand and a text.")


def _comment(row: object) -> tuple[tuple[int, int], str]:
    match row:
        case [int(hand), int(at), str(text)]:
            return (hand, at), text
    raise UnreadableError("A comment needs a hand, an action and a text.")
