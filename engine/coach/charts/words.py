"""A chart in words, for the page and the command alike."""

from collections.abc import Iterable

from ...actions import ALONE, PASS, TOGETHER, Action, Kind
from ...cards import BENNY, Card, Suit
from ...text.prose import capital
from .spot import DEALERS_PLACE, PLACES, BidSpot

CLOSE = "≈"
TERMS = (
    "Columns count the side aces, and “+ void” is a hand with one suit fewer. "
    "“Weakest” goes by a count of trumps, aces and voids."
)
_PLAIN = {PASS: "Pass", ALONE: "Alone", TOGETHER: "Together"}


def bid_word(bid: Action, trump: Suit | None = None) -> str:
    """`Pass`, `Call` or `Alone`. A call in any suit but `trump` has its sign: `Call ♣`."""
    if bid.kind is Kind.UNDER:
        return "Go under"
    word = _PLAIN.get(bid) or ("Alone" if bid.alone else "Call")
    return f"{word} {bid.suit.symbol}" if bid.suit and bid.suit is not trump else word


def spaced(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def spot_title(spot: BidSpot) -> str:
    """`First seat, 9♥ up`, `Dealer, 9♥ turned down: next`."""
    seat, card = capital(PLACES[spot.place - 1]), spot.upcard.label
    if spot.round == 1:
        return f"{seat}, {card} up"
    return f"{seat}, {card} turned down: {'crossing' if spot.across else 'calling next'}"


def situation(spot: BidSpot) -> str:
    """What has happened so far, and which suit the rows are about."""
    trump, deals = spot.trump, spot.place == DEALERS_PLACE
    picks_up = f"The rows are your trumps before you pick up the {spot.upcard.label}."
    if spot.upcard == BENNY:
        if deals:
            return f"You named {trump.word} unseen, and may now go alone. {picks_up}"
        alone = "is alone" if spot.rules.alone == "defender" else "is not alone"
        return f"The dealer named {trump.word} unseen, and {alone}. You may go alone."
    if spot.round == 2:
        suit = "a suit of the other colour" if spot.across else "the suit of the same colour"
        so_far = "You are stuck" if spot.is_stuck else "All have passed so far"
        return f"{so_far}. The rows count {trump.word} as trump: {suit}."
    if spot.is_alone_or_pass:
        return f"First seat has passed. You may order up {trump.word} only by going alone."
    if spot.place == 1:
        return f"You bid first. A call orders up {trump.word}."
    if deals:
        return f"The others have passed. {picks_up}"
    return f"Everyone before you has passed. A call orders up {trump.word}."


def score_words(spot: BidSpot) -> str:
    if spot.rules.deals:
        return "any score"
    ours, theirs = spot.ours_first
    return f"us {ours}, them {theirs}"
