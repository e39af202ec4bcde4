"""A room full of learners at rated drills on one server process, beside a lone learner's move.

All open Practice within a moment of each other, and then press once a second: an answer, Next, an
answer. A question is timed from the press that asks for it, and the first ones count too. The
command fails unless 19 in 20 come within three times the median move of a lone learner at /play.

python -m tools.drill_room [--learners N] [--seconds N] [--kind KIND] [--rules R]
"""

import argparse
import asyncio
import json
import time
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


async def _learn(port: int, rng: Random, args: argparse.Namespace, waits: Waits) -> None:
    await asyncio.sleep(rng.uniform(0, max(1.0, args.learners / 20)))
    settings = json.dumps({"version": 1, "rules": rules_record(read_rules(args.rules))})
    stored, drills = (
        {"seed": str(rng.random()), "settings": settings},
        address("drills", kind=args.kind),
    )
    async with RemoteTab(port, "drills", "kind=all", stored) as tab:
        due = time.monotonic()
        for second in range(args.seconds):
            due += 1
            await asyncio.sleep(due - time.monotonic())
            screen = tab.data["screen"]
            if not screen["table"]:
                await _press(waits.later if second else waits.firsts, tab, go=drills.href)
                continue
            legal = [word for word, tap in screen["table"]["taps"].items() if tap["legal"]]
            onward = screen["footer"][-1]
            if legal:
                await _press(waits.answers, tab, tap=rng.choice(legal))
            else:
                asks = onward["label"] == "Next"
                await _press(waits.later if asks else waits.answers, tab, use=onward["id"])


async def _drill_room(port: int, args: argparse.Namespace, seed: str) -> Waits:
    waits, rngs = Waits(), (Random(f"{seed} {learner}") for learner in range(args.learners))
    await asyncio.gather(*(_learn(port, rng, args, waits) for rng in rngs))
    return waits


def _spread(times: list[float]) -> str:
    slow = quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
    return f"{len(times)}, median {median(times):.1f} ms, 95% {slow:.1f} ms, most {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--kind", default="rated")
    parser.add_argument("--rules", default="tutorial")
    args = parser.parse_args()
    if not (1 <= args.learners <= MOST_LEARNERS and 10 <= args.seconds <= MOST_SECONDS):
        parser.error(f"1 to {MOST_LEARNERS} learners, for 10 to {MOST_SECONDS} seconds")
    warm_up = argparse.Namespace(**vars(args) | {"learners": 1, "seconds": 4})
    with Server() as server:
        asyncio.run(_drill_room(server.port, warm_up, "warm"))  # loads the page and the bank
        moves = asyncio.run(room(server, 1, args.seconds, reviewing=False)).moves
        waits = asyncio.run(_drill_room(server.port, args, "room"))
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
