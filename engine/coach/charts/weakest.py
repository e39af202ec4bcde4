"""The weakest hand of a chart that is worth a call, and the weakest that is worth a loner.

Hands are ranked by a count of their cards, so the luck of the trial deals plays no part in that.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...actions import Action, Kind
from ...bots.worth import cards_to_play, points
from ...cards import BENNY
from ...view import view_to_act
from .advice import ChartBid
from .hands import ChartHand, hands_of
from .spot import BidSpot

ChartBids = Mapping[ChartHand, ChartBid]
_CALLS = (Kind.ORDER, Kind.CALL)


class Weakest(NamedTuple):
    title: str
    hand: ChartHand | None
    words: str
    """The hand's name, or why there is none."""
    caveat: str = ""
    """If the hand is a close choice: the weakest that is not."""
    has_exceptions: bool = False
    """Is some stronger hand not worth the bid?"""


@lru_cache(maxsize=50)
def weakest_first(spot: BidSpot) -> tuple[ChartHand, ...]:
    """By a club player's count, after a dealer's pick-up, and then in the chart's own order."""

    def count(hand: ChartHand) -> int:
        cards = cards_to_play(view_to_act(spot.holding(hand.cards)), spot.trump)
        return points(cards, spot.trump, spot.rules.benny)

    return tuple(sorted(hands_of(spot), key=count))


def weakest_call(spot: BidSpot, bids: ChartBids) -> Weakest:
    """With a partner or without."""
    found = _weakest(spot, bids, "call", lambda bid: bid.kind in _CALLS)
    if spot.upcard == BENNY:
        return Weakest(found.title, None, "None: the dealer has named trump unseen.")
    if spot.is_stuck:
        return Weakest(found.title, None, "Any: you are stuck, and must name a suit.")
    return found


def weakest_loner(spot: BidSpot, bids: ChartBids) -> Weakest:
    found = _weakest(spot, bids, "loner", lambda bid: bid.alone)
    needs = spot.rules.target - spot.score.of(spot.you.side)
    if not found.hand and not spot.rules.deals and needs <= 2:
        return found._replace(words="None: two points are enough to win the game.")
    return found


def _weakest(
    spot: BidSpot, bids: ChartBids, noun: str, counts: Callable[[Action], bool]
) -> Weakest:
    """Only a bid in the chart's own suit makes a hand the weakest."""
    title, ranked = f"Weakest hand worth a {noun}", weakest_first(spot)
    worthy = [h for h in ranked if counts(bids[h].best) and bids[h].best.suit in (None, spot.trump)]
    if not worthy:
        return Weakest(title, None, "None on this chart.")
    hand = worthy[0]
    clear = next((each for each in worthy if all(map(counts, bids[each].rivals))), None)
    caveat = f"The weakest clear {noun} is “{clear.name}”." if clear else f"No {noun} is clear."
    exceptions = not all(counts(bids[each].best) for each in ranked[ranked.index(hand) :])
    return Weakest(title, hand, hand.name, "" if clear == hand else caveat, exceptions)
