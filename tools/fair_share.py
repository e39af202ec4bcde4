"""Whether one learner's work holds up another's, on one server process and on loopback.

python -m tools.fair_share [--only closed|together|reviews|lessons]

Each part is timed beside its baseline, and the command fails if one is not fair.
"""

import argparse
import asyncio
import os
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any

from euchre_tutor.engine.course.lessons.catalogue import BUILT_IN, load_catalogue
from euchre_tutor.ui import pages
from euchre_tutor.ui.hosts.processes import Pool, PoolWorkers
from euchre_tutor.ui.parts.opened_hands import links_to
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.work import Job, Urgency
from tools.progress_speed import played_game
from tools.remote_tab import RemoteTab
from tools.running import Server

ROOM = 30
TRIALS = 12
STEPS = 300
MANY_LESSONS = 1000
_DRILLS = address("drills", kind="bid")
_QUIET_SECONDS = 3
"""For the last tab's spare question to be finished."""


def _stored(learner: object) -> dict[str, str]:
    """With a rule that the bank has not checked, so that each question is work for the coach."""
    return {"seed": str(learner), "settings": '{"version": 1, "rules": {"loner_euchre": 4}}'}


def _drills(port: int, learner: object) -> RemoteTab:
    return RemoteTab(port, "drills", "kind=bid", _stored(learner))


async def _first_question(port: int, learner: object) -> float:
    start = time.perf_counter()
    async with _drills(port, learner) as tab:
        while tab.data["then"] is not None:
            await asyncio.sleep(tab.data["then"])
            await tab.send(then=True)
    return time.perf_counter() - start


async def _wait_after_closing(port: int, tabs: int) -> list[float]:
    """The same learners, and so the same questions, whatever the number of tabs before them."""
    await asyncio.gather(*(_first_question(port, f"warm {number}") for number in range(4)))
    waits = []
    for trial in range(TRIALS):
        await asyncio.sleep(_QUIET_SECONDS)
        async with AsyncExitStack() as room:
            for number in range(tabs):
                await room.enter_async_context(_drills(port, f"{trial} {number}"))
        waits.append(await _first_question(port, trial))
    return waits


def closed() -> bool:
    waits = {}
    for tabs in (0, ROOM):
        with Server() as server:
            waits[tabs] = asyncio.run(_wait_after_closing(server.port, tabs))
        print(f"first question after {tabs} tabs are closed: {_spread(waits[tabs])}")
    ratio = mean(waits[ROOM]) / mean(waits[0])
    worst = max(after / alone for alone, after in zip(*waits.values(), strict=True))
    print(f"  {ratio:.2f} times a lone learner's wait; {worst:.2f} in the worst of {TRIALS} trials")
    return ratio <= 2


class _Watched(PoolWorkers):
    """Notes when each job is done. Only the server itself can see a spare one."""

    def __init__(self, pool: Pool, done: dict[Urgency, list[float]]) -> None:
        super().__init__(pool, lambda: True)
        self._done = done
        self.futures: list[Future[Any]] = []

    def submit(self, job: Job, urgency: Urgency) -> Future[Any]:
        self.futures.append(future := super().submit(job, urgency))
        future.add_done_callback(lambda _: self._done[urgency].append(time.perf_counter()))
        return future


def together() -> bool:
    pool, start = Pool(os.cpu_count() or 1), time.perf_counter()
    done: dict[Urgency, list[float]] = {urgency: [] for urgency in Urgency}

    def learn(learner: int) -> None:
        workers = _Watched(pool, done)
        exchange = Exchange(Host(workers, load_catalogue), _DRILLS, pages.draw)
        reply = exchange.draw()
        fields: dict[str, object] = {"open": _DRILLS.href, "stored": _stored(learner)}
        while reply["load"] or reply["then"] is not None:
            exchange.receive({"id": reply["draw"], "session": reply["session"], **fields})
            reply, fields = exchange.draw(), {"then": True}
        envelope = {"id": reply["draw"], "session": reply["session"], "turn": reply["turn"]}
        exchange.receive({**envelope, "use": "Button:Show me"})
        exchange.draw()
        wait(workers.futures[:2])

    learners = [threading.Thread(target=learn, args=(number,)) for number in range(ROOM)]
    for learner in learners:
        learner.start()
    for learner in learners:
        learner.join()
    firsts, spares = done[Urgency.AWAITED], done[Urgency.SPARE]
    early = sum(spare < max(firsts) for spare in spares)
    print(f"first questions of {ROOM} who start together: {_spread([at - start for at in firsts])}")
    print(f"  {early} of {len(spares)} spare questions were made before the last of them")
    return len(firsts) == ROOM and not early


async def _review(port: int, links: str) -> tuple[float, float]:
    """Seconds until the first hand is shown, and until all are."""
    start, first = time.perf_counter(), None
    async with RemoteTab(port, "review", f"hand={links}&seat=S") as tab:
        while tab.data["then"] is not None:
            await asyncio.sleep(tab.data["then"])
            await tab.send(then=True)
            if first is None and " good'" in str(tab.data["screen"]["blocks"]):
                first = time.perf_counter() - start
    whole = time.perf_counter() - start
    return first or whole, whole


async def _reviews(port: int, games: list[str]) -> list[tuple[float, float]]:
    return await asyncio.gather(*(_review(port, links) for links in games))


def reviews() -> bool:
    games = [links_to(played_game(Random(seed)).hands) for seed in range(ROOM + 2)]
    with Server() as server:
        asyncio.run(_reviews(server.port, games[:1]))
        for room in (games[1:2], games[2:]):
            firsts, wholes = zip(*asyncio.run(_reviews(server.port, room)), strict=True)
            print(f"{len(room)} game reviews at once, the first hand: {_spread(list(firsts))}")
            print(f"  the whole game: {_spread(list(wholes))}")
    return bool(max(firsts) < median(wholes))


async def _steps(ports: list[int]) -> list[list[float]]:
    """In turn on each server, so that both meet the same noise."""
    async with AsyncExitStack() as stack:
        tabs = [RemoteTab(port, "learn", "lesson=example-1") for port in ports]
        times: list[list[float]] = [[] for _ in tabs]
        for tab in tabs:
            await stack.enter_async_context(tab)
        for step in range(STEPS):
            for tab, taken in zip(tabs, times, strict=True):
                await asyncio.sleep(0.02)
                start = time.perf_counter()
                await tab.send(use="Slider:Step", value=step % 20 + 1)
                taken.append(1000 * (time.perf_counter() - start))
    return times


def lessons() -> bool:
    script, own = (
        (BUILT_IN / "basics/bowers.yaml").read_text("utf-8"),
        len(load_catalogue().lessons),
    )
    with tempfile.TemporaryDirectory() as folder:
        for number in range(MANY_LESSONS - own):
            copy = script.replace("id: bowers", f"id: copy-{number}")
            Path(folder, f"{number}.yaml").write_text(copy, encoding="utf-8")
        with Server() as few, Server("--lessons", folder) as many:
            times = asyncio.run(_steps([few.port, many.port]))
    for count, taken in zip((own, MANY_LESSONS), times, strict=True):
        print(f"a step with {count} lessons: {_spread(taken, 'ms')}")
    return mean(times[1]) <= 1.25 * mean(times[0])


def _spread(times: list[float], unit: str = "s") -> str:
    return f"mean {mean(times):.2f}, median {median(times):.2f}, longest {max(times):.2f} {unit}"


PARTS: dict[str, Callable[[], bool]] = {
    part.__name__: part for part in (closed, together, reviews, lessons)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    if unfair := [name for name, part in PARTS.items() if only in (None, name) and not part()]:
        raise SystemExit(f"Not fair: {', '.join(unfair)}.")


if __name__ == "__main__":
    main()
