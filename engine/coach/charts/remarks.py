"""Notes under a finished chart, on what a player would otherwise take for an error."""

from ...actions import PASS
from ...text.figures import signed
from ...view import view_to_act
from ..words.bids import is_time_to_block
from .spot import BidSpot
from .weakest import ChartBids, weakest_call, weakest_first, weakest_loner

_WORTH_WAITING_FOR = 0.5
"""In points. A hand whose pass is worth less is not held up as a strong one."""
_LESSER_EVIL = "The weakest call is euchred more often than not, but a pass does no better."
_DONATING = (
    "A weak hand that calls here is donating: it expects a euchre, to keep the other side from "
    "winning the game with a loner."
)
_NO_DONATING = (
    "Many players would order it up with a weak hand here, to block a loner. Under these rules "
    "that may lose the game too, since defenders who take all five tricks score four."
)


def remarks(spot: BidSpot, bids: ChartBids) -> list[str]:
    """One paragraph each. There are none until every hand has been played out."""
    if any(bid.is_rough for bid in bids.values()):
        return []
    notes = (_clear_ones, _losing_calls, _stronger_hands, _other_suits)
    return [said for note in notes if (said := note(spot, bids))]


def _clear_ones(spot: BidSpot, bids: ChartBids) -> str:
    call = "" if spot.is_alone_or_pass else weakest_call(spot, bids).caveat
    return f"{call} {weakest_loner(spot, bids).caveat}".strip()


def _losing_calls(spot: BidSpot, bids: ChartBids) -> str:
    hand, poorest = weakest_call(spot, bids).hand, weakest_first(spot)[0]
    call = bids[hand].played_out if hand else None
    fails = call is not None and call.chances is not None and call.chances.euchre > 0.5
    if is_time_to_block(view_to_act(spot.holding(poorest.cards))):
        if spot.rules.super_euchre and bids[poorest].best == PASS:
            return _NO_DONATING
        if fails:
            return _DONATING
    return _LESSER_EVIL if fails else ""


def _stronger_hands(spot: BidSpot, bids: ChartBids) -> str:
    """With the plainest case, if there is one: a pass that is clearly best, and worth the most."""
    call, ranked = weakest_call(spot, bids), weakest_first(spot)
    if not (call.has_exceptions or weakest_loner(spot, bids).has_exceptions):
        return ""
    said = "A stronger hand does not always bid as much."
    passes = {
        hand.name: option.points
        for hand in (ranked[ranked.index(call.hand) :] if call.hand else ())
        if (option := bids[hand].played_out) and option.action == PASS and not bids[hand].rivals
    }
    name, points = max(passes.items(), key=lambda it: it[1], default=("", 0.0))
    if points < _WORTH_WAITING_FOR:
        return said
    return f"{said} “{name}” does better to wait: its pass is worth {signed(points)} points."


def _other_suits(spot: BidSpot, bids: ChartBids) -> str:
    if all(bid.best.suit in (None, spot.trump) for bid in bids.values()):
        return ""
    return f"Where a cell names a suit, its side cards favour that suit over {spot.trump.word}."
