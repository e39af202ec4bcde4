"""What the learner is being asked to decide, said so that a beginner can follow."""

from euchre_tutor.engine.cards import Suit, suit_of
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.seats import who


def prompt(hand: Hand, you: Seat) -> str:
    upcard = hand.upcard
    if hand.phase is Phase.FARMER:
        return "You hold only nines and tens: a farmer's hand. You may ask for a redeal."
    if hand.phase is Phase.BLIND_CALL:
        return "You turned up the Benny, so you name trump before you see your cards."
    if hand.phase is Phase.ROUND_ONE and upcard.suit:
        return f"Do you want {upcard.suit.word} as trump? If so, {_if_ordered(hand, you)}."
    if hand.phase is Phase.ROUND_TWO and upcard.suit:
        choice = "You are the dealer, so you must name" if hand.stuck else "Pass, or name"
        return f"{upcard.suit.word.title()} were turned down. {choice} another suit as trump."
    if hand.phase is Phase.ALONE:
        makers = hand.maker is not None and hand.maker.side is you.side
        prize = "all five tricks" if makers else "three tricks"
        return f"Will you go alone? Your partner would sit out, and {prize} would score 4."
    if hand.phase is Phase.DISCARD:
        return f"You picked up the {upcard.label}. Now discard any one card."
    if hand.led is None or hand.trump is None:
        return "Your lead. Play any card."
    return f"Your turn. {_following(hand, you, hand.led, hand.trump)}"


def _if_ordered(hand: Hand, you: Seat) -> str:
    if hand.rules.canadian_loner and hand.dealer is you.partner:
        return f"you must go alone, and nobody takes the {hand.upcard.label}"
    taker = "you take" if hand.dealer is you else f"{who(hand.dealer, you)} takes"
    return f"{taker} the {hand.upcard.label}"


def _following(hand: Hand, you: Seat, led: Suit, trump: Suit) -> str:
    _, lead = hand.trick[0]
    was_led = f"{led.word.title()} were led"
    if lead.suit is not led:
        was_led = f"The {lead.label} is a trump, so {led.word} were led"
    if any(suit_of(card, trump) is led for card in hand.held(you) or ()):
        return f"{was_led}: follow suit."
    return f"{was_led}. You have none, so you may play any card."
