import json
from random import Random

import pytest

from euchre_tutor.engine.course.roster.class_file import (
    CLASS_FILE_LIMIT,
    class_file,
    is_class_file,
    open_class_file,
)
from euchre_tutor.engine.errors import UnreadableError
from tests.roster.examples import drop, receipt
from tests.support import ROOT
from tests.ui.tab import InlineWorkers, Tab

SAMPLE = (ROOT / "tests/formats/samples/class-1.json").read_bytes()
ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**20,
    1.5,
    "",
    "?",
    "-JH",
    "-bid 1",
    "\ud800",
    [],
    {},
    [[]],
    ["-x", "y"],
]


def test_the_sample_of_version_1_opens_whole_and_is_written_again_the_same():
    gradebook, faults = open_class_file(SAMPLE, "class.json")
    assert (faults, list(gradebook.names.values())) == ([], ["Pat", "Pat B.", "Zoë"])
    assert class_file(gradebook).encode() == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_after_an_editor_has_saved_it_again(encoding):
    text = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True, ensure_ascii=False)
    data = text.replace("\n", "\r\n").encode(encoding)
    assert is_class_file(data)
    assert open_class_file(data, "a") == open_class_file(SAMPLE, "a")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (SAMPLE[:-200], "damaged or cut short"),
        (SAMPLE.replace(b'"hand_ins"', b'"handins"'), "damaged or cut short"),
        (SAMPLE.replace(b'"version":1', b'"version":2'), "newer Euchre Tutor"),
        (SAMPLE + b" " * CLASS_FILE_LIMIT, "larger than the limit of 6 MB"),
        (b'["euchre-tutor-class",' + b"[" * 100_000, "damaged or cut short"),
    ],
    ids=["cut", "damaged", "newer", "large", "deep"],
)
def test_a_bad_file_gets_a_plain_message(data, words):
    with pytest.raises(UnreadableError, match=f"^class.json: .*{words}"):
        open_class_file(data, "class.json")


def test_one_bad_entry_is_named_and_spoils_no_other():
    fields = json.loads(SAMPLE)
    fields["hand_ins"][1]["name"] = ""
    gradebook, faults = open_class_file(json.dumps(fields).encode(), "class.json")
    assert faults == ["class.json, hand-in 2: the name is missing."]
    assert (len(gradebook.hand_ins), len(gradebook.assignments)) == (2, 1)


def mutated(rng):
    fields = json.loads(SAMPLE)
    holder, key = fields, rng.choice(["assignments", "names", *["hand_ins"] * 4])
    while holder[key] and isinstance(holder[key], list | dict) and rng.random() < 0.93:
        holder = holder[key]
        keys = [*holder, *["work"] * 4 * ("work" in holder)] if isinstance(holder, dict) else None
        key = rng.choice(keys or range(len(holder)))
    holder[key] = rng.choice(ODD)
    return json.dumps(fields)


def test_whatever_a_changed_file_puts_in_the_roster_can_be_drawn():
    rng, refused, workers = Random(0), 0, InlineWorkers()
    for _ in range(25):
        tab = drop(Tab("teach", workers=workers, roster="all"), ("class.json", mutated(rng)))
        refused += bool(receipt(tab, "wrong"))
        pupils = [to for it in tab.blocks("MarksGrid") for *_, to in it["rows"] if to]
        for href in (tab.here.href, *pupils):
            tab.send(go=href).settle()
            assert "That did not work" not in tab.text
            assert not tab.reply["notice"]
    assert 0 < refused < 25
