"""The coach in the learner's seat."""

from ...bots.replies import Levels, bots_play
from ...coach.values import evaluate
from ...hand import Hand
from ...seats import Seat
from ...view import view_to_act


def coach_plays(deal: Hand, seat: Seat, levels: Levels) -> Hand:
    """The deal played out by taking every hint, so the coach sees only what that seat sees."""
    hand, players = bots_play(deal, seat, levels), levels.around(seat)
    while not hand.over:
        view = view_to_act(hand)
        move = view.moves[0] if len(view.moves) == 1 else evaluate(view, players=players).best
        hand = bots_play(hand.apply(move), seat, levels)
    return hand
