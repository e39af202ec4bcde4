"""The pages in a browser's worker, under Pyodide. ui/web/site/workers/ has the other end.

One worker draws the pages, and makes hints and moves at once. It grades a review a few decisions at
a time, between presses. The search for a drill cannot be cut up so, and goes to a second worker, as
a pickle of our own making. So does the grading of past games, until the first worker has loaded the
coach. From then on it does that itself when it is idle, since two coaches take too much memory.
"""

import json
import pickle
import time
from collections.abc import Sequence
from concurrent.futures import Future
from importlib import import_module
from random import Random
from typing import Any, Protocol

from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui import pages
from euchre_tutor.ui.hosts.built_lessons import built_lessons
from euchre_tutor.ui.runtime.addresses import address, read_address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.work import Job, Urgency
from euchre_tutor.ui.runtime.work_queue import Task, WorkQueue, outcome_of

SESSION = "site"
"""Known beforehand, so that the first screens can be drawn when the site is built."""
WITHOUT_THE_COACH = ("home", "homework", "learn", "more", "progress", "rules", "settings")
"""The pages that need no NumPy, and so do not wait for it."""
_SPELL_SECONDS = 0.2


class Buffer(Protocol):
    """Bytes from JavaScript."""

    def to_bytes(self) -> bytes: ...


class SiteWorkers:
    def __init__(self) -> None:
        self.hint_is_near = False
        self._here, self._searches = WorkQueue(), WorkQueue()
        self._sent: Task | None = None

    def submit(self, job: Job, urgency: Urgency) -> Future[Any]:
        """No spare work is done in this worker, where it would be in the way of a press."""
        if job.is_search or (urgency is Urgency.IDLE and not self.hint_is_near):
            return self._searches.add(_is_open, job, urgency)
        return Future() if urgency is Urgency.SPARE else self._here.add(_is_open, job, urgency)

    def wait(self, futures: Sequence[Future[Any]]) -> None:
        """For a search, it is the worker that waits: Python cannot."""
        until = time.monotonic() + _SPELL_SECONDS
        while time.monotonic() < until and not all(future.done() for future in futures):
            if not self._do_a_job(Urgency.NOW, Urgency.AWAITED):
                return

    def warm_up(self) -> None:
        self.hint_is_near = True

    def do_an_idle_job(self) -> bool:
        return self._do_a_job(Urgency.IDLE)

    def _do_a_job(self, *urgencies: Urgency) -> bool:
        """False if there was none."""
        if task := self._here.take(*urgencies):
            self._here.finish(task, outcome_of(task.job))
        return task is not None

    @property
    def is_searching(self) -> bool:
        return self._sent is not None

    def next_search(self) -> bytes | None:
        """For the second worker, unless that is busy."""
        if self.is_searching:
            return None
        self._sent = self._searches.take(Urgency.AWAITED, Urgency.SPARE, Urgency.IDLE)
        return pickle.dumps(self._sent.job) if self._sent else None

    def finish(self, outcome: Buffer | None) -> None:
        """With None, the second worker has died under the job too often."""
        task, self._sent = self._sent, None
        if task:
            died = RuntimeError("The coach's worker died.")
            result = died if outcome is None else pickle.loads(outcome.to_bytes())
            self._searches.finish(task, result)


class Site:
    def __init__(self) -> None:
        self.workers = SiteWorkers()
        host = Host(self.workers, built_lessons)
        self._exchange = Exchange(host, address("learn"), pages.draw, SESSION)
        self._exchange.draw()  # the browser has its like already, from the build

    def needs_the_coach(self, href: str | None) -> bool:
        """`href` is where a message leads, if it leads anywhere."""
        to = read_address(href) if href else self._exchange.visit.address
        return to is not None and to.page not in WITHOUT_THE_COACH

    @property
    def awaits_a_search(self) -> bool:
        return self.workers.is_searching and self._exchange.visit.work.pending

    def answer(self, message: str) -> str:
        self._exchange.receive(json.loads(message))
        return json.dumps(self._exchange.draw())


def load_the_first_pages() -> None:
    """All that this loads is in the snapshot that later visits start from."""
    for page in WITHOUT_THE_COACH:
        import_module(f"euchre_tutor.ui.{page}.page")
    built_lessons()


def rehearse_a_hint() -> None:
    """A first hint takes several times as long as any other, so one is made beforehand."""
    from euchre_tutor.engine.coach.hint import hint

    hint(view_to_act(deal(Rules(), Seat.N, Random(0))))


def do(job: Buffer) -> bytes:
    """In the second worker."""
    return pickle.dumps(outcome_of(pickle.loads(job.to_bytes())))


def _is_open() -> bool:
    return True
