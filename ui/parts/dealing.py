"""A deal while it is being tapped in. The learner sits South. All of it is in the address."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from euchre_tutor.engine.actions import ACTIONS, CARDS_UNDER, KEEP, REDEAL, Action
from euchre_tutor.engine.cards import BENNY, Card, pack
from euchre_tutor.engine.errors import IllegalError
from euchre_tutor.engine.hand import Hand, begin
from euchre_tutor.engine.rules import MAX_TOTAL, Rules
from euchre_tutor.engine.scoring import MAKERS_POINTS
from euchre_tutor.engine.seats import NIL, SEATS, Seat, Side, Tally
from euchre_tutor.engine.tricks import TRICKS
from euchre_tutor.ui.parts.options import rules_in_address, rules_param
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.visit import Visit

YOU = Seat.S
UPCARD, KITTY = "upcard", "kitty"
PILES = {
    YOU.value: "Yours",
    UPCARD: "Upcard",
    **{seat.value: seat.word for seat in YOU.clockwise()[1:]},
    KITTY: "Kitty",
}
"""Where a tapped card can go, in the order in which they fill."""


def size_of(pile: str) -> int:
    return {UPCARD: 1, KITTY: CARDS_UNDER}.get(pile, TRICKS)


def _highest_score(rules: Rules) -> int:
    return MAX_TOTAL if rules.deals else rules.target - 1


@dataclass
class Dealing:
    rules: Rules
    dealer: Seat = YOU.right
    score: Tally = NIL
    filling: str = YOU.value
    piles: dict[str, list[Card]] = field(default_factory=lambda: {pile: [] for pile in PILES})
    moves: tuple[Action, ...] = ()
    """Those entered already, when a deal is being corrected."""

    @classmethod
    def of(cls, hand: Hand) -> Dealing:
        """A `keep` is left out where a bid implies it, since the next deal may not allow one."""
        worked_out = begin(hand.rules, hand.dealer, hand.upcard, hand.dealt).kitty
        known = {seat.value: cards for seat, cards in hand.dealt.items()}
        known |= {UPCARD: (hand.upcard,), KITTY: () if worked_out else hand.kitty}
        piles = {pile: list(known.get(pile, ())) for pile in PILES}
        moves = tuple(it for it in hand.actions if it != KEEP or REDEAL in hand.actions)
        return cls(hand.rules, hand.dealer, hand.score, piles=piles, moves=moves)

    @classmethod
    def in_address(cls, visit: Visit) -> Dealing:
        """Whatever makes no sense there is passed over."""
        dealing = cls(rules_in_address(visit) or visit.settings.rules)
        unplaced = set(pack(dealing.rules.benny))
        for pile, cards in dealing.piles.items():
            for word in visit.param(pile).split("."):
                if word in unplaced and len(cards) < size_of(pile):
                    unplaced.remove(Card(word))
                    cards.append(Card(word))
        if visit.param("dealer") in SEATS:
            dealing.dealer = Seat(visit.param("dealer"))
        if visit.param("filling") in PILES:
            dealing.filling = visit.param("filling")
        dealing.score = Tally(
            *(visit.number(side, 0, _highest_score(dealing.rules)) for side in Side)
        )
        dealing.moves = tuple(Action(it) for it in visit.param("moves").split(".") if it in ACTIONS)
        dealing.use_rules(dealing.rules)
        return dealing

    @property
    def offered(self) -> dict[str, str]:
        """The kitty is here only to be corrected. The board asks for it when a seat takes it."""
        has_kitty = self.piles[KITTY] or self.filling == KITTY
        return {pile: name for pile, name in PILES.items() if pile != KITTY or has_kitty}

    @property
    def scores(self) -> range:
        """What a side can have before a hand."""
        if not self.rules.deals:
            return range(self.rules.target)
        return range(max(max(MAKERS_POINTS.values()) * self.rules.deals, *self.score) + 1)

    def at(self, place: Address) -> Address:
        """The address of a screen that shows this deal being tapped in."""
        return place.changed(
            **{pile: ".".join(cards) or None for pile, cards in self.piles.items()},
            **{side.value: self.score.of(side) or None for side in Side},
            dealer=self.dealer,
            filling=self.filling,
            rules=rules_param(self.rules),
            moves=".".join(self.moves) or None,
        )

    def tap(self, card: Card) -> None:
        """Take a card back if it is placed already, or else put it on the pile being filled."""
        for pile, cards in self.piles.items():
            if card in cards:
                cards.remove(card)
                self.filling = pile
                return
        cards = self.piles[self.filling]
        cards[size_of(self.filling) - 1 :] = [card]
        if self._is_full(self.filling):
            self.filling = next(iter(self._unfinished()), self.filling)

    @property
    def is_whole(self) -> bool:
        return all(self._is_full(pile) for pile in PILES if pile != KITTY)

    def deal_the_rest(self, chance: Random) -> None:
        """A kitty that was not begun is left out, as it follows from the hands."""
        placed = {card for cards in self.piles.values() for card in cards}
        stock = [card for card in pack(self.rules.benny) if card not in placed]
        chance.shuffle(stock)
        for pile, cards in self.piles.items():
            if cards or pile != KITTY:
                cards += [stock.pop() for _ in range(size_of(pile) - len(cards))]

    def use_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.score = Tally(*(min(points, _highest_score(rules)) for points in self.score))
        if not rules.benny and any(BENNY in cards for cards in self.piles.values()):
            self.tap(BENNY)
        if not rules.going_under:
            self.piles[KITTY] = []
            self.filling = YOU.value if self.filling == KITTY else self.filling

    def fill(self, pile: str) -> None:
        self.filling = pile

    def set_dealer(self, seat: str) -> None:
        self.dealer = Seat(seat)

    def set_score(self, side: Side, points: str) -> None:
        self.score = self.score._replace(**{side.value: int(points)})

    def wanted(self, piles: Mapping[str, str] = PILES) -> str:
        """What is still to be tapped; empty once there is a hand."""
        unfinished = self._unfinished()
        if not unfinished:
            return ""
        pile = self.filling if self.filling in unfinished else unfinished[0]
        if pile == UPCARD:
            return "Tap the upcard"
        name = piles[pile]
        whose = f"the {name.lower()}'s" if pile in (YOU, KITTY) else f"{name}'s"
        whose = "your" if name == PILES[YOU] else whose
        if not self.piles[pile]:
            return f"Tap {whose} five cards"
        return f"Tap {size_of(pile) - len(self.piles[pile])} more of {whose} cards"

    def hand(self) -> Hand:
        """With as many of the moves as still fit."""
        dealt = {seat: self.piles[seat] for seat in Seat if self.piles[seat]}
        upcard, kitty = self.piles[UPCARD][0], self.piles[KITTY]
        hand = begin(self.rules, self.dealer, upcard, dealt, self.score, kitty)
        with suppress(IllegalError):
            for move in self.moves:
                hand = hand.apply_recorded(move)
        return hand

    def _is_full(self, pile: str) -> bool:
        return len(self.piles[pile]) == size_of(pile)

    def _unfinished(self) -> list[str]:
        """Another seat's hand or the kitty may be left out, but not left half done."""
        begun = (pile for pile, cards in self.piles.items() if cards or pile in (YOU, UPCARD))
        return [pile for pile in begun if not self._is_full(pile)]
