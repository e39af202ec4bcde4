"""The coach's work, as a page asks for it. The host decides where and when it is done."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import CancelledError, Future
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Job(NamedTuple):
    """A call of a pure function, so that it can be sent elsewhere, repeated or remembered."""

    function: Callable[..., Any]
    args: tuple[Hashable, ...]
    is_search: bool = False
    """It may take seconds in one piece, so it must not be done where a press would wait for it."""

    def __call__(self) -> Any:
        return self.function(*self.args)


class Urgency(IntEnum):
    NOW = 0
    """Short, and the screen cannot be drawn without it: a hint, or a bot's move."""
    AWAITED = 1
    """Long, and the learner is watching for it: a drill, or a review."""
    SPARE = 2
    """It will probably be wanted soon."""
    IDLE = 3
    """Short, and for when there is nothing else to do: grading a decision in a past game."""


class Workers(Protocol):
    """One tab's way to get jobs done. A job that is dropped has its future cancelled."""

    def submit(self, job: Job, urgency: Urgency) -> Future[Any]: ...

    def wait(self, futures: Sequence[Future[Any]]) -> None:
        """Return when all are done, or after a moment that a learner's press can wait."""

    def warm_up(self) -> None:
        """A hint may be asked for soon."""


class _Request(NamedTuple):
    future: Future[Any]
    urgency: Urgency


class Work:
    """A page asks for all that it needs each time it is drawn. What it leaves out is dropped."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._earlier: dict[Job, _Request] = {}
        self._asked: dict[Job, _Request] = {}
        self._awaited: list[Future[Any]] = []

    def now(self, function: Callable[[*Args], T], *args: *Args) -> T:
        job = Job(function, args)
        future = self._ask(job, Urgency.NOW)
        while not future.done():
            self._workers.wait([future])
        result: T = future.result()
        return result

    def later(
        self, function: Callable[[*Args], T], *args: *Args, is_search: bool = False
    ) -> T | None:
        """None until it has come. The page is then drawn again."""
        future = self._ask(Job(function, args, is_search), Urgency.AWAITED)
        try:
            result: T = future.result(timeout=0)
        except (TimeoutError, CancelledError):
            self._awaited.append(future)
            return None
        return result

    def spare(
        self, function: Callable[[*Args], object], *args: *Args, is_search: bool = False
    ) -> None:
        self._ask(Job(function, args, is_search), Urgency.SPARE)

    def meanwhile(self, function: Callable[[*Args], T], *args: *Args) -> T | None:
        """None until it has come. Nobody waits for it."""
        future = self._ask(Job(function, args), Urgency.IDLE)
        result: T | None = future.result() if future.done() and not future.cancelled() else None
        return result

    def warm_up(self) -> None:
        self._workers.warm_up()

    @property
    def pending(self) -> bool:
        """Was the last screen drawn without something that it asked for?"""
        return bool(self._awaited)

    def wait(self) -> None:
        self._workers.wait(self._awaited)

    def begin_drawing(self) -> None:
        self._earlier, self._asked, self._awaited = self._asked, {}, []

    def end_drawing(self) -> None:
        while self._earlier:
            self._earlier.popitem()[1].future.cancel()

    def forget(self) -> None:
        """Whatever has failed is tried again."""
        self.begin_drawing()
        self.end_drawing()

    def _ask(self, job: Job, urgency: Urgency) -> Future[Any]:
        request = self._asked.get(job) or self._earlier.pop(job, None)
        if request and urgency < request.urgency:
            request.future.cancel()  # unless it has begun, it must join a faster queue
        if request is None or request.future.cancelled():
            request = _Request(self._workers.submit(job, urgency), urgency)
        self._asked[job] = request
        return request.future
