"""How many positions of each theme a batch looks for, by the sort of their answer.

No theme has only one sort, so that no habit solves it. Top-ups look for what is scarce.
"""

from euchre_tutor.engine.actions import PASS, Action
from euchre_tutor.engine.bots.sight import Sight
from euchre_tutor.engine.cards import SUITS
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.drills.theming import trumps_in
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.view import View

QUOTAS: dict[Theme, dict[str, float]] = {
    Theme.VALUING: {"pass": 0.7, "order": 0.6, "next": 0.1, "cross": 0.2},
    Theme.FIRST_SEAT: {"pass": 0.5, "order": 0.7, "alone": 0.25},
    Theme.SECOND_SEAT: {"pass": 0.6, "order": 0.7},
    Theme.THIRD_SEAT: {"pass": 0.8, "order": 1, "alone": 0.5},
    Theme.CALLING_NEXT: {"next": 1.1, "pass": 0.7, "cross": 0.5},
    Theme.CROSSING: {"cross": 1.1, "pass": 0.7, "next": 0.4},
    Theme.STUCK_DEALER: {"longest": 1, "not longest": 2},
    Theme.GOING_ALONE: {"alone": 1.1, "order": 0.6, "next": 0.2, "cross": 0.3},
    Theme.THE_SCORE: {"pass": 0.6, "order": 0.5, "next": 0.2, "cross": 0.2, "alone": 0.5},
    Theme.DISCARDING: {"lowest": 2.2, "higher": 3},
    Theme.OPENING_LEADS: {"top card": 2, "low card": 2, "trump": 0.4},
    Theme.DRAWING_TRUMP: {"trump": 2, "top card": 1.2, "low card": 1},
    Theme.PARTNERS_CALL: {"trump": 1.2, "top card": 1, "low card": 1},
    Theme.PARTNERS_TRICK: {"lowest": 2, "higher": 2},
    Theme.WINNING_A_TRICK: {"lowest": 1.2, "cheapest winner": 1.3, "higher": 1.3},
    Theme.THROWING_OFF: {"lowest": 1, "higher": 2},
    Theme.COUNTING: {"trump": 1.2, "top card": 1.2, "low card": 0.8},
    Theme.DEFENDING: {
        **{"lowest": 1, "cheapest winner": 1, "higher": 1},
        **{"trump": 0.5, "top card": 0.5, "low card": 0.4},
    },
    Theme.END_PLAY: {"top card": 2, "trump": 1.3},
    Theme.PLAYING_ALONE: {
        **{"trump": 1, "top card": 1, "low card": 0.3},
        **{"cheapest winner": 0.4, "higher": 0.6},
    },
    Theme.STOPPING_A_LONER: {
        **{"lowest": 1.7, "cheapest winner": 1, "higher": 2.6},
        **{"top card": 1, "low card": 1},
    },
}


TOP_UPS: dict[Theme, tuple[int, str | None]] = {
    Theme.THE_SCORE: (16, None),
    Theme.STUCK_DEALER: (14, "call next"),
    Theme.PARTNERS_CALL: (4, "highest card"),
    Theme.THROWING_OFF: (3, "highest side card"),
    Theme.OPENING_LEADS: (5, "lowest card"),
    Theme.FIRST_SEAT: (1, "pass"),
    Theme.SECOND_SEAT: (2, None),
}
"""How many, and the habit that must not solve them."""


def sort_of(view: View, best: Action, theme: Theme) -> str:
    if best.card is None:
        return _of_a_bid(view, best, theme)
    sight, card = Sight(view), best.card
    if view.phase is Phase.PLAY and not view.trick:
        if card in sight.trumps:
            return "trump"
        return "top card" if sight.side_cards[-1].rank == card.rank else "low card"
    if sight.strength(sight.playable[0]) == sight.strength(card):
        return "lowest"
    winners = [it for it in sight.playable if view.trick and sight.heads(it)]
    is_cheapest = winners[:1] == [card] and theme is not Theme.PARTNERS_TRICK
    return "cheapest winner" if is_cheapest else "higher"


def _of_a_bid(view: View, move: Action, theme: Theme) -> str:
    if theme is Theme.STUCK_DEALER and move.suit:
        others = (suit for suit in SUITS if suit not in (move.suit, view.upcard.suit))
        longest = max(len(trumps_in(view, suit)) for suit in others)
        return "longest" if len(trumps_in(view, move.suit)) > longest else "not longest"
    if move == PASS or move.alone:
        return "alone" if move.alone else "pass"
    if move.suit is None:
        return "order"
    return "next" if move.suit.next is view.upcard.suit else "cross"
