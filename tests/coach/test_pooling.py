from math import sqrt
from statistics import fmean, stdev

import pytest

from euchre_tutor.engine.coach import pooling
from euchre_tutor.engine.coach.pooling import Call, call_of, further, is_close, pooled
from euchre_tutor.engine.coach.values import Evaluation, Option, evaluate
from euchre_tutor.engine.view import view_to_act
from tests.coach.positions import decisions
from tests.support import position

BID = view_to_act(position(dealer="E", upcard="TH", S="JH AH 9H 9S TD"))
WORTH = pooling._point_worth(BID)


def batch(best, error, **gains):
    """Of `BID`, with going alone far behind."""
    gains = {"order-alone": -2.0, **gains}

    def option(move):
        gap, doubt = gains[best] - gains[move], error * (move != best)
        tied = gap <= max(2 * doubt, 0.03)
        return Option(move, 0, 0.5, 0.5 + gains[move] * WORTH, max(gap, 0), doubt, tied, None, 2)

    return Evaluation(best, tuple(map(option, BID.moves)))


def bids(best, error, order_gains):
    return batch(best, error, **{"order": order_gains, "pass": 0.0})


def test_copies_of_a_batch_keep_its_figures_at_any_score_and_have_less_error():
    for hand in [hand for hand in decisions() if len(hand.legal) > 1][::40]:
        view = view_to_act(hand)
        one = evaluate(view, effort=0.05)
        four = pooled(view, [one] * 4)
        shift = one.of(four.best).win - one.of(one.best).win
        assert shift >= 0
        for option in four.options:
            was = one.of(option.action)
            assert option.endings == pytest.approx(was.endings)
            assert (option.points, option.error) == pytest.approx((was.points, was.error / 2))
            if four.best == one.best:
                halved = pytest.approx((was.lost, was.lost_error / 2), abs=1e-6)
                assert (option.lost, option.lost_error) == halved


def test_the_pooled_error_is_the_spread_of_pooled_gaps():
    pools = [pooled(BID, further(BID, round, effort=0.05)) for round in range(30)]
    gaps = [(pool.of("order").win - pool.of("pass").win) / WORTH for pool in pools]
    errors = [pool.of("pass").lost_error for pool in pools if pool.best == "order"]
    assert 0.6 < stdev(gaps) / fmean(errors) < 1.4


def test_batches_that_disagree_cancel_and_keep_their_paired_errors():
    pool = pooled(BID, [bids("order", 0.06, 0.1), bids("pass", 0.08, -0.1)])
    assert (pool.best, pool.of("pass").lost, pool.of("pass").tied) == ("order", 0, True)
    assert pool.of("pass").lost_error == pytest.approx(sqrt(0.06**2 + 0.08**2) / 2)


@pytest.mark.parametrize(
    ("gain", "batches", "best", "call"),
    [
        (0.05, 4, "order", Call.OPEN),
        (0.05, 25, "order", Call.SETTLED),
        (-0.04, 4, "order", Call.OPEN),
        (-0.04, 25, "pass", Call.SETTLED),
        (0.0, 4, "order", Call.OPEN),
        (0.0, 9, "order", Call.TOO_CLOSE_TO_MATTER),
        (-0.025, 9, "order", Call.OPEN),
        (-0.025, 36, "order", Call.TOO_CLOSE_TO_MATTER),
    ],
)
def test_a_call_is_open_until_it_is_proved_one_way_or_the_other(gain, batches, best, call):
    pool = pooled(BID, [bids("order", 0.06, gain)] * batches)
    assert (pool.best, pool.options[0].action, call_of(BID, pool)) == (best, best, call)


def test_only_a_call_that_more_deals_could_change_is_close():
    assert is_close(bids("order", 0.06, 0.05))
    assert not is_close(bids("order", 0.06, 0.5))
    assert not is_close(bids("order", 0.0, 0.0))


def test_rounds_meet_new_deals_and_pass_keywords_on():
    cheap = [evaluate(BID, seed, effort=0.03) for seed in range(9)]
    assert [*further(BID, 0, effort=0.03), *further(BID, 1, effort=0.03)] == cheap[1:]
