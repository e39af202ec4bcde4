"""Setting homework, doing it and handing it in, each in a `Tab`."""

import json
from random import Random

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.progress import changes
from tests.ui.actions import finish_the_hand, walk_through
from tests.ui.tab import Tab


def homework_of(*rows, id="abc", **fields):
    return Assignment(id, changes.now(), "Week 1", **fields).with_tasks(rows)


def pupil_with(assignment, storage=None, seed="ann"):
    """Has just followed the teacher's link."""
    storage = {} if storage is None else storage
    storage.setdefault("seed", json.dumps(seed))
    return Tab(f"homework#{assignment.packed()}", storage).settle()


def marked_next(tab):
    [button] = [it for it in tab.blocks("Button") if it["action"] == "next"]
    return button


def do_the_next_task(tab):
    """From the homework's page and back to it. Every answer is shown."""
    tab.use(marked_next(tab)).settle()
    if tab.here.page == "learn":
        walk_through(tab)
    while _asks(tab) or marked_next(tab)["label"] != "Back to the homework":
        if _asks(tab):
            tab.press("Show me")
        elif tab.here.page == "homework":
            finish_the_hand(tab, Random(0))
        tab.use(marked_next(tab)).settle()
    return tab.use(marked_next(tab))


def _asks(tab):
    return any(it["label"] == "Show me" for it in tab.blocks("Button"))


def hand_in(tab, name):
    """From the homework's page. Gives what the teacher would open."""
    [way] = [it for it in tab.blocks("Button") if "hand_in" in str(it["on"])]
    tab.use(way)
    if tab.blocks("Field"):
        tab.press("Your name", "Field", name)
    return sent(tab)


def sent(tab):
    [link] = tab.blocks("ShareText")
    return HandIn.unpacked(link["to"].partition("#")[2])
