"""The hands that an address names, and the one among them that is on the table.

`hand=LINK` is one hand, `hand=LINK-LINK-…` several, and `game=ID` one of the learner's own games.
`deal` picks a hand, from 1, and `seat` says whose side of the table to take. `players` says whom
to take the seats for, `name=S=Ann` names a seat's player, and `pupil` one in the teacher's roster.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from euchre_tutor.engine.coach.turns import known_seats
from euchre_tutor.engine.course.progress.progress import PastGame
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.entry import Entry
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.records.spelling import read_seat
from euchre_tutor.engine.reveal import revealed
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.text.seats import with_cast, without_cast
from euchre_tutor.ui.parts.blocks import Block, Choice, Quote
from euchre_tutor.ui.parts.company import Tablemates
from euchre_tutor.ui.parts.pupils_hand import ReviewedPupil, pupil_in
from euchre_tutor.ui.parts.table.table import Table, tally_of
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.annotations import Annotations, saved_annotations
from euchre_tutor.ui.runtime.storage.games import was_played
from euchre_tutor.ui.runtime.storage.seating import BotSeating
from euchre_tutor.ui.runtime.visit import Visit

MOST_HANDS = 100
_LONGEST_NAME = 10
"""That fits a name plate."""


def links_to(hands: Iterable[Hand]) -> str:
    return "-".join(map(to_link, hands))


@dataclass(frozen=True)
class OpenedHands:
    visit: Visit
    records: tuple[Hand, ...]
    annotations: Annotations
    deal: int
    """The index of the hand on the table."""
    seat: Seat
    company: Tablemates
    pupil: ReviewedPupil | None

    @property
    def record(self) -> Hand:
        return self.records[self.deal]

    @cached_property
    def hand(self) -> Hand:
        """The record, with the cards that its tricks reveal."""
        return revealed(self.record)

    @property
    def several(self) -> bool:
        """Is this a game, or a file of hands, rather than a hand by itself?"""
        return len(self.records) > 1 or bool(self.visit.param("game"))

    def address(self, page: str, **params: object) -> Address:
        """Another view of the same hands. A parameter that is None is left out."""
        kept = ("game", "hand", "players", "name", "pupil", *(["show"] if page == "review" else []))
        source = {name: self.visit.param(name) or None for name in kept}
        deal = self.deal + 1 if self.several else None
        return address(page, **{**source, "seat": self.seat, "deal": deal, **params})

    @property
    def names(self) -> Mapping[Seat, str]:
        """The players' names in the file or the address, or else the compass's."""
        return {seat: _short(self._players.get(seat) or seat.word) for seat in SEATS}

    @property
    def _players(self) -> Mapping[Seat, str]:
        seat, _, name = self.visit.param("name").partition("=")
        named = {Seat(seat): name} if seat in SEATS and name.isprintable() else {}
        if self.pupil:
            named[self.pupil.seat] = self.pupil.name
        return {**self.annotations.billing(self.deal).players, **named}

    @cached_property
    def cast(self) -> bool:
        """Is this the review of a hand that the learner played against our bots, in this seat?"""
        visit = self.visit
        if visit.address.page != "review" or self._players:
            return False
        if past := visit.progress.games.get(visit.param("game")):
            return past.seat is self.seat
        return was_played(visit.browser, self.record, self.seat)

    def table(self, hand: Hand) -> Table:
        names = {} if self.cast else dict(self.names)
        if names.get(self.seat) == self.seat.word:
            names[self.seat] = "You"
        tally = tally_of(self.records[: self.deal + 1])
        return Table(hand, self.seat, names=names, cast=self.cast, linger=True, tally=tally)

    def told(self, text: str) -> str:
        """The engine's words, with the opponents called what they are at this table."""
        return with_cast(text) if self.cast else without_cast(text)

    def entry(self, deal: int, hand: Hand) -> Entry:
        """A hand with the file's words. A line that leaves the record has none on its new moves."""
        words, recorded = self.annotations, self.records[deal].actions
        comments = {
            at: text
            for (about, at), text in words.comments.items()
            if about == deal and hand.actions[: at + 1] == recorded[: at + 1]
        }
        _, title, players = words.billing(deal)
        return Entry(hand, title, players, comments)

    def comment_after(self, at: int) -> list[Block]:
        """What the file says of the last of `at` actions."""
        text = self.annotations.comments.get((self.deal, at - 1))
        if not text or at > len(self.hand.actions):
            return []
        move = move_label(self.hand.prefix(at - 1), self.hand.actions[at - 1])
        return [Quote(f"Comment in the file: {move}", text)]

    def seat_choice(self, label: str) -> Choice:
        def sit(seat: str) -> None:
            self.visit.go(self.visit.address.changed(seat=seat))

        seats = {seat.value: name for seat, name in self.names.items()}
        return Choice(label, seats, self.seat, sit)

    def deal_choice(self) -> Choice:
        def turn_to(number: str) -> None:
            self.visit.go(self.address(self.visit.address.page, deal=number))

        us = self.seat.side
        deals = {
            str(number): f"{number} ({hand.score.of(us)}–{hand.score.of(us.other)})"
            for number, hand in enumerate(self.records, 1)
        }
        return Choice("Hand", deals, str(self.deal + 1), turn_to)


def opened_in(visit: Visit) -> OpenedHands | None:
    """None if the address names no hand. Raises `UnreadableError` if its link is damaged."""
    game, links = visit.param("game"), visit.param("hand")
    if not game and not links:
        return None
    records = _own_game(visit, game) if game else _hands_in(links)
    words = saved_annotations(visit.browser, links)
    deal = visit.number("deal", 1, len(records)) - 1
    own, named = visit.progress.games.get(game), visit.param("seat")
    seat = read_seat(named) if named else own.seat if own else natural_seat(records[deal])
    seating = BotSeating.of_game(own) if own else BotSeating()
    pupil = None
    if not own and len(records) == 1:
        pupil = pupil_in(visit)
        seating = pupil.seating if pupil else BotSeating.of_hand(visit.browser, records[0])
    only_advised = seat if visit.address.page == "review" else None
    company = Tablemates.read(seating, visit.param("players"), only_advised)
    return OpenedHands(visit, records, words, deal, seat, company, pupil)


def natural_seat(hand: Hand) -> Seat:
    """The seat that a record is most likely about."""
    known = known_seats(hand)
    return next((s for s in (hand.to_act, Seat.S, *known) if s and s in known), Seat.S)


def _own_game(visit: Visit, game: str) -> tuple[Hand, ...]:
    if game not in visit.progress.games:
        raise UnreadableError(
            "This game is not among those saved in this browser. "
            "To pass a game on, use the link under Share and save."
        )
    return _hands_of(visit.progress.games[game])


@lru_cache(maxsize=100)
def _hands_of(game: PastGame) -> tuple[Hand, ...]:
    return game.opened().hands


@lru_cache(maxsize=100)
def _hands_in(links: str) -> tuple[Hand, ...]:
    tokens = links.split("-")
    if len(tokens) > MOST_HANDS:
        raise UnreadableError(f"A link can hold at most {MOST_HANDS} hands.")
    return tuple(map(from_link, tokens))


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
