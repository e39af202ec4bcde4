"""Moves and positions in words: on buttons and name plates, and for a screen reader."""

from euchre_tutor.engine.actions import Action, Kind
from euchre_tutor.engine.cards import Card, Suit, role
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.table.table import Table

_PLAIN = {
    Kind.PASS: "Pass",
    Kind.ALONE: "Go alone",
    Kind.TOGETHER: "Play together",
    Kind.REDEAL: "Redeal",
    Kind.KEEP: "Keep my cards",
}


def card_name(card: Card, trump: Suit | None) -> str:
    """`jack of hearts, left bower`."""
    return ", ".join(filter(None, (card.name, role(card, trump))))


def move_label(hand: Hand, action: Action) -> str:
    """A move of the seat to act, as on its button."""
    if action.card:
        return action.card.label
    if action.suit:
        return f"{action.suit.symbol} {action.suit.word.title()}{' alone' * action.alone}"
    if action.kind is Kind.ORDER:
        verb = "Pick it up" if hand.to_act is hand.dealer else "Order it up"
        return verb + " alone" * action.alone
    return _PLAIN.get(action.kind, "Discard")


def bids_on_plate(hand: Hand, seat: Seat) -> list[str]:
    """A plate has little room: a call replaces a pass, and `together` goes when play begins."""
    dropped = {Kind.PASS} if seat is hand.maker else set()
    dropped |= set() if hand.phase is Phase.ALONE else {Kind.TOGETHER}
    words = [
        _bid_word(hand, seat, action)
        for bidder, action in hand.bids
        if bidder is seat and action.kind not in dropped
    ]
    return ["Pass, pass", *words[2:]] if words[:2] == ["Pass", "Pass"] else words


def _bid_word(hand: Hand, seat: Seat, action: Action) -> str:
    if action.kind in (Kind.ORDER, Kind.CALL) and hand.trump:
        order = "Pick up" if seat is hand.dealer else "Order"
        verb = "Call" if action.suit else order
        return f"{verb} {hand.trump.symbol}{' alone' * action.alone}"
    return action.kind.title()


def deal_said(table: Table, hand: Hand) -> str:
    return f"{table.name(hand.dealer)} dealt, and turned up the {hand.upcard.name}."


def move_said(table: Table, before: Hand, after: Hand) -> str:
    """The last action, and whatever it brought to an end."""
    action, seat = after.actions[-1], before.to_act
    if action.kind is Kind.REDEAL:
        return "A farmer's hand: the cards will be dealt again."
    if seat is None or action.kind is Kind.KEEP:
        return ""
    said = f"{table.name(seat)} {_deed(after, seat, action)}."
    if table.conceal:
        return said
    if len(after.tricks) > len(before.tricks):
        said += f" {table.name(after.winners[-1])} won the trick."
    return f"{said} {_score(table, after)}" if after.over and table.shows_result else said


def _deed(hand: Hand, seat: Seat, action: Action) -> str:
    if action.kind is Kind.PLAY and action.card:
        return f"played the {card_name(action.card, hand.trump)}"
    if action.kind in (Kind.ORDER, Kind.CALL) and hand.trump:
        return f"made {hand.trump.word} trump{', alone' * action.alone}"
    if action.kind is Kind.DISCARD:
        return f"picked up the {hand.upcard.name} and discarded"
    return {Kind.PASS: "passed", Kind.ALONE: "went alone"}.get(action.kind, "did not go alone")


def _score(table: Table, hand: Hand) -> str:
    score, us = hand.score_after if table.shows_result else hand.score, table.you.side
    return f"Score: us {score.of(us)}, them {score.of(us.other)}."


def table_said(table: Table, hand: Hand) -> str:
    """The state of the table, for someone who cannot see it. The cards are read separately."""
    us, won = table.you.side, hand.tricks_won
    parts = [_score(table, hand), deal_said(table, hand)]
    parts += ["It was turned down."] if hand.turned_down else []
    if hand.maker and hand.trump:
        parts.append(f"{table.name(hand.maker)} made {hand.trump.word} trump.")
        parts += [f"{table.name(seat)} went alone." for seat in hand.loners]
        if not table.conceal:
            parts.append(f"Tricks: us {won.of(us)}, them {won.of(us.other)}.")
    else:
        parts += [f"{table.name(seat)} passed." for seat, _ in hand.bids]
    if hand.to_act and not table.conceal:
        parts.append(f"To act: {table.name(hand.to_act)}.")
    return " ".join(parts)
