"""Whatever a file holds, the reader gives a lesson or a message that names the file."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons import facts
from euchre_tutor.engine.course.lessons.asking import QUESTION_KEYS
from euchre_tutor.engine.course.lessons.claims import CLAIMS
from euchre_tutor.engine.course.lessons.staging import ASIDE_KEYS, SEATING_KEYS
from euchre_tutor.engine.errors import EuchreError
from tests.course.scripts import EXAMPLE, lesson
from tests.support import PARSERS_WORDS

KEYS = [*QUESTION_KEYS, *SEATING_KEYS, *ASIDE_KEYS, "do", "expect", "figures", "whereabouts"]
WORDS = [
    *("", "none", "all", "you", "W", "H", "2", "5%", "²", "B", "JS", "JC JS", "AH 9H", "KC"),
    *("pass", "order", "discard", "highest-first", "partner", "points", "euchre", "suppose"),
    *(" #1", " # x", ": ", "**", '"', "\t", "{", "]", "\n  #2", "10?"),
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
        assert not PARSERS_WORDS.search(str(error))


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


PICKED = {
    "trumps": "JS JC 9S TS",
    "bowers": "JS JC",
    "side_aces": "AH",
    "nines_and_tens": "9S TS",
    "spades": "JS JC 9S TS",
    "hearts": "AH",
    "clubs": "KC",
    "right_bower": "JS",
    "left_bower": "JC",
    "highest": "JS",
    "winning_card": "AH",
    "trumps_out": "JC TS",
}
"""Among the cards on the felt, after the first trick."""
TAPPED = {"dealer": "N", "maker": "S", "to_act": "W", "winner": "E", "winning": "S"}
"""After South has trumped the second trick."""


def answers(at, question):
    """A question's answers, or None if it is refused."""
    try:
        return set(lesson(with_step(at, {"ask": "?", **question})).steps[-1].question.answers)
    except EuchreError as error:
        assert str(error).startswith("my.yaml")
        return None


@pytest.mark.parametrize("fact", facts.CARDS)
def test_every_card_fact_at_every_stage(fact):
    found = [answers(at, {"pick": fact, "cards": "JS JC AH KC 9S TS"}) for at in (0, 1, 3, 6)]
    assert found[2] == (set(PICKED[fact].split()) if fact in PICKED else None)


@pytest.mark.parametrize("fact", facts.SEATS_NAMED)
def test_every_seat_fact_at_every_stage(fact):
    found = [answers(at, {"seat": fact}) for at in (0, 1, 4, 6)]
    assert found[2] == ({TAPPED[fact]} if fact in TAPPED else None)
