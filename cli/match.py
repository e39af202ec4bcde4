"""A match on duplicate deals, shared out among processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from math import sqrt
from multiprocessing.connection import Connection
from random import Random
from statistics import stdev

from euchre_tutor.cli.players import Player, seated
from euchre_tutor.engine.errors import EuchreError, blame
from euchre_tutor.engine.hand import Hand, deal
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import SEATS, Side
from euchre_tutor.engine.view import view_to_act


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    rules: Rules
    deals: int
    seed: int
    patience: float = 15.0
    """The seconds that an outside bot may take over one answer."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def margins(match: Match, jobs: int) -> Iterator[float]:
    """The first player's net points a hand on each deal, in order.

    Each process takes every `jobs`-th deal, so that an outside bot with a seed of its own is asked
    the same things in the same order on every run.
    """
    jobs, context = min(jobs, match.deals), multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pipes = []
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            share = range(job, match.deals, jobs)
            worker = context.Process(target=_work, args=(match, share, sender), daemon=True)
            worker.start()
            sender.close()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(stack.enter_context(receiver))
        for number in range(match.deals):
            try:
                result = pipes[number % jobs].recv()
            except EOFError:
                raise EuchreError(f"deal {number + 1}: the process playing it died.") from None
            if isinstance(result, EuchreError):
                raise result
            yield result


def standard_error(samples: Sequence[float]) -> float | None:
    return stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None


def numbered_deal(rules: Rules, seed: int, number: int) -> Hand:
    return deal(rules, SEATS[number % len(SEATS)], Random(f"deal {seed} {number}"))


def _work(match: Match, numbers: range, pipe: Connection) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # every core has a process already
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # leave by way of stopping the bots
    try:
        with (
            seated(match.first, match.patience) as first,
            seated(match.second, match.patience) as second,
        ):
            for number in numbers:
                with blame(f"deal {number + 1}"):
                    pipe.send(_margin(match, number, first, second))
    except EuchreError as error:
        pipe.send(error)
    except BrokenPipeError:
        pass  # the match has been called off


def _margin(match: Match, number: int, first: Player, second: Player) -> float:
    """One deal played from both sides. The luck of each side's choices is the same both times."""
    total = 0
    for side in Side:
        hand, rng = numbered_deal(match.rules, match.seed, number), Random(f"{match.seed} {number}")
        while hand.to_act:
            player = first if hand.to_act.side is side else second
            hand = hand.after(player(view_to_act(hand), Random(rng.getrandbits(64))))
        assert hand.points is not None
        total += hand.points.net(side)
    return total / len(Side)
