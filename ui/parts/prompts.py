"""What the learner is being asked to decide, said so that a beginner can follow."""

from euchre_tutor.engine.cards import Suit, suit_of
from euchre_tutor.engine.course import left_bower
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.prose import sentences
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
    turn = "Your lead. Play any card."
    if hand.led and hand.trump:
        turn = f"Your turn. {_following(hand, you, hand.led, hand.trump)}"
    return sentences(turn, left_bower.in_the_last_trick(hand, you))


def _if_ordered(hand: Hand, you: Seat) -> str:
    if hand.rules.canadian_loner and hand.dealer is you.partner:
        return f"you must go alone, and nobody takes the {hand.upcard.label}"
    taker = "you take" if hand.dealer is you else f"{who(hand.dealer, you)} takes"
    return f"{taker} the {hand.upcard.label}"


def _following(hand: Hand, you: Seat, led: Suit, trump: Suit) -> str:
    _, lead = hand.trick[0]
    was_led = f"{led.word.title()} were led"
    if lead.suit is not led:
        what = "the left bower, a trump" if lead.suit else "a trump"
        was_led = f"The {lead.label} is {what}, so {led.word} were led"
    can_follow = any(suit_of(card, trump) is led for card in hand.held(you) or ())
    duty = ": follow suit." if can_follow else ". You have none, so you may play any card."
    played = "" if lead.suit is trump.next and led is trump else left_bower.in_this_trick(hand, you)
    return sentences(was_led + duty, left_bower.in_your_hand(hand, you), played)
