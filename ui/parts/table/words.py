"""Moves and positions in words: in speech bubbles, and for a screen reader."""

from euchre_tutor.engine.actions import Kind
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.actions import bid_said, did_aloud
from euchre_tutor.ui.parts.table.table import Table


def bubble(hand: Hand, seat: Seat) -> str:
    """What a seat last said. Passes fade once trump is made, and calls with the first lead."""
    bids = [action for bidder, action in hand.bids if bidder is seat]
    if hand.phase is not Phase.ALONE:
        bids = [action for action in bids if action.kind is not Kind.TOGETHER]
    if not bids or hand.trick or hand.tricks or (hand.trump and bids[-1].kind is Kind.PASS):
        return ""
    return bid_said(hand, seat, bids[-1])


def deal_said(table: Table, hand: Hand) -> str:
    return f"{table.name(hand.dealer)} dealt, and turned up the {hand.upcard.name}."


def move_said(table: Table, before: Hand, after: Hand) -> str:
    """The last action, and whatever it brought to an end."""
    action, seat = after.actions[-1], before.to_act
    if action.kind is Kind.REDEAL:
        return "A farmer's hand: the cards will be dealt again."
    if seat is None or action.kind is Kind.KEEP:
        return ""
    said = f"{table.name(seat)} {did_aloud(before, action)}."
    if table.conceal:
        return said
    if len(after.tricks) > len(before.tricks):
        said += f" {table.name(after.winners[-1])} won the trick."
    return f"{said} {_score(table, after)}" if after.over and table.shows_result else said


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
