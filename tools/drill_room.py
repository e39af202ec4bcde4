"""A room full of learners at rated drills on one server process, beside a lone learner's move.

All begin within one pause of each other, on a server that has asked no question yet. Then each
presses after every pause: an answer, Next, an answer. A question is timed from the press that asks
for it. The command fails unless 19 in 20, first ones included, come within three times the median
move of a lone learner at /play.

python -m tools.drill_room [--learners N] [--seconds N] [--pause SECONDS] [--kind KIND] [--rules R]
"""

import argparse
import asyncio
import json
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles

from euchre_tutor.engine.records.record import read_rules, rules_record
from euchre_tutor.ui.runtime.addresses import address
from tools.load import MOST_LEARNERS, MOST_SECONDS, room
from tools.remote_tab import RemoteTab
from tools.running import Server

ALLOWED = 3


@dataclass
class Waits:
    """In milliseconds."""

    firsts: list[float] = field(default_factory=list)
    later: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)


async def _press(times: list[float], tab: RemoteTab, **message: object) -> None:
    start = time.perf_counter()
    await tab.send(**message)
    while tab.data["then"] is not None:
        await asyncio.sleep(tab.data["then"])
        await tab.send(then=True)
    times.append(1000 * (time.perf_counter() - start))
    if tab.data["notice"]:
        raise RuntimeError(tab.data["notice"])


async def _learn(tab: RemoteTab, rng: Random, args: argparse.Namespace, waits: Waits) -> None:
    drills, due = address("drills", kind=args.kind).href, time.monotonic()
    end, due = due + args.seconds, due + rng.uniform(0, args.pause)
    await asyncio.sleep(due - time.monotonic())
    await _press(waits.firsts, tab, go=drills)
    while (due := due + args.pause * rng.uniform(0.5, 1.5)) < end:
        await asyncio.sleep(due - time.monotonic())
        table, footer = tab.data["screen"]["table"], tab.data["screen"]["footer"]
        if not table:
            await _press(waits.later, tab, go=drills)
        elif legal := [word for word, tap in table["taps"].items() if tap["legal"]]:
            await _press(waits.answers, tab, tap=rng.choice(legal))
        else:
            times = waits.later if footer[-1]["label"] == "Next" else waits.answers
            await _press(times, tab, use=footer[-1]["id"])


async def _drill_room(port: int, args: argparse.Namespace) -> Waits:
    settings = json.dumps({"version": 1, "rules": rules_record(read_rules(args.rules))})
    waits, tabs = Waits(), []
    async with AsyncExitStack() as stack:
        for learner in range(args.learners):
            tab = RemoteTab(
                port, "drills", "kind=all", {"seed": str(learner), "settings": settings}
            )
            tabs.append(await stack.enter_async_context(tab))
        await asyncio.gather(*(_learn(tab, Random(n), args, waits) for n, tab in enumerate(tabs)))
    return waits


def _spread(times: list[float]) -> str:
    slow = quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
    return f"{len(times)}, median {median(times):.1f} ms, 95% {slow:.1f} ms, most {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--pause", type=float, default=1.0, help="the mean, in seconds")
    parser.add_argument("--kind", default="rated")
    parser.add_argument("--rules", default="tutorial")
    args = parser.parse_args()
    if not (1 <= args.learners <= MOST_LEARNERS and 10 <= args.seconds <= MOST_SECONDS):
        parser.error(f"1 to {MOST_LEARNERS} learners, for 10 to {MOST_SECONDS} seconds")
    if not 0 < args.pause <= args.seconds / 5:
        parser.error("a pause is above 0, and at most a fifth of the time")
    with Server() as server:
        moves = asyncio.run(room(server, 1, args.seconds, reviewing=False)).moves
        waits = asyncio.run(_drill_room(server.port, args))
    questions, limit = waits.firsts + waits.later, ALLOWED * median(moves)
    share = sum(wait <= limit for wait in questions) / len(questions)
    print(f"a lone learner's moves: {_spread(moves)}")
    print(f"questions of {args.learners} learners: {_spread(questions)}")
    print(f"  the first of each: {_spread(waits.firsts)}")
    print(f"their other presses: {_spread(waits.answers)}")
    print(f"{share:.1%} of questions came within {ALLOWED} times the lone median, {limit:.1f} ms")
    if share < 0.95:
        raise SystemExit("Too slow.")


if __name__ == "__main__":
    main()
