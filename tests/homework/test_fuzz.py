"""Whatever a link holds, it opens as something that can be passed on, or is plainly refused."""

import json
from contextlib import suppress
from random import Random

import pytest

from euchre_tutor.engine.course.homework.assignment import ASSIGNMENT, Assignment
from euchre_tutor.engine.course.homework.hand_in import HAND_IN, HandIn
from euchre_tutor.engine.errors import UnreadableError
from tests.homework.examples import ANNS, OWN_DEAL, WEEK

OUTLINE = WEEK.outline.with_tasks([*WEEK.outline.fields()["tasks"], OWN_DEAL])
READERS = [(Assignment, ASSIGNMENT, OUTLINE), (HandIn, HAND_IN, ANNS)]
ODD = [None, True, -1, 0, 3, 2.5, 10**30, "", "?", "deals", "own", "\0", "x" * 999, [], [[]], {}]


def mutated(data, rng):
    if not isinstance(data, list | dict) or not data or rng.random() < 0.1:
        return rng.choice(ODD)
    data = json.loads(json.dumps(data))
    place = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.1:
        del data[place]
    else:
        data[place] = mutated(data[place], rng)
    return data


@pytest.mark.parametrize(("kind", "packing", "value"), READERS, ids=["assignment", "hand-in"])
def test_changed_data_with_a_true_check(kind, packing, value):
    rng, data, opened = Random(1), packing.unpack(value.packed()).data, 0
    for _ in range(1500):
        read = None
        with suppress(UnreadableError):
            read = kind.unpacked(packing.pack(mutated(data, rng)))
        if read:
            assert kind.unpacked(read.packed()) == read
            opened += 1
    assert 50 < opened < 1000


@pytest.mark.parametrize(("kind", "packing", "value"), READERS, ids=["assignment", "hand-in"])
def test_a_link_that_is_cut_anywhere_says_so(kind, packing, value):
    text = value.packed()
    for end in range(1, len(text)):
        with pytest.raises(UnreadableError, match=f"^This {packing.name} is cut short"):
            kind.unpacked(text[:end])
