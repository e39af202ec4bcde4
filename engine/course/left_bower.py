"""Where the left bower makes following suit look wrong, a sentence that says why it is right."""

from ..cards import Suit, left_bower
from ..hand import Hand
from ..knowledge import of_suit
from ..seats import Seat
from ..text.prose import capital
from ..text.seats import who
from ..tricks import Trick
from .question import Question


def in_your_hand(hand: Hand, you: Seat) -> str:
    """On your turn, if you hold it and either of its two suits was led."""
    trump, led, held = hand.trump, hand.led, hand.held(you) or ()
    if trump is None or hand.to_act is not you or left_bower(trump) not in held:
        return ""
    bower = f"Your {left_bower(trump).label} is the left bower, so it counts as a {trump.singular}"
    if led is trump.next:
        return f"{bower}, not a {trump.next.singular}."
    if led is not trump:
        return ""
    return f"{bower}{': your only one' if len(of_suit(held, trump, trump)) == 1 else ''}."


def in_this_trick(hand: Hand, you: Seat) -> str:
    """If another seat has played it to the trick under way."""
    return capital(_played(hand.trick, hand.trump, you)) if hand.trump else ""


def in_the_last_trick(hand: Hand, you: Seat) -> str:
    """If another seat played it after your last card, so that you have not been told."""
    if hand.trump is None or not hand.tricks:
        return ""
    trick = hand.tricks[-1]
    seats = [play.seat for play in trick]
    before_you = trick[: seats.index(you)] if you in seats else ()
    said = "" if _played(before_you, hand.trump, you) else _played(trick, hand.trump, you)
    return said and f"In the last trick, {said}"


def aside(hand: Hand, you: Seat, question: Question, text: str) -> str:
    """For a lesson's move, unless `text` has said it or it would answer the question.

    It would where any legal card is right, or where the reason for the answer names the card.
    """
    if hand.trump is None or hand.to_act is not you or {*question.answers} >= {*(hand.legal or ())}:
        return ""
    said = f"{text} {question.prompt}"
    if left_bower(hand.trump).label in said + question.right or "left bower" in said:
        return ""
    return in_your_hand(hand, you) or in_this_trick(hand, you)


def _played(trick: Trick, trump: Suit, you: Seat) -> str:
    bower = left_bower(trump)
    seat = next((play.seat for play in trick if play.card == bower), you)
    if seat is you:
        return ""
    led = trick[0].card
    if led == bower:
        deed = "led"
    else:
        deed = "followed suit with" if of_suit([led], trump, trump) else "trumped with"
    return (
        f"{who(seat, you)} {deed} the {bower.label}: "
        f"it is the left bower, so it counts as a {trump.singular}."
    )
