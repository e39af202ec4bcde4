"""The coach thinks in other processes, so that one learner's hint never holds up another's move."""

from __future__ import annotations

import multiprocessing
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib import import_module
from typing import Any

from euchre_tutor.ui.runtime.work import Job, Urgency
from euchre_tutor.ui.runtime.work_queue import IsOpen, Task, WorkQueue, outcome_of

PATIENCE_SECONDS = 0.4
TRIES = 3
"""For a job whose process dies under it."""
_MOST_WORKERS = 4
"""For short work, and as many again for long. Each starts only when it is needed."""


class Pool:
    """Short work has processes of its own, so that a hint never waits for a drill."""

    def __init__(self, cores: int) -> None:
        self._queue = WorkQueue()
        self._changed = threading.Condition()
        self._awaited = 0
        """How many jobs are being done that a learner is watching for."""
        long = min(_MOST_WORKERS, cores)
        short = min(_MOST_WORKERS, max(1, cores // 2))
        roles = [Urgency.NOW] * short + [Urgency.SPARE] * max(long - 1, 1)
        for role in roles + [Urgency.AWAITED] * (long > 1):  # this one is free for a newcomer
            threading.Thread(target=self._serve, args=(role,), daemon=True).start()

    def submit(self, tab: IsOpen, job: Job, urgency: Urgency) -> Future[Any]:
        with self._changed:
            future = self._queue.add(tab, job, urgency)
            if not future.done():
                self._changed.notify_all()
            return future

    def _serve(self, role: Urgency) -> None:
        worker = _Worker(niceness=5 if role is Urgency.NOW else 10)
        while True:
            task = self._next(role)
            outcome = outcome_of(partial(worker.do, task.job))
            with self._changed:
                self._queue.finish(task, outcome)
                self._awaited -= task.urgency is Urgency.AWAITED
                self._changed.notify_all()

    def _next(self, role: Urgency) -> Task:
        with self._changed:
            while not (task := self._queue.take(*self._urgencies_for(role))):
                self._changed.wait()
            self._awaited += task.urgency is Urgency.AWAITED
            return task

    def _urgencies_for(self, role: Urgency) -> list[Urgency]:
        """No spare job begins while a learner is waiting for a long one."""
        if role is not Urgency.SPARE:
            return [role]
        return [Urgency.AWAITED, *([] if self._awaited else [Urgency.SPARE, Urgency.IDLE])]


class PoolWorkers:
    """One tab's share of a pool."""

    def __init__(self, pool: Pool, is_open: IsOpen) -> None:
        self._pool, self._is_open = pool, is_open

    def submit(self, job: Job, urgency: Urgency) -> Future[Any]:
        return self._pool.submit(self._is_open, job, urgency)

    def wait(self, futures: Sequence[Future[Any]]) -> None:
        wait(futures, PATIENCE_SECONDS)

    def warm_up(self) -> None:
        self.submit(Job(os.getpid, ()), Urgency.NOW)


class _Worker:
    """One process, which is started again if it dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: ProcessPoolExecutor | None = None

    def do(self, job: Job) -> object:
        for _ in range(TRIES):
            self._process = self._process or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _start, (self._niceness,)
            )
            try:
                return self._process.submit(job.function, *job.args).result()
            except BrokenProcessPool:
                self._process = None
        raise RuntimeError(f"A worker died {TRIES} times in {job.function.__name__}.")


def _start(niceness: int) -> None:
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the coach's matrices are small
    if hasattr(os, "nice"):
        os.nice(niceness)
    import_module("euchre_tutor.engine.coach.hint")


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
