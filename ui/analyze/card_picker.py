"""Cards to tap for a seat whose hand is unknown, or too small on the table to tap."""

from collections.abc import Callable
from functools import partial

from euchre_tutor.engine.actions import UNSEEN_DISCARD, Action
from euchre_tutor.engine.cards import SUITS, Card, Suit, arranged, ranking
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.blocks import Block, Button, Cards, Fold

DEEDS = {Phase.DISCARD: "discard", Phase.PLAY: "play"}


def card_picker(
    hand: Hand, you: Seat, move: Callable[[str], object], folded: bool = False
) -> list[Block]:
    """Every seat's bids, and the learner's own cards, are on the table already."""
    seat, trump = hand.to_act, hand.trump
    if seat is None or trump is None or hand.phase not in DEEDS:
        return []
    held, prefix = hand.held(seat), "discard-" if hand.phase is Phase.DISCARD else ""
    if held and seat is you:
        return []
    rows = [arranged(held, trump)] if held else _unplaced(hand, trump)
    picker = Cards(
        "",
        rows,
        lambda card: move(Action(prefix + card)),
        barred=[card for row in rows for card in row if hand.why_illegal(prefix + card)],
        trump=trump,
        action_prefix=prefix,
        short=True,
    )
    if folded:
        return [Fold("Try another card", [picker])]
    if prefix and not held:
        unseen = partial(move, UNSEEN_DISCARD)
        nobody = Button("I didn't see it", unseen, action=UNSEEN_DISCARD, primary=True)
        return [nobody, Fold("I know the card", [picker])]
    return [picker]


def _unplaced(hand: Hand, trump: Suit) -> list[tuple[Card, ...]]:
    """The cards that are neither played nor in another hand, a suit to a row."""
    placed = {play.card for play in hand.plays}
    placed.update(*(cards for seat, cards in hand.dealt.items() if seat is not hand.to_act))
    suits = (ranking(suit, trump, hand.rules.benny) for suit in SUITS)
    rows = (tuple(card for card in suit if card not in placed) for suit in suits)
    return [row for row in rows if row]
