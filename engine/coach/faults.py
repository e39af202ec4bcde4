"""What kind of error a move was, by seat, from how it differs from the better move."""

from collections.abc import Collection

from ..actions import BID_KINDS, PASS, Action, Kind
from ..bots.club_bidding import place
from ..bots.sight import Sight
from ..cards import Card
from ..position import Phase
from ..view import View

OTHER = "other"
"""A redeal, going under, a gift or a blind call. These are too rare to show a habit."""


def kind_of_fault(view: View, made: Action, best: Action, good: Collection[Action]) -> str:
    """The id of a kind, as in `pass-2-1`: a pass in round two, from first seat.

    `good` are all the moves that are graded good. Each kind is true of every move that it is given
    to, so a sentence about the kind is true of each hand that it cites.
    """
    if view.phase is Phase.ALONE:
        return "rash-loner" if made.alone else "missed-loner"
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        are_bids = made.kind in BID_KINDS and best.kind in BID_KINDS
        return _bid(view, made, best, good) if are_bids else OTHER
    if made.kind is Kind.DISCARD:
        return "discard"
    if view.phase is not Phase.PLAY or made.card is None or best.card is None:
        return OTHER
    return (_follow if view.trick else _lead)(Sight(view), made.card, best.card)


def _bid(view: View, made: Action, best: Action, good: Collection[Action]) -> str:
    where = f"{1 if view.phase is Phase.ROUND_ONE else 2}-{place(view) + 1}"
    if made == PASS:
        return f"pass-{where}"
    if best == PASS:
        return "rash-loner" if made.removesuffix("-alone") in good else f"call-{where}"
    if made.suit is best.suit:
        return "rash-loner" if made.alone else "missed-loner"
    return "stuck-suit" if view.stuck else "suit"


def _lead(sight: Sight, made: Card, best: Card) -> str:
    holds_trump_back = best in sight.trumps and made not in sight.trumps
    if sight.alone and sight.making and not holds_trump_back:
        return "loner-lead"
    if sight.against_loner:
        return "against-loner-lead"
    role = "maker" if sight.seat is sight.maker else "partner" if sight.making else "defender"
    if (made in sight.trumps) == (best in sight.trumps):
        return f"{role}-lead"
    return f"{role}-trump" if made in sight.trumps else f"{role}-no-trump"


def _follow(sight: Sight, made: Card, best: Card) -> str:
    if not sight.heads(made) and not sight.heads(best):
        return "against-loner-throw" if sight.against_loner else "throw"
    if not sight.heads(best):
        return "overtake" if sight.partner_winning else "too-soon"
    if not sight.heads(made):
        if sight.partner_winning:
            return "trusts-partner"
        return "duck-second" if len(sight.view.trick) == 1 else "duck-later"
    return "too-high" if sight.strength(made) > sight.strength(best) else "too-low"
