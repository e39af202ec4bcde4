"""A draft: from a file and back, its checker, and its changes."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons.catalogue import BUILT_IN
from euchre_tutor.engine.course.lessons.editing import steps as changes
from euchre_tutor.engine.course.lessons.editing.checking import check
from euchre_tutor.engine.course.lessons.editing.draft import MOST_UNDONE, Draft
from euchre_tutor.engine.course.lessons.editing.writing import finished, lesson_file, script_in
from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.errors import UnreadableError

FILES = sorted(BUILT_IN.glob("*/*.yaml"))
HANDS = {"N": "QH 9H KD 9D 9C", "E": "AH KC TC AD QD", "S": "JS AS 9S TH TD", "W": "JC KH AC QC JD"}
DEAL = {"dealer": "N", "upcard": "TS", "hands": HANDS}
HAND = [
    {"deal": DEAL, "do": "pass", "say": "One."},
    {"ask": "Two?", "answer": "order"},
    {"do": "discard-9C AH TH KH 9H", "say": "Three."},
]


def meaning(lesson):
    """All but where it stood in its file."""
    advice = sorted(repr(replace(it, place="")) for it in lesson.advice)
    return replace(lesson, place="", doubts=(), advice=advice)


def problems(*steps):
    return [it.problem and it.problem.text for it in check({"steps": list(steps)}).steps]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_built_in_lesson_passes_through_unchanged_in_meaning(path):
    original = read_lesson(path.read_text(encoding="utf-8"))
    stored = json.dumps(Draft(script_in(path.read_bytes(), path.name)).fields())
    script = Draft.read(json.loads(stored)).script
    assert meaning(read_lesson(lesson_file(finished(script)))) == meaning(original)
    found = check(script)
    assert (found.faulty, tuple(step for _, step in found.shown)) == ([], original.steps)


def test_a_lesson_cannot_take_a_built_in_id_by_its_file_or_by_its_title():
    for script in ({"id": "bowers", "title": "Mine"}, {"title": "Bowers!"}):
        assert finished({**script, "steps": []}, ["bowers"])["id"] == "my-bowers"


@settings(max_examples=60)
@given(st.text(st.sampled_from("ab Q?:#-*&!'\"[{|>%\\\n\t\x07\x85\u2028♥é😀"), min_size=1))
def test_whatever_is_typed_comes_back_from_the_file(text):
    step = {"say": f"{text}x", "ask": "Which?", "choices": ["yes", "No: #1"], "answer": "yes"}
    script = {"title": text, "steps": [step]}
    assert read_lesson(lesson_file(finished(script))).steps == (check(script).shown[0][1],)


def test_a_file_is_refused_only_for_a_fault_that_the_editor_cannot_mend():
    script = script_in(b"id: a\ntitle: A\nsteps: [{do: pass}]", "a.yaml")
    assert problems(*script["steps"]) == ["These moves come before any cards are dealt."]
    with pytest.raises(UnreadableError, match=r"a\.yaml.*martian"):
        script_in(b"id: a\ntitle: A\nrules: martian\nsteps: [{say: Hm.}]", "a.yaml")


def test_a_move_that_does_not_fit_stops_its_own_hand_and_no_other():
    steps = [*HAND[:2], {"do": "discard-9C AH TD"}, {"say": "Later."}, *HAND]
    found = check({"steps": steps})
    assert found.faulty == [2]
    assert "the 10♦, no longer fits" in found.steps[2].problem.text
    assert [it.waits for it in found.steps] == [False] * 3 + [True] + [False] * 3


@pytest.mark.parametrize("at", range(3))
def test_the_hand_goes_on_as_before_when_a_step_is_removed(at):
    steps = [*HAND, {"do": "KC", "say": "Four."}]
    before = check({"steps": steps})
    after = check({"steps": changes.removed(steps, at, before.steps[at])})
    assert (len(after.steps), after.faulty) == (3, [])
    assert after.steps[-1].scene.hand == before.steps[-1].scene.hand


@pytest.mark.parametrize("index", range(5))
def test_any_seats_move_can_be_asked_for_and_the_pupil_then_goes_back_to_south(index):
    before = check({"steps": HAND}).steps[2]
    asking = changes.asking_for(HAND[2], before, index)
    after = check({"steps": [*HAND[:2], *asking, {"say": "Four."}]})
    asked, move = after.shown[2][1], before.moves[index]
    assert (asked.you, asked.question.answers) == (move.before.to_act, (move.action,))
    assert (after.faulty, after.steps[-1].scene) == ([], before.scene)


def test_a_step_that_deals_moves_up_with_its_whole_hand():
    other = [{"deal": DEAL, "say": "Another."}, {"do": "order", "say": "Ordered."}]
    assert changes.moved_up([*HAND, *other], 3) == ([*other, *HAND], 0)


def test_every_change_is_undone_and_redone_and_typing_in_one_box_is_one_change():
    versions = [{"steps": HAND}, {"steps": HAND[::-1]}, {"title": "Ab", "steps": HAND[::-1]}]
    draft = Draft(versions[0]).changed(versions[1])
    draft = draft.changed({**versions[2], "title": "A"}, "title").changed(versions[2], "title")
    first = draft.undone().undone()
    assert (draft.undone().script, first.script, first.undo) == (versions[1], versions[0], ())
    assert first.redone().redone().script == versions[2]


def test_the_oldest_changes_are_forgotten():
    draft = Draft()
    for number in range(MOST_UNDONE + 5):
        draft = draft.changed({"title": str(number), "steps": []})
    assert len(Draft.read(json.loads(json.dumps(draft.fields()))).undo) == MOST_UNDONE
