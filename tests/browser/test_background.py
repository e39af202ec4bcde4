"""A finished game is graded while the learner is elsewhere."""

from tests.browser.test_safekeeping import is_site
from tests.ui.test_skill import played, stored

GRADED = "Object.values(localStorage).some((it) => it.includes('call-1-1'))"


def test_it_is_graded_during_the_next_game_and_needs_no_second_worker(arrive):
    page = arrive(stored(played())).open("/play").page
    page.wait_for_function(GRADED)
    assert len(page.workers) <= 1


def test_a_second_worker_that_has_graded_it_stops_when_it_is_idle(arrive):
    learner = arrive(stored(played()))
    learner.page.clock.install()
    page = learner.open("/progress").page
    page.get_by_text("One game says little").wait_for()
    assert len(page.workers) == (2 if is_site(learner) else 0)
    for second in page.workers[1:]:
        with second.expect_event("close"):
            page.clock.fast_forward("01:01")
    assert len(page.workers) <= 1
