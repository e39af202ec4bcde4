"""The bid for each hand of a chart: a first look at all of them, or the coach's own for one."""

from math import inf
from typing import NamedTuple

from ...actions import Action
from ...bots.learnt import bits
from ...bots.learnt.choice import with_partner
from ...bots.learnt.inputs import choices
from ...bots.learnt.policy import rated, shipped_policy
from ...bots.learnt.replay import replay, top_suit
from ...bots.learnt.tables import Stage
from ...bots.styles import Players
from ...bots.worth import two_will_do
from ...cards import Card
from ...judge import offered
from ...view import View, view_to_act
from ..pooling import is_near
from ..review import STARTS_AT, Grade
from ..values import Evaluation, Option, evaluate
from .hands import hands_of
from .spot import BidSpot


class ChartBid(NamedTuple):
    best: Action
    rivals: tuple[Action, ...]
    """The bids that are close to it, the nearest first."""
    lead: float
    """In points, how far the best is ahead of the next. Infinite if there is no other bid."""
    played_out: Option | None = None
    """The figures of the best bid. The first look has none."""

    @property
    def is_rough(self) -> bool:
        return self.played_out is None


def first_look(spot: BidSpot) -> tuple[ChartBid, ...]:
    """For each of `hands_of`, from the policy's ratings in one batch. It knows no styles."""
    hands = hands_of(spot)
    view = view_to_act(spot.holding(hands[0].cards))
    suit, rows = top_suit(view), bits.up_to(len(hands))
    tables = replay(view).table.pick(0 * rows)
    tables.hands[spot.place - 1] = [bits.mask_of(hand.cards, suit) for hand in hands]
    inputs, ratings = rated(shipped_policy(), tables, Stage.BID, choices(tables, Stage.BID))
    columns = {
        bid: ratings[rows, inputs.layout.laid_out(0 * rows + bits.move_of(bid, suit))].tolist()
        for bid in offered(view) or ()
        if not _is_idle(view, bid)
    }
    return tuple(_rough({bid: each[row] for bid, each in columns.items()}) for row in rows)


def _rough(ratings: dict[Action, float]) -> ChartBid:
    """A bid that is not legal is rated minus infinity."""
    best, *others = sorted(ratings, key=lambda bid: -ratings[bid])
    gaps = {bid: ratings[best] - ratings[bid] for bid in others}
    rivals = tuple(bid for bid in others if gaps[bid] < STARTS_AT[Grade.INACCURACY])
    return ChartBid(best, rivals, min(gaps.values(), default=inf))


def sharpened(spot: BidSpot, players: Players, cards: tuple[Card, ...]) -> ChartBid:
    """On a hint's deals, so that the analysis board gives the same advice."""
    view = view_to_act(spot.holding(cards))
    return bid_from(view, evaluate(view, players=players))


def bid_from(view: View, evaluation: Evaluation) -> ChartBid:
    others = [o for o in evaluation.options[1:] if not _is_idle(view, o.action)]
    others.sort(key=lambda option: option.lost)
    rivals = tuple(option.action for option in others if is_near(option))
    lead = min((option.lost for option in others), default=inf)
    return ChartBid(evaluation.best, rivals, lead, evaluation.of(evaluation.best))


def _is_idle(view: View, bid: Action) -> bool:
    """A loner is no rival to the same call with a partner, when two points win the game."""
    return two_will_do(view, view.seat.side) and with_partner(view, bid) != bid
