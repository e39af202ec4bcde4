"""Cards to tap for a seat whose hand is unknown, or too small on the table to tap."""

from collections.abc import Callable
from functools import partial

from euchre_tutor.engine.actions import UNSEEN_DISCARD, UNSEEN_GIFT, Action
from euchre_tutor.engine.cards import SUITS, Card, Suit, arranged, ranking
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.blocks import Block, Button, Cards, Fold

DEEDS = {Phase.DISCARD: "discard", Phase.GIVE: "give", Phase.PLAY: "play"}
_UNSEEN = {Phase.DISCARD: UNSEEN_DISCARD, Phase.GIVE: UNSEEN_GIFT}


def card_picker(
    hand: Hand, you: Seat, move: Callable[[str], object], folded: bool = False
) -> list[Block]:
    """Every seat's bids, and the learner's own cards, are on the table already."""
    seat, trump = hand.to_act, hand.trump
    if seat is None or trump is None or hand.phase not in DEEDS:
        return []
    held, unseen = hand.held(seat), _UNSEEN.get(hand.phase)
    prefix = f"{unseen}-" if unseen else ""
    if held and seat is you:
        return []
    rows = [arranged(held, trump)] if held else _unplaced(hand, trump, prefix)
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
    if held or not unseen:
        return [picker]
    saw_it = you is hand.maker and unseen == UNSEEN_GIFT
    nobody = Button("I didn't see it", partial(move, unseen), action=unseen, primary=not saw_it)
    return [picker, nobody] if saw_it else [nobody, Fold("I know the card", [picker])]


def _unplaced(hand: Hand, trump: Suit, prefix: str) -> list[tuple[Card, ...]]:
    """The cards that are not known to be anywhere else, a suit to a row."""
    elsewhere = {play.card for play in hand.plays}
    elsewhere.update(*(cards for seat, cards in hand.dealt.items() if seat is not hand.to_act))
    elsewhere.update(hand.put_away, hand.kitty if hand.went_under is not hand.to_act else ())
    placed = {card for card in elsewhere if hand.why_illegal(prefix + card)}  # but for a gift
    suits = (ranking(suit, trump, hand.rules.benny) for suit in SUITS)
    rows = (tuple(card for card in suit if card not in placed) for suit in suits)
    return [row for row in rows if row]
