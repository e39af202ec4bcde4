"""Which lesson teaches a decision."""

from ..actions import ORDER, PASS, Action
from ..bots.club_bidding import TO_GO_ALONE, count, place
from ..bots.sight import Sight
from ..cards import Card, left_bower
from ..position import Phase
from ..view import View
from .words.bid_facts import points_needed


def topic_of(view: View, action: Action) -> str:
    """The id of the lesson to read about making this move here. Give it the move to learn."""
    match view.phase:
        case Phase.FARMER:
            return "farmers-hand"
        case Phase.BLIND_CALL:
            return "british"
        case Phase.ALONE:
            making = view.maker is not None and view.maker.side is view.seat.side
            return "when-to-go-alone" if making else "british-tactics"
        case Phase.DISCARD:
            return "discarding"
        case Phase.PLAY:
            assert action.card is not None
            return _card_topic(Sight(view), action.card)
        case _:
            return _bid_topic(view, action)


def _bid_topic(view: View, action: Action) -> str:
    trump = action.suit or view.upcard.suit
    assert trump is not None
    if view.phase is Phase.ROUND_ONE and ORDER not in view.moves:
        return "british-tactics"
    if action.alone:
        return "when-to-go-alone"
    if action != PASS and _is_for_the_score(view, count(view, trump)):
        return "bid-to-the-score"
    if view.stuck:
        return "stuck-dealer"
    if view.phase is Phase.ROUND_ONE:
        return ("first-and-third", "your-seat", "first-and-third", "valuing-a-hand")[place(view)]
    if action == PASS:
        return "valuing-a-hand"
    is_next, dealers_side = trump.next is view.upcard.suit, view.dealer.side is view.seat.side
    if is_next and not dealers_side:
        return "calling-next"
    return "crossing" if place(view) == 1 and not is_next else "price-of-passing"


def _is_for_the_score(view: View, strength: int) -> bool:
    """Is this a loner given up because the bonus is useless, or a weak call to block one?"""
    ours, theirs = (points_needed(view, side) for side in (view.seat.side, view.seat.side.other))
    if strength >= TO_GO_ALONE:
        return ours <= 2
    return (
        theirs in (3, 4) and view.dealer.side is not view.seat.side and strength < TO_GO_ALONE / 2
    )


def _card_topic(sight: Sight, card: Card) -> str:
    if len(sight.playable) == 1:
        return "bowers" if card == left_bower(sight.trump) and sight.view.trick else "card-ranking"
    if sight.alone and sight.making:
        return "playing-alone"
    if sight.against_loner and not sight.won:
        return "stopping-a-loner"
    return _follow_topic(sight, card) if sight.view.trick else _lead_topic(sight, card)


def _lead_topic(sight: Sight, card: Card) -> str:
    if len(sight.cards) <= 3 and sight.trumps and sight.side_cards:
        return "end-play" if not sight.is_boss(card) else "counting"
    if not sight.making:
        return "defending" if sight.view.tricks else "opening-leads"
    if not sight.trumps or not sight.side_cards:
        return "counting" if sight.view.tricks else "unequal-suits"
    return "drawing-trump" if sight.seat is sight.maker else "partners-call"


def _follow_topic(sight: Sight, card: Card) -> str:
    if not any(map(sight.heads, sight.playable)):
        return "throwing-off"
    if sight.partner_winning or not sight.to_come:
        return "partners-trick"
    return "counting" if sight.making else "defending"
