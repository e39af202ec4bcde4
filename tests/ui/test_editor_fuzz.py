"""Whatever is pressed in the editor, or opened in it, it stays usable and its verdict is true."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons.catalogue import BUILT_IN
from euchre_tutor.engine.course.lessons.editing.draft import Draft
from euchre_tutor.engine.course.lessons.editing.opinion import SecondOpinion, second_opinion
from euchre_tutor.engine.course.lessons.editing.writing import finished, lesson_file
from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.ui.runtime.work import Job
from tests.course.test_fuzzing import KEYS, values
from tests.formats.test_record_samples import sample
from tests.ui.actions import upload
from tests.ui.editing import dealt, script
from tests.ui.tab import InlineWorkers, Tab

TEXTS = ["", " ", "Two", "Three", "Is it the A? No: #1\n\n**'Yes'**", "- [x", "é♥😀"]
LEAVING = ("Remove it for good", "Back to Teach", "Done", "Put it in a new assignment")
STARTS = [None, None, "basics/bowers", "house-rules/going-under"]


class AgreeableCoach(InlineWorkers):
    def submit(self, job, urgency):
        return super().submit(
            Job(SecondOpinion, ()) if job.function is second_opinion else job, urgency
        )


def is_sound(tab):
    return "That did not work" not in tab.text and "our side" not in tab.reply["notice"]


def act(tab, rng):
    controls = [it for it in tab.blocks() if it.get("on") and it["label"] not in LEAVING]
    onward = [it for it in controls if it.get("action")]
    if tab.table and tab.table["taps"] and rng.random() < 0.4:
        return tab.tap(rng.choice(tab.legal or list(tab.table["taps"])))
    match control := rng.choice(onward if onward and rng.random() < 0.15 else controls):
        case {"options": options}:
            return tab.use(control, rng.choice(options)[0])
        case {"rows": rows}:
            return tab.use(control, rng.choice(rng.choice(rows)))
        case {"type": "Switch", "value": value}:
            return tab.use(control, not value)
        case {"last": last}:
            return tab.use(control, rng.randint(1, last))
    return tab.use(control, rng.choice(TEXTS))


def wander(start, seed, presses):
    rng, tab = Random(seed), dealt()
    if start:
        text = (BUILT_IN / f"{start}.yaml").read_text(encoding="utf-8")
        tab = upload(Tab("teach"), "Open a lesson file", text)
    tab = Tab(tab.here.href, tab.storage, AgreeableCoach())
    key = f"lesson-draft.{tab.here.params['lesson']}"
    for _ in range(presses):
        before = Draft.read(tab.stored(key))
        assert is_sound(act(tab, rng)), script(tab)
        draft = Draft.read(tab.stored(key))
        if len(draft.undo) > len(before.undo):
            assert draft.undone().script == before.script
        if draft.ready and draft.script != before.script:
            whole = finished(draft.script)
            assert SharedLesson.read(whole).lesson.steps == read_lesson(lesson_file(whole)).steps


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)))
def test_a_teacher_who_presses_anything(seed, start, monkeypatch):
    monkeypatch.setattr("euchre_tutor.ui.teach.editor.deal.Random", lambda: Random(seed))
    wander(start, seed, 70)


@settings(max_examples=60)
@given(st.integers(0, 6), st.sampled_from([*KEYS, "deal", "options"]), values)
def test_a_draft_with_any_value_under_any_key_can_be_opened_at_that_step(at, key, value):
    draft = SharedLesson.in_file(sample("lesson-1.yaml").encode(), "my.yaml").data
    draft["steps"][at][key] = value
    storage = {"lesson-draft.a": json.dumps({"version": 1, "script": draft})}
    tab = Tab("teach", storage, AgreeableCoach(), lesson="a", step=at + 1)
    if "not in this browser" not in tab.text:
        assert is_sound(tab)
        assert is_sound(tab.press("All steps").press("Save as a file"))
