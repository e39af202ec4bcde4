"""Sentences that explain the rules of the cards, each true of the cards that it is given."""

from ..cards import BENNY, RANK_WORDS, Card, Suit, left_bower, right_bower, suit_of
from ..text.cards import bowers
from ..tricks import Trick, winning


def why_trump(card: Card, trump: Suit) -> str:
    """Why a card is a trump, or why it is not."""
    if card.suit is None:
        return "The Benny is always a trump, the highest of all."
    if card == right_bower(trump):
        return f"The {card.label} is the jack of trump: the right bower."
    if card == left_bower(trump):
        return (
            f"The {card.label} is the other jack of trump's colour: the left bower. "
            f"It counts as a {trump.singular}, so it is a trump."
        )
    if card.suit is trump:
        return f"The {card.label} is a {trump.singular}, and {trump.word} are trump."
    if card.rank == "J":
        return (
            f"With {trump.word} trump, only {bowers(trump)} are bowers. "
            f"The {card.label} is an ordinary {card.suit.singular}."
        )
    if card.suit is trump.next:
        return (
            f"The {card.label} is a {card.suit.singular}, and {trump.word} are trump. "
            f"Of the {card.suit.word}, only the jack becomes a trump."
        )
    return f"The {card.label} is a {card.suit.singular}, and {trump.word} are trump."


def why_suit(card: Card, trump: Suit | None) -> str:
    """Which suit a card counts as."""
    if card.suit is None or (trump and card == left_bower(trump)):
        return why_trump(card, trump or Suit.S)
    return f"The {card.label} is a {card.suit.singular}."


def why_outranks(high: Card, low: Card, trump: Suit | None) -> str:
    """Why `high` is above `low`. It must be a trump, or else of the same suit as `low`."""
    if high == BENNY:
        return f"The Benny is the highest trump of all, so it beats the {low.label}."
    if trump and suit_of(high, trump) is trump and suit_of(low, trump) is not trump:
        bower = "the left bower, " if high == left_bower(trump) else ""
        return (
            f"The {high.label} is {bower}a trump, and the {low.label} is not. "
            "Any trump beats any card of another suit."
        )
    if trump and high == right_bower(trump):
        below = ", the left bower" if low == left_bower(trump) else ""
        return f"The {high.label} is the right bower, so it beats the {low.label}{below}."
    if trump and high == left_bower(trump):
        return (
            f"The {high.label} is the left bower, the trump just above the ace, "
            f"so it beats the {low.label}."
        )
    ranks = f"the {RANK_WORDS[high.rank]} ranks above the {RANK_WORDS[low.rank]}"
    return f"The {high.label} beats the {low.label}: {ranks}."


def why_won(trick: Trick, trump: Suit) -> str:
    """Why the best card of a trick, finished or not, is the best."""
    best, led = winning(trick, trump).card, suit_of(trick[0].card, trump)
    if suit_of(best, trump) is not trump:
        return (
            f"{led.word.title()} were led and nobody played a trump, "
            f"so the highest {led.singular} wins: the {best.label}."
        )
    names = {right_bower(trump): ", the right bower,", left_bower(trump): ", the left bower,"}
    card = f"The {best.label}{names.get(best, '')}"
    if sum(suit_of(play.card, trump) is trump for play in trick) > 1:
        return f"{card} is the highest trump in the trick."
    return f"{card} is the only trump in the trick, and a trump beats every other suit."


def why_lost(card: Card, trick: Trick, trump: Suit) -> str:
    """Why one of a trick's other cards is not the best."""
    led = suit_of(trick[0].card, trump)
    if suit_of(card, trump) not in (led, trump):
        counts = "is not a trump" if led is trump else f"is neither a {led.singular} nor a trump"
        return f"{led.word.title()} were led. The {card.label} {counts}, so it cannot win."
    return why_outranks(winning(trick, trump).card, card, trump)
