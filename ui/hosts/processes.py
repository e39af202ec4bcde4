"""The coach thinks in other processes, so that one learner's hint never holds up another's move."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from importlib import import_module
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 4
"""In each lane. They start only as they are needed."""
_lock = threading.Lock()


def think(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Do a short piece of work that a learner is waiting for: a hint, or a bot's move."""
    return _submit("now", work, *args, **kwargs).result()


def think_ahead(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    """Queue a piece of long work, such as a review. It has its own lane, so hints do not wait."""
    return _submit("ahead", work, *args, **kwargs)


@cache
def warm_up() -> None:
    """Start a worker before the first hint is asked for."""
    _submit("now", os.getpid)


def _submit(lane: str, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    with _lock:
        try:
            return _pool(lane).submit(work, *args, **kwargs)
        except BrokenProcessPool:
            _pool.cache_clear()
            return _pool(lane).submit(work, *args, **kwargs)


@cache
def _pool(lane: str) -> ProcessPoolExecutor:
    workers = min(_MOST_WORKERS, max(1, (os.cpu_count() or 1) // 2))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the coach's matrices are small
    if hasattr(os, "nice"):
        os.nice(5)
    import_module("euchre_tutor.engine.coach.hint")


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
