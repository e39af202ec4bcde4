"""The cards that a step lays out on the felt, or points at."""

from collections.abc import Sequence

from ....cards import Card
from ..plain import Plain
from ..staging import ROW_LENGTH
from .checking import Checked
from .keys import without


def _toggled(cards: Sequence[Card], card: Card) -> list[Card]:
    return [it for it in cards if it != card] if card in cards else [*cards, card]


def with_card_laid(step: Plain, checked: Checked, card: Card) -> Plain:
    """Or taken up again, if it lay there. The other cards keep their rows."""
    if "cards" in step:
        return {**step, "cards": " ".join(_toggled(checked.scene.felt, card))}
    rows = [[it for it in row if it != card] for row in checked.spread]
    if card not in checked.scene.felt:
        rows += [] if rows and len(rows[-1]) < ROW_LENGTH else [[]]
        rows[-1].append(card)
    return {**step, "spread": [" ".join(row) for row in rows if row]}


def with_card_marked(step: Plain, marked: Sequence[Card], card: Card) -> Plain:
    cards = " ".join(_toggled(marked, card))
    return {**step, "highlight": cards} if cards else without(step, "highlight")
