"""What to think about. A nudge depends on the view alone, so it cannot give the best move away."""

from ...actions import ORDER
from ...bots.sight import Sight
from ...position import Phase
from ...text.cards import the
from ...view import View
from .bid_facts import points_needed


def nudge_for(view: View) -> str:
    if len(view.moves) == 1:
        return "Look at what you are allowed to play: is there any choice here?"
    match view.phase:
        case Phase.FARMER:
            return "How many tricks could these cards win, and what would a new deal cost you?"
        case Phase.BLIND_CALL:
            return "You have not seen your cards. Does anything make one suit better than another?"
        case Phase.ROUND_ONE:
            return _round_one(view) + _score(view)
        case Phase.ROUND_TWO:
            return _round_two(view) + _score(view)
        case Phase.ALONE:
            return "How many tricks could you win with no help from your partner?" + _score(view)
        case Phase.DISCARD:
            return "Which cards could win tricks, and could you empty a suit so as to trump it?"
        case _:
            return _following(Sight(view)) if view.trick else _leading(Sight(view))


def _round_one(view: View) -> str:
    assert view.upcard.suit is not None
    count = (
        f"Count your trumps and aces with {view.upcard.suit.word} as trump, and check for bowers."
    )
    if view.seat is view.dealer:
        return f"{count} Include {the(view.upcard)}, which would be yours."
    if ORDER not in view.moves:
        return f"{count} From this seat you would have to go alone."
    return f"{count} Who would get {the(view.upcard)}?"


def _round_two(view: View) -> str:
    if view.stuck:
        return (
            "You have to name a suit. Count your trumps in each one, and remember the left bower."
        )
    return "Count your trumps in each suit that you may call. What do the passes so far suggest?"


def _score(view: View) -> str:
    near_the_end = min(points_needed(view, side) for side in (view.seat.side, view.seat.side.other))
    return " Look at the score, too." if near_the_end <= 2 else ""


def _leading(sight: Sight) -> str:
    if sight.against_loner and not sight.won:
        return "One trick stops the lone player from scoring four. Where could it come from?"
    if len(sight.cards) <= 3:
        return "Which higher cards are still unseen, and how many more tricks does your side need?"
    if not sight.trumps:
        return "Which of your cards could win a trick, and which suit might suit your partner?"
    return "Which side chose trump, and who gains if the trumps come out now?"


def _following(sight: Sight) -> str:
    if not any(map(sight.heads, sight.playable)):
        return "Can you win this trick? Think about which cards you will want later."
    if not sight.to_come:
        return "You play last. Who is winning the trick, and how much do you need to spend on it?"
    return "Who is winning the trick so far, and who has yet to play?"
