"""Answering drills in a `Tab`, rightly or wrongly."""

import json
from unittest.mock import patch

from euchre_tutor.engine.course.drills.themes import STRATEGY
from euchre_tutor.engine.course.question import Form
from euchre_tutor.ui.drills import question
from tests.ui.tab import Tab

UNCHECKED = {"settings": json.dumps({"version": 1, "rules": {"loner_euchre": 4}})}
"""Rules that the bank has not checked, so that each bid is work for the coach."""


def unchecked_drills(workers=None):
    return Tab("drills", dict(UNCHECKED), workers, kind="bid")


def on_the_table(tab):
    """The drill that the page draws."""
    with patch.object(question, "DrillQuestion", wraps=question.DrillQuestion) as drawn:
        tab.settle().send()
    return drawn.call_args.args[1]


def answer(tab, right):
    """Returns the drill, and the taps that were made on it."""
    drill = on_the_table(tab)
    asked = drill.question
    taps = list(asked.answers if asked.form is Form.ORDER else asked.answers[:1])
    if not right:
        offered = asked.choices or (
            tab.legal if drill.skill in STRATEGY else list(tab.table["taps"])
        )
        taps = [next(word for word in offered if word not in asked.wanted())]
    for word in taps:
        tab.press(word) if asked.choices else tab.tap(word)
    return drill, taps


def onward(tab):
    [button] = [it for it in tab.blocks("Button") if it["action"] == "next"]
    return tab.use(button)
