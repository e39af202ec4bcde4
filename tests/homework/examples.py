"""An assignment with one of everything, and a hand-in for it."""

import json
from dataclasses import replace
from datetime import date

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.hand_in import HandIn, Pupil, TaskWork
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.engine.rules import PRESETS
from tests.support import ROOT

SAMPLES = ROOT / "tests/formats/samples"
OWN = SharedLesson.read(json.loads((SAMPLES / "lesson-1.json").read_text("utf-8"))["script"])
ROWS = [
    ["lesson", "bowers", "The bowers", 9],
    ["own", 6, OWN.data],
    ["drills", "score", ""],
    ["deals", 2],
]
OWN_DEAL = ["deal", "13Qc5ZkWmh1g6QIYigqQ", "W"]
RULES = replace(PRESETS["british"], target=7)
WEEK = Assignment(
    "0a1b2c3d4e",
    1_798_000_000_000,
    "Week 2: trump",
    "Go gently.\n\nZoë ♠",
    date(2027, 1, 5),
    RULES,
    "Library",
).with_tasks(ROWS)
ANSWERS = {1: FirstAnswer("JH JD", True), 2: FirstAnswer("", False), 5: FirstAnswer("AS", False)}
WORK = (
    TaskWork(ANSWERS),
    TaskWork(),
    TaskWork({0: FirstAnswer("2", False, "score 1a")}),
    TaskWork(),
)
ANNS = HandIn(WEEK.outline, Pupil("5e6f7a8b", "Ann O'Neil"), WEEK.at + 60_000, WORK)
