"""Where the browser is allowed to say a word on keeping progress."""

from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.saving import to_json
from tests.ui.tab import Tab, built_in_lessons

LESSON = built_in_lessons().lessons["the-deal"]


def a_lesson_done():
    return {"progress.a": to_json(Progress(done=frozenset([LESSON.id])))}


def test_with_nothing_to_lose_there_is_no_reminder():
    tab = Tab("learn", lesson=LESSON.id).press("Next")
    assert not tab.go("home").blocks("Reminder")
    assert [block["at_stake"] for block in tab.go("progress").blocks("Safekeeping")] == [False]


def test_a_lesson_has_a_reminder_only_once_its_last_question_is_answered():
    tab = Tab("learn", a_lesson_done())
    for step in range(1, len(LESSON.steps) + 1):
        assert not tab.go("learn", lesson=LESSON.id, step=step).blocks("Reminder")
    assert [block["offers_install"] for block in tab.press("Show me").blocks("Reminder")] == [True]


def test_a_game_has_a_reminder_only_once_it_is_over():
    tab = Tab("play", a_lesson_done(), rules="tutorial").settle()
    while tab.frame["phase"] != "game-over":
        assert not tab.blocks("Reminder")
        (tab.tap(tab.legal[0]) if tab.legal else tab.press("Next hand")).settle()
    assert tab.blocks("Reminder")


def test_drills_are_something_to_lose_but_bring_no_offer_to_install():
    tab = Tab("drills", kind="score").settle()
    while not tab.here.params.get("result"):
        assert not tab.blocks("Reminder")
        tab.press("Show me").use(tab.screen["footer"][-1]).settle()
    assert [block["offers_install"] for block in tab.blocks("Reminder")] == [False]
