from concurrent.futures import Future
from functools import cache
from random import Random
from types import SimpleNamespace

from euchre_tutor.engine.bots import club
from euchre_tutor.engine.coach.charts.advice import ChartBid, sharpened
from euchre_tutor.engine.view import view_to_act
from tests.ui.tab import InlineWorkers


@cache
def by_rule_of_thumb(spot, players, cards):
    bid = club.choose(view_to_act(spot.holding(cards)), Random(0))
    return ChartBid(bid, (), 1.0, SimpleNamespace(action=bid, points=0.0, error=0.0, chances=None))


class QuickCharts(InlineWorkers):
    """A club player's bids stand in for a chart's play-outs, which would take ten seconds."""

    def submit(self, job, urgency):
        if job.function is not sharpened:
            return super().submit(job, urgency)
        future = Future()
        future.set_result(by_rule_of_thumb(*job.args))
        return future
