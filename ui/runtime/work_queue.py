"""Whose job is done next: the most urgent first, and among those each tab in turn."""

from __future__ import annotations

from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from euchre_tutor.ui.runtime.work import Job, Urgency

RESULTS_KEPT = 2000
"""So that a reload, Back or a second tab waits for nothing."""

IsOpen = Callable[[], bool]
"""Stands for a tab, and says whether it is still there."""


class Task(NamedTuple):
    job: Job
    urgency: Urgency
    future: Future[Any]


class WorkQueue:
    """It has no lock and no threads of its own."""

    def __init__(self) -> None:
        self._queues: dict[Urgency, dict[IsOpen, deque[Task]]] = {each: {} for each in Urgency}
        self._results: OrderedDict[Job, object] = OrderedDict()

    def add(self, tab: IsOpen, job: Job, urgency: Urgency) -> Future[Any]:
        future: Future[Any] = Future()
        if job in self._results:
            self._results.move_to_end(job)
            future.set_result(self._results[job])
        else:
            self._queues[urgency].setdefault(tab, deque()).append(Task(job, urgency, future))
        return future

    def take(self, *urgencies: Urgency) -> Task | None:
        """The next task of these urgencies. A closed tab's long work is dropped on the way."""
        for urgency in urgencies:
            tabs = self._queues[urgency]
            while tabs:
                tab = next(iter(tabs))
                tasks = tabs.pop(tab)
                task = _first_wanted(tasks, urgency is Urgency.NOW or tab())
                if tasks:
                    tabs[tab] = tasks
                if task:
                    return task
        return None

    def finish(self, task: Task, outcome: object) -> None:
        """With what `outcome_of` gives. A failure is not remembered, so it can be tried again."""
        if isinstance(outcome, Exception):
            task.future.set_exception(outcome)
            return
        self._results[task.job] = outcome
        if len(self._results) > RESULTS_KEPT:
            self._results.popitem(last=False)
        task.future.set_result(outcome)


def outcome_of(work: Job | Callable[[], object]) -> object:
    """What it returns, or the exception that it raises."""
    try:
        return work()
    except Exception as error:
        return error


def _first_wanted(tasks: deque[Task], is_open: bool) -> Task | None:
    while tasks:
        task = tasks.popleft()
        if not is_open:
            task.future.cancel()
        if task.future.set_running_or_notify_cancel():
            return task
    return None
