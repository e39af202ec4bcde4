"""The `club` level: sound rules of thumb, and no look-ahead."""

from random import Random

from ..actions import REDEAL, Action, discard
from ..position import Phase
from ..view import View
from .club_bidding import alone_or_together, round_one, round_two
from .club_play import choose_card
from .sight import Sight
from .worth import best_discard


def choose(view: View, rng: Random) -> Action:
    match view.phase:
        case Phase.FARMER:
            return REDEAL
        case Phase.BLIND_CALL:
            return rng.choice(view.moves)  # with no card seen, the suits are all alike
        case Phase.ROUND_ONE:
            return round_one(view)
        case Phase.ROUND_TWO:
            return round_two(view)
        case Phase.ALONE:
            return alone_or_together(view)
        case Phase.DISCARD:
            assert view.trump is not None
            return discard(best_discard(view.cards, view.trump))
        case _:
            return Action(choose_card(Sight(view)))
