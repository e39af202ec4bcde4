"""The one judge: why a deal or an action is not allowed, in words for a learner."""

from __future__ import annotations

from collections.abc import Mapping

from . import actions as words
from .actions import BID_KINDS, Action, Kind
from .cards import BENNY, SUITS, Card, Suit, arranged, left_bower, suit_of
from .deal import Deal
from .position import Phase
from .rules import Rules
from .seats import Seat, Tally
from .tricks import TRICKS
from .unseen import could_have_happened

_NO_BENNY = "There is no Benny in the pack under these rules."
_CALLS = tuple(words.call(suit, alone) for suit in SUITS for alone in (False, True))
_BIDS = {
    Phase.FARMER: (words.REDEAL, words.KEEP),
    Phase.ROUND_ONE: (words.PASS, words.ORDER, words.ORDER_ALONE),
    Phase.ROUND_TWO: (words.PASS, *_CALLS),
    Phase.BLIND_CALL: _CALLS[::2],
    Phase.ALONE: (words.ALONE, words.TOGETHER),
    Phase.OVER: (),
}


def why_misdealt(
    rules: Rules, upcard: Card, dealt: Mapping[Seat, tuple[Card, ...]], score: Tally
) -> str | None:
    if min(score) < 0:
        return "A score cannot be below 0."
    if max(score) >= rules.target:
        return f"The game is to {rules.target}, so at {score.NS} to {score.EW} it is already over."
    places = {upcard: "the upcard"}
    for seat, cards in dealt.items():
        if len(cards) != TRICKS:
            return f"{seat.word} must be dealt five cards, not {len(cards)}."
        here = f"in {seat.word}'s hand"
        for card in cards:
            if card in places:
                where = f"{here} twice" if places[card] == here else f"{places[card]} and {here}"
                return f"The {card.label} is {where}, but the pack has only one."
            places[card] = here
    return _NO_BENNY if BENNY in places and not rules.benny else None


def offered(hand: Deal) -> tuple[Action, ...] | None:
    """What a learner might try now, legal or not; None if that needs unknown cards."""
    if hand.phase in _BIDS:
        return _BIDS[hand.phase]
    cards = hand.held(hand.to_act) if hand.to_act else None
    if cards is None:
        return None
    return tuple(words.discard(c) if hand.phase is Phase.DISCARD else Action(c) for c in cards)


def why_illegal(hand: Deal, action: Action) -> str | None:
    seat = hand.to_act
    if seat is None:
        return "The hand is over."
    if hand.phase is Phase.FARMER:
        if action in _BIDS[Phase.FARMER]:
            return None
        return "You hold only nines and tens. First say whether you want a redeal."
    if action.kind in (Kind.REDEAL, Kind.KEEP):
        return _why_no_farmer(hand, action)
    if hand.phase is Phase.DISCARD:
        return _why_not_discard(hand, action)
    if hand.phase is Phase.PLAY:
        return _why_not_play(hand, seat, action)
    if hand.phase is Phase.ALONE:
        if action in _BIDS[Phase.ALONE]:
            return None
        return "First say whether you go alone or play together with your partner."
    return _why_not_bid(hand, seat, action)


def _why_no_farmer(hand: Deal, action: Action) -> str | None:
    if not hand.rules.farmers_hand:
        return "These rules have no farmer's hand, so nobody can ask for a redeal."
    if hand.actions:
        return "A farmer's hand is settled once, before the bidding starts."
    if not could_have_happened(hand.after(action)):
        return "Only a hand of nothing but nines and tens is a farmer's hand, and nobody has one."
    return None


def _why_not_bid(hand: Deal, seat: Seat, action: Action) -> str | None:
    suit = hand.upcard.suit
    if suit is None:
        if action.kind is not Kind.CALL:
            return "The Benny is turned up, so there is no bidding: the dealer must name trump."
        if action.alone:
            return (
                "Name trump first. You are asked about going alone once you have seen your cards."
            )
        return None
    if action.kind not in BID_KINDS:
        return "Trump has not been made yet, so the bidding comes first."
    if hand.phase is Phase.ROUND_ONE:
        if action.kind is Kind.CALL:
            return (
                f"In round one you can only order up {suit.word}, the upcard's suit, or pass. "
                "A suit is named in round two."
            )
        if action == words.ORDER and hand.rules.canadian_loner and seat is hand.dealer.partner:
            return "Under these rules the dealer's partner can order it up only by going alone."
        return None
    if action.kind is Kind.ORDER or action.suit is suit:
        return f"{suit.word.title()} were turned down, so they cannot be trump in this hand."
    if action.kind is Kind.PASS and hand.stuck:
        return (
            "At many tables the dealer may pass too, and nobody scores. Here a house rule sticks "
            "the dealer: everyone else has passed twice, and you are stuck, so name a suit."
        )
    return None


def _why_not_discard(hand: Deal, action: Action) -> str | None:
    if action.kind is not Kind.DISCARD:
        return "The dealer has picked up the upcard, and must discard before anyone leads."
    if action.card is None:
        return None
    return _why_not_held(hand, hand.dealer, action.card) or _why_impossible(hand, action)


def _why_not_play(hand: Deal, seat: Seat, action: Action) -> str | None:
    card, trump, led = action.card, hand.trump, hand.led
    if action.kind is Kind.DISCARD and not hand.picked_up:
        return "The dealer did not pick up the upcard, so there is nothing to discard."
    if action.kind is not Kind.PLAY or card is None or trump is None:
        return "Trump is made and the play has begun: play a card."
    if reason := _why_not_held(hand, seat, card):
        return reason
    held = hand.held(seat)
    if held is not None and led is not None and suit_of(card, trump) is not led:
        following = [c for c in arranged(held, trump) if suit_of(c, trump) is led]
        if following:
            return _must_follow(hand.trick[0].card, card, following, trump)
    return _why_impossible(hand, action) if held is None else None


def _why_not_held(hand: Deal, seat: Seat, card: Card) -> str | None:
    if card == BENNY and not hand.rules.benny:
        return _NO_BENNY
    if any(play.card == card for play in hand.plays):
        return f"The {card.label} has already been played."
    if seat in hand.dealt and card not in hand.received(seat):
        return f"The {card.label} is not in your hand."
    if words.discard(card) in hand.actions:
        return f"The {card.label} was discarded."
    if card == hand.upcard and card not in hand.received(seat):
        fate = "the dealer picked it up" if hand.picked_up else "nobody picked it up"
        return f"The {card.label} was the upcard, and {fate}."
    for other, cards in hand.dealt.items():
        if other is not seat and card in cards:
            return f"The {card.label} was dealt to {other.word}."
    if hand.trump and hand.has_shown_void(seat, card):
        suit = suit_of(card, hand.trump)
        return (
            f"You did not follow when {suit.word} were led, so you cannot hold "
            f"the {card.label}, which counts as a {suit.singular}."
        )
    return None


def _why_impossible(hand: Deal, action: Action) -> str | None:
    """For a seat whose cards are not all known: is there still a deal that fits?"""
    if could_have_happened(hand.after(action)):
        return None
    if hand.led and hand.trump and action.card and suit_of(action.card, hand.trump) is not hand.led:
        return (
            f"{hand.led.word.title()} were led, and this does not follow suit. "
            "No deal of the cards that are left allows that."
        )
    return "No deal of the cards that are left fits this and the moves before it."


def _must_follow(lead: Card, tried: Card, following: list[Card], trump: Suit) -> str:
    led, left = suit_of(lead, trump), left_bower(trump)
    opening = f"{led.word.title()} were led"
    if lead == left:
        opening = f"The {lead.label} is the left bower, so {led.word} were led"
    elif lead == BENNY:
        opening = f"The Benny is a trump, so {led.word} were led"
    if following == [left]:
        return (
            f"{opening}, and your {left.label} is a {led.singular} now: it is the left bower. "
            "You must follow suit with it."
        )
    if following == [BENNY]:
        return f"{opening}, and your Benny is a trump. You must follow suit with it."
    choices = " or ".join(f"the {card.label}" for card in following)
    if left in following:
        choices += f" (the {left.label} is a {led.singular} now: it is the left bower)"
    if tried == left and tried.suit is led:
        return (
            f"{opening}, but your {left.label} is a {trump.singular} now: it is the left bower. "
            f"You must follow suit with {choices}."
        )
    return f"{opening}, and you must follow suit when you can. Play {choices}."
