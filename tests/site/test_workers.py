"""Which of the site's two workers does what."""

import pickle
from types import SimpleNamespace

import pytest

from euchre_tutor.engine.course.drills.planned import drill_for
from euchre_tutor.ui.hosts.site import SiteWorkers, do
from euchre_tutor.ui.runtime.work import Job, Urgency
from tests.ui.drilling import unchecked_drills


def buffer(data):
    return SimpleNamespace(to_bytes=lambda: data)


def search(workers):
    job = workers.next_search()
    workers.finish(buffer(do(buffer(job))))
    return pickle.loads(job)


def test_only_a_job_that_says_it_is_a_search_goes_to_the_second_worker():
    workers = SiteWorkers()
    here = workers.submit(Job(abs, (-1,)), Urgency.AWAITED)
    there = workers.submit(Job(abs, (-2,), is_search=True), Urgency.AWAITED)
    workers.wait([here, there])
    assert (here.result(0), there.done()) == (1, False)
    search(workers)
    assert (there.result(0), workers.next_search()) == (2, None)


def test_a_drill_and_the_next_are_searches_where_the_coach_must_check_them():
    tab = unchecked_drills(SiteWorkers())
    assert search(tab.workers).function is drill_for
    tab.settle().press("Show me")
    assert pickle.loads(tab.workers.next_search()).function is drill_for


def test_a_failure_reaches_whoever_asked_and_is_not_remembered():
    workers, job = SiteWorkers(), Job(int, ("jack",), is_search=True)
    failed = workers.submit(job, Urgency.AWAITED)
    search(workers)
    with pytest.raises(ValueError, match="jack"):
        failed.result(0)
    assert not workers.submit(job, Urgency.AWAITED).done()
