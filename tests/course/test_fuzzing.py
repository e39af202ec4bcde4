"""Whatever a file holds, the reader gives a lesson or a message that names the file."""

import json

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons import facts
from euchre_tutor.engine.course.lessons.asking import QUESTION_KEYS
from euchre_tutor.engine.course.lessons.claims import CLAIMS
from euchre_tutor.engine.course.lessons.staging import ASIDE_KEYS, SEATING_KEYS
from euchre_tutor.engine.errors import EuchreError
from tests.course.scripts import EXAMPLE, lesson

KEYS = [*QUESTION_KEYS, *SEATING_KEYS, *ASIDE_KEYS, "do", "expect", "figures", "whereabouts"]
WORDS = [
    *("", "none", "all", "you", "W", "H", "2", "5%", "²", "B", "JS", "JC JS", "AH 9H", "KC"),
    *("pass", "order", "discard", "highest-first", "partner", "points", "euchre", "suppose"),
    *CLAIMS,
]
words = st.sampled_from(WORDS)
values = st.recursive(
    words | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)
STEPS = yaml.load(EXAMPLE, Loader=yaml.BaseLoader)["steps"]


def reads_or_is_refused(text):
    try:
        assert all(step.text or step.question for step in lesson(text).steps)
    except EuchreError as error:
        assert str(error).startswith("my.yaml")


def with_step(at, step):
    return json.dumps({"id": "a", "title": "A", "steps": [*STEPS[:at], step]})


@settings(max_examples=200)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 12), st.text(max_size=4) | words)
def test_a_lesson_with_a_typing_error(at, cut, typed):
    reads_or_is_refused(EXAMPLE[:at] + typed + EXAMPLE[at + cut :])


@settings(max_examples=300)
@given(st.integers(0, len(STEPS) - 1), st.sampled_from(KEYS), values)
def test_a_step_with_any_value_under_any_key(at, key, value):
    reads_or_is_refused(with_step(at, {**STEPS[at], key: value}))


def test_every_fact_asked_for_at_every_stage():
    for at in (0, 1, 3, 6):
        for fact in facts.CARDS:
            question = {"ask": "?", "pick": fact, "cards": "JS JC AH KC 9S TS"}
            reads_or_is_refused(with_step(at, question))
        for fact in facts.SEATS_NAMED:
            reads_or_is_refused(with_step(at, {"ask": "?", "seat": fact}))
