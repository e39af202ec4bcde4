"""The controls with which a deal is tapped in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from euchre_tutor.engine.cards import BENNY, RANKS, Card, Suit
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Block, Cards, Choice, Fold, Row, Text
from euchre_tutor.ui.parts.dealing import PILES, YOU, Dealing
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.visit import Visit

T = TypeVar("T")


def pack_in_rows(rules: Rules) -> list[list[Card]]:
    suits = (Suit.S, Suit.H, Suit.C, Suit.D)
    rows = [[Card(rank + suit) for rank in reversed(RANKS)] for suit in suits]
    return [*rows, [BENNY]] if rules.benny else rows


@dataclass(frozen=True)
class DealingControls:
    visit: Visit
    dealing: Dealing
    place: Address
    """Of the screen, with no card tapped yet."""
    names: Mapping[str, str] = field(default_factory=PILES.copy)
    """Of the piles."""

    def editing(self, change: Callable[[T], object]) -> Callable[[T], None]:
        def control(value: T) -> None:
            change(value)
            self.visit.go(self.dealing.at(self.place), in_place=True)

        return control

    def cards(self) -> list[Block]:
        dealing = self.dealing
        placed = [
            f"**{self.names[pile]}:** {' '.join(card.label for card in cards) or '…'}"
            for pile, cards in dealing.piles.items()
            if cards or pile in (YOU, dealing.filling)
        ]
        offered = {pile: self.names[pile] for pile in dealing.offered}
        return [
            Choice("Cards", offered, dealing.filling, self.editing(dealing.fill)),
            Cards(
                "Tap again to take back. Other hands are optional.",
                pack_in_rows(dealing.rules),
                self.editing(dealing.tap),
                chosen=[card for cards in dealing.piles.values() for card in cards],
                short=True,
            ),
            Text(" · ".join(placed)),
        ]

    def table(self, who_sits_where: str) -> list[Block]:
        """The dealer, the score and the rules."""
        dealing = self.dealing
        dealers = {seat.value: self.names[seat] for seat in YOU.clockwise()}
        dealers |= {YOU.value: "You"} if self.names[YOU] == PILES[YOU] else {}
        points = {str(number): str(number) for number in dealing.scores}
        use_rules = self.editing(dealing.use_rules)
        scores = [
            Choice(
                label,
                points,
                str(dealing.score.of(side)),
                self.editing(partial(dealing.set_score, side)),
            )
            for label, side in (("Our score", YOU.side), ("Their score", YOU.side.other))
        ]
        return [
            Choice("Dealer", dealers, dealing.dealer, self.editing(dealing.set_dealer)),
            Text(who_sits_where, "quiet"),
            Row(scores),
            options.preset_choice(self.visit, dealing.rules, use_rules),
            Fold("Change a rule", options.rule_options(dealing.rules, use_rules)),
        ]
