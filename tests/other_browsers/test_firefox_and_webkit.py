import pytest

from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.records.links import to_link
from tests.browser.test_play import DEAL
from tests.other_browsers import drivers
from tests.other_browsers.learner import Learner
from tests.support import position
from tools.running import Server
from tools.site_server import SiteServer

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:(mozrunner|selenium).*")

LESSON = load_catalogue().lessons["the-deal"]
TO_LEAD = position("E", "TH", "order discard-KD", **DEAL)


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    with getattr(drivers, request.param)() as started:
        yield started


@pytest.fixture(params=["site", "streamlit"])
def learner(request, driver):
    is_site = request.param == "site"
    with SiteServer(request.getfixturevalue("site_root")) if is_site else Server() as server:
        yield Learner(driver, server.url)


def finish_the_lesson(learner):
    for number, step in enumerate(LESSON.steps, 1):
        assert f"{number} of {len(LESSON.steps)}" in learner.text
        if question := step.question:
            for word in question.answers if question.form is Form.PICK else question.answers[:1]:
                learner.act(word)
            assert learner.see("document.querySelectorAll('.text.right').length") == 1
        learner.act("next")


def test_a_lesson_is_finished_and_kept_and_a_hand_is_played_with_a_hint(learner):
    finish_the_lesson(learner.open(f"/learn?lesson={LESSON.id}&pace=instant"))
    learner.click("[data-id='menu learn']").reload()
    assert learner.see("document.querySelector('.stop.done b').textContent") == LESSON.title

    learner.open(f"/play?hand={to_link(TO_LEAD)}").press("Hint").press("Show the move")
    advised = learner.see("document.querySelector('.card.lit').dataset.action")
    assert advised in DEAL["S"].split()
    learner.act(advised)
    for _ in range(4):
        learner.play_on()
    assert learner.phase == "hand-over"
