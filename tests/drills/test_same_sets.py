"""What every host and every later release must ask in a set. These also run under Pyodide."""

import pytest

from euchre_tutor.engine.course.drills.planned import name_of, set_drill
from euchre_tutor.engine.course.drills.sets import SET_SIZE, DrillSet
from euchre_tutor.engine.rules import PRESETS
from tests.support import ROOT

PINNED = (ROOT / "tests/formats/samples/set-questions.txt").read_text(encoding="utf-8")


def questions_of(word, kind, theme, rules):
    drill_set = DrillSet.named(word, kind, theme.strip("-"), PRESETS[rules])
    drills = (set_drill(drill_set, at) for at in range(SET_SIZE))
    return [f"{name_of(it)}: {', '.join(it.question.answers)}" for it in drills]


@pytest.mark.parametrize("pinned", PINNED.split("\n\n"), ids=lambda text: text.split("\n")[0])
def test_a_set_has_these_questions_and_answers_for_good(pinned):
    name, *questions = pinned.splitlines()
    assert questions_of(*name.split()) == questions
