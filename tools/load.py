"""A room full of learners on one server process, on loopback, beside a lone learner.

Each plays `club` bots, moves once a second, and asks for a hint every tenth move. One more person
has games reviewed all the while. Memory is read from /proc, so this needs Linux.

python -m tools.load [--learners N [N ...]] [--seconds N]
"""

import argparse
import asyncio
import json
import re
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles

from euchre_tutor.engine.bots.replies import Levels, bots_play
from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from tools.remote_tab import RemoteTab
from tools.running import Server

MOST_LEARNERS = 500
MOST_SECONDS = 600
_HINT_EVERY = 10


@dataclass
class Timings:
    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    reviews: int = 0
    faults: list[str] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)
    owners: dict[str, int] = field(default_factory=dict)
    """Which learner each game belongs to."""


async def _timed(times: list[float], tab: RemoteTab, **message: object) -> None:
    start = time.perf_counter()
    await tab.send(**message)
    times.append(1000 * (time.perf_counter() - start))


def _check(tab: RemoteTab, learner: int, results: Timings) -> None:
    """The table must show this learner's own game, and nothing may have gone wrong."""
    table = tab.data["screen"]["table"]
    if tab.data["notice"] or not table:
        raise RuntimeError(tab.data["notice"] or "The table is gone.")
    game = json.loads(tab.storage["game"] or "")
    hand, shown = game["hands"][-1], table["frames"][-1]["seats"][0]["cards"]
    own = {hand["upcard"], *hand["hands"]["S"].split()}
    if results.owners.setdefault(game["id"], learner) != learner or not own.issuperset(shown):
        raise RuntimeError("A learner was shown someone else's game.")


async def _learn(port: int, learner: int, seconds: int, arrive: float, results: Timings) -> None:
    rng = Random(learner)
    await asyncio.sleep(rng.uniform(0, arrive))
    async with RemoteTab(port, "play") as tab:
        due, hint_at = time.monotonic(), rng.randrange(_HINT_EVERY)
        end = due + seconds
        for move in range(seconds):
            due += 1
            if time.monotonic() > end:
                break
            await asyncio.sleep(due - time.monotonic())
            screen = tab.data["screen"]
            legal = [word for word, tap in screen["table"]["taps"].items() if tap["legal"]]
            if legal and move % _HINT_EVERY == hint_at:
                await _timed(results.hints, tab, use="Button:Hint")
            if legal:
                await _timed(results.moves, tab, tap=rng.choice(legal[:2]))
            else:
                await _timed(results.moves, tab, use=screen["footer"][-1]["id"])
            _check(tab, learner, results)


async def _review(port: int, results: Timings) -> None:
    for seed in range(MOST_SECONDS):
        hand = deal(Rules(), Seat.N, Random(seed))
        for seat in (Seat.S, Seat.N) * 10:
            hand = bots_play(hand, seat, Levels("beginner", "beginner"))
        async with RemoteTab(port, "review", f"hand={to_link(hand)}") as tab:
            while tab.data["then"] is not None:
                await asyncio.sleep(tab.data["then"])
                await tab.send(then=True)
        results.reviews += 1


def megabytes(pid: int) -> float:
    """The memory of a process and its children, with shared pages counted once."""
    process = Path(f"/proc/{pid}")
    own = re.search(r"^Pss:\s+(\d+)", (process / "smaps_rollup").read_text(), re.MULTILINE)
    tasks = (task / "children" for task in (process / "task").iterdir())
    children = [int(child) for task in tasks for child in _text_if_there(task).split()]
    return (int(own[1]) / 1024 if own else 0) + sum(map(megabytes, children))


def _text_if_there(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:  # the thread has ended
        return ""


async def _watch_memory(server: Server, results: Timings) -> None:
    while True:
        results.memory.append(await asyncio.to_thread(megabytes, server.process.pid))
        await asyncio.sleep(5)


async def room(server: Server, learners: int, seconds: int, reviewing: bool) -> Timings:
    results, arrive = Timings(), max(1.0, learners / 20)
    beside = [asyncio.create_task(_watch_memory(server, results))]
    if reviewing:
        beside.append(asyncio.create_task(_review(server.port, results)))
    playing = (_learn(server.port, each, seconds, arrive, results) for each in range(learners))
    ends = await asyncio.gather(*playing, return_exceptions=True)
    for task in beside:
        task.cancel()
    ends += await asyncio.gather(*beside, return_exceptions=True)
    results.faults = [repr(end) for end in ends if isinstance(end, Exception)]
    return results


def _slow(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _report(learners: int, results: Timings, lone: Timings) -> None:
    moves, memory = results.moves, results.memory
    print(
        f"{learners:4} learners: {len(moves)} moves, median {median(moves):.1f} ms, "
        f"95% {_slow(moves):.1f} ms ({_slow(moves) / _slow(lone.moves):.1f}×); "
        f"hint median {median(results.hints):.0f} ms, 95% {_slow(results.hints):.0f} ms; "
        f"{results.reviews} hands reviewed; memory at half-time {memory[len(memory) // 2]:.0f} MB, "
        f"at the end {memory[-1]:.0f} MB; {len(results.faults)} errors",
        *sorted(set(results.faults)),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, nargs="+", default=[30])
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    if max(args.learners) > MOST_LEARNERS or not 30 <= args.seconds <= MOST_SECONDS:
        parser.error(f"at most {MOST_LEARNERS} learners, for 30 to {MOST_SECONDS} seconds")
    with Server() as server:
        asyncio.run(room(server, 3, _HINT_EVERY, reviewing=True))  # starts the coach's workers
        lone = asyncio.run(room(server, 1, args.seconds, reviewing=False))
        _report(1, lone, lone)
        for learners in args.learners:
            _report(learners, asyncio.run(room(server, learners, args.seconds, True)), lone)


if __name__ == "__main__":
    main()
