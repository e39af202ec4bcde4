"""A lesson that travels is the same lesson, and a stranger's can do no harm."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.course.lessons.plain import FILE_LIMIT
from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.course.lessons.shared import PACKING, SharedLesson
from euchre_tutor.engine.errors import EuchreError, UnreadableError
from tests.course.test_fuzzing import KEYS, values
from tests.formats.test_record_samples import sample

FILE = sample("lesson-1.yaml")
SHARED = SharedLesson.in_file(FILE.encode(), "my.yaml")


def with_steps(*steps, **more):
    return SharedLesson.read({"id": "a", "title": "A", "steps": list(steps), **more})


def test_the_link_of_version_1_is_its_file_and_keeps_its_id():
    linked = SharedLesson.in_link(sample("lesson-link-1.txt"))
    assert linked.lesson.steps == read_lesson(FILE).steps
    assert linked.lesson.id == SHARED.id == "shared.98ba2787a8dee75cb825"


def test_no_lesson_can_choose_its_id():
    assert with_steps({"say": "Hello."}, id="bowers").lesson.id.startswith("shared.")
    assert with_steps({"say": "Hello."}).id != with_steps({"say": "Hello!"}).id
    with pytest.raises(UnreadableError, match="id must be"):
        read_lesson(f"{{id: {SHARED.id}, title: A, steps: [{{say: Hello.}}]}}")


def test_a_false_lesson_names_its_step():
    false = with_steps({"say": "Hello."}, {"spread": "JH", "say": "Hm.", "expect": {"hearts": "2"}})
    with pytest.raises(UnreadableError, match="in step 2: hearts: the lesson says 2"):
        _ = false.lesson


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([{"say": "la " * 30_000}], "64 KB"),
        ([{"say": "Hm.", "expect": [{"trumps": "1"}] * 2000}], "3,000 values"),
        ([{"say": 7}], "damaged"),
        ([{"say": None}], "damaged"),
    ],
)
def test_what_is_too_large_or_misshapen_is_refused_before_any_replay(steps, message):
    with pytest.raises(UnreadableError, match=message):
        with_steps(*steps)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id: a\ntitle: &a [x, x]\nsteps: [*a, *a]", "aliases"),
        ("id: a\ntitle: A\nsteps: " + "[" * 5000, "nested"),
        ("#" * (FILE_LIMIT + 1), "limit of 128 KB"),
        ("id: a\ntitle: A" + " #1" * 9 + "\nsteps: [" + "{say: a}," * 9000 + "]", "has a # in it"),
    ],
    ids=["aliases", "depth", "size", "hashes"],
)
def test_a_hostile_file_is_refused(text, message):
    with pytest.raises(UnreadableError, match=message):
        SharedLesson.in_file(text.encode(), "my.yaml")


def test_unknown_hands_that_would_take_minutes_to_place_are_refused():
    rules = dict.fromkeys(("going_under", "partners_best", "ace_no_face", "natural_trump"), "yes")
    moves = "keep keep under order-alone discard give discard JS QD TC TS KH 9D QH AH AC JH TD QS"
    step = {"deal": {"dealer": "N", "upcard": "KS"}, "do": moves, "say": "Hm."}
    with pytest.raises(UnreadableError, match="Give all four hands"):
        _ = with_steps(*[step] * 40, rules=rules).lesson


@settings(max_examples=150)
@given(st.integers(-1, 6), st.sampled_from([*KEYS, "deal", "steps", "title", "rules"]), values)
def test_a_link_with_any_value_under_any_key_opens_or_gets_a_message(at, key, value):
    script = SHARED.data
    (script if at < 0 else script["steps"][at])[key] = value
    try:
        shared = SharedLesson.in_link(PACKING.pack(script))
        assert shared.title
        assert shared.lesson.id == shared.id
    except EuchreError as error:
        assert str(error).startswith("This ")
