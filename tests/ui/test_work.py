"""One learner's work does not hold up another's."""

import logging
import os
import threading
import time
from concurrent.futures import wait

import pytest

from euchre_tutor.engine.coach import luck
from euchre_tutor.engine.course.drills.planned import drill_for
from euchre_tutor.engine.course.lessons import catalogue
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.hosts import lesson_folder
from euchre_tutor.ui.hosts.lesson_folder import LessonFolder
from euchre_tutor.ui.hosts.processes import TRIES, Pool, PoolWorkers
from euchre_tutor.ui.runtime.work import Job, Urgency
from euchre_tutor.ui.runtime.work_queue import WorkQueue
from tests.review.hands import rash_call
from tests.support import position
from tests.ui import jobs
from tests.ui.drilling import unchecked_drills
from tests.ui.tab import InlineWorkers, Tab

NOW, AWAITED, SPARE, _ = Urgency


def tab_that_is(state):
    return lambda: state == "open"


def order_of(queue):
    return [task.job.args[0] for task in iter(lambda: queue.take(*Urgency), None)]


def add(queue, tab, urgency, *names):
    return [queue.add(tab, Job(str, (name,)), urgency) for name in names]


def test_what_is_awaited_goes_before_what_is_spare_and_tabs_take_turns():
    queue, one, two = WorkQueue(), tab_that_is("open"), tab_that_is("open")
    add(queue, one, SPARE, "spare")
    add(queue, one, AWAITED, "a1", "a2", "a3")
    add(queue, two, AWAITED, "b1", "b2")
    add(queue, two, NOW, "hint")
    assert order_of(queue) == ["hint", "a1", "b1", "a2", "b2", "a3", "spare"]


def test_a_closed_tabs_work_is_dropped():
    queue = WorkQueue()
    dropped = add(queue, tab_that_is("closed"), AWAITED, "a1", "a2")
    add(queue, tab_that_is("open"), AWAITED, "b1")
    assert order_of(queue) == ["b1"]
    assert all(future.cancelled() for future in dropped)


def test_work_that_was_dropped_while_the_line_was_down_is_asked_for_again():
    workers = InlineWorkers()
    workers.is_open = lambda: is_open
    tab, is_open = Tab("review", workers=workers, hand=to_link(rash_call())), False
    assert workers.queue.take(*Urgency) is None
    is_open = True
    assert "Wrong call" in tab.send().settle().text


def test_leaving_a_page_drops_its_work():
    tab = unchecked_drills().go("rules")
    assert tab.workers.queue.take(*Urgency) is None


def test_the_next_question_is_checked_while_the_answer_is_read():
    tab = unchecked_drills().settle()
    assert tab.workers.queue.take(SPARE) is None
    spare = tab.press("Show me").workers.queue.take(SPARE)
    assert spare.job.function is drill_for
    tab.workers.queue.finish(spare, spare.job())
    assert tab.press("Next").reply["then"] is None


def test_a_reload_waits_for_nothing_that_has_been_worked_out():
    tab = Tab("review", hand=to_link(rash_call())).settle()
    assert tab.reload().reply["then"] is None


def test_a_games_review_shows_each_hand_as_it_is_ready_and_how_far_it_has_got():
    links = "-".join(to_link(rash_call(score={"NS": points})) for points in (0, 2, 4))
    tab, waiting, graded = Tab("review", hand=links, seat="S"), [], []
    while meters := tab.blocks("Meter"):
        waiting.append(tab.text.count("Waiting for the coach"))
        graded.append(meters[0]["done"])
        tab.send(then=True)
    assert list(dict.fromkeys(waiting)) == [3, 2, 1]
    assert graded == list(range(len(graded)))


def test_the_solver_is_work_for_the_coach_and_is_done_once():
    tab = Tab("review", hand=to_link(rash_call())).settle()
    assert "With all cards face up" in tab.send().send().text
    assert [job.function for job in tab.workers.done].count(luck.open_card_words) == 1


@pytest.fixture(scope="module")
def pool():
    return Pool(cores=2)


@pytest.fixture
def workers(pool):
    return PoolWorkers(pool, tab_that_is("open"))


def test_a_round_goes_on_when_its_worker_dies(workers, tmp_path, monkeypatch):
    submit, mark = workers.submit, tmp_path / "died"
    monkeypatch.setattr(
        workers, "submit", lambda job, urgency: submit(Job(jobs.die_once, (mark, job)), urgency)
    )
    assert "Show me" in unchecked_drills(workers).settle().text
    assert mark.exists()


def test_a_hint_comes_after_its_worker_was_killed(workers):
    os.kill(workers.submit(Job(jobs.process_id, ("victim",)), NOW).result(), 9)
    hand = position(S="JD JH AD AC 9S", actions="pass")
    tab = Tab("play", workers=workers, hand=to_link(hand)).press("Hint").press("Show the move")
    assert tab.table["highlight"]


def test_a_job_that_kills_every_worker_is_given_up(workers):
    with pytest.raises(RuntimeError, match=f"died {TRIES} times"):
        workers.submit(Job(os._exit, (1,)), NOW).result()
    assert workers.submit(Job(abs, (-1,)), NOW).result() == 1


def test_no_spare_job_begins_while_a_learner_waits_and_a_hint_does(workers, tmp_path):
    gate = tmp_path / "gate"
    awaited = workers.submit(Job(jobs.wait_for, (gate,)), AWAITED)
    spare = workers.submit(Job(os.path.exists, (gate,)), SPARE)
    assert workers.submit(Job(abs, (-2,)), NOW).result() == 2
    assert not (spare.running() or spare.done())
    gate.touch()
    wait([awaited, spare])
    assert spare.result()


def write_lesson(folder, name, say="Hello"):
    (folder / f"{name}.yaml").write_text(f"id: {name}\ntitle: {name}\nsteps:\n  - say: {say}\n")


def test_a_step_reads_no_lesson_and_first_visits_share_one_reading(tmp_path, monkeypatch):
    reads, read = [], catalogue.CatalogueReader.read
    monkeypatch.setattr(lesson_folder, "REREAD_SECONDS", 3600)
    monkeypatch.setattr(catalogue.CatalogueReader, "read", lambda it: reads.append(it) or read(it))
    write_lesson(tmp_path, "own")
    lessons = LessonFolder(tmp_path)
    visitors = [threading.Thread(target=lessons.catalogue) for _ in range(5)]
    for visitor in visitors:
        visitor.start()
    Tab("learn", lessons=lessons.catalogue, lesson="bowers").press("Next")
    assert len(reads) == 1


def test_a_broken_lesson_is_reported_once_on_the_console_and_never_to_a_learner(tmp_path, caplog):
    (tmp_path / "own.yaml").write_text("id: own\ntitle: Own\nsteps:\n  - sya: Hello\n")
    lessons = LessonFolder(tmp_path)
    with caplog.at_level(logging.WARNING):
        assert "own" not in Tab("learn", lessons=lessons.catalogue).text.split()
        assert tmp_path.name not in str(Tab("learn", lessons=lessons.catalogue).reply)
        write_lesson(tmp_path, "another")
        deadline = time.monotonic() + 60
        while "another" not in lessons.catalogue().lessons and time.monotonic() < deadline:
            time.sleep(0.05)
    assert "another" in lessons.catalogue().lessons
    assert ["own.yaml, line 4" in message for message in caplog.messages] == [True]
