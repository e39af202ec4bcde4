import base64
import textwrap
import zlib
from dataclasses import replace
from random import Random

import pytest

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.packing import Packing

NOTE = Packing(mark="note", name="note", version=2, longest=400, largest=1000)
DATA = {"from": "Zoë ♠", "deals": [1, 2, None], "say": "Lead your highest trump. " * 3}
TEXT = NOTE.pack(DATA)


def sealed(plain):
    body = "note2." + base64.urlsafe_b64encode(zlib.compress(plain, 9, -15)).decode().strip("=")
    return f"{body}.{zlib.crc32(body.encode()):08x}"


def test_data_comes_back_with_its_version():
    assert NOTE.unpack(TEXT) == (2, DATA)
    assert NOTE.unpack(replace(NOTE, version=1).pack(DATA)) == (1, DATA)


@pytest.mark.parametrize("fold", ["\n", "\r\n> ", "%20", "%0D%0A", "\u200b"])
def test_what_a_mail_program_adds_is_passed_over(fold):
    assert NOTE.unpack(fold.join(textwrap.wrap(TEXT, 20)) + ">).").data == DATA


def test_every_text_that_is_cut_short_says_so():
    for length in range(len(TEXT)):
        with pytest.raises(UnreadableError, match="This note is cut short"):
            NOTE.unpack(TEXT[:length])


def test_no_changed_character_goes_unnoticed():
    rng = Random(0)
    for at, old in enumerate(TEXT):
        new = rng.choice([letter for letter in "aZ09-_.#é" if letter != old])
        with pytest.raises(UnreadableError):
            NOTE.unpack(TEXT[:at] + new + TEXT[at + 1 :])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (replace(NOTE, version=3).pack(DATA), "newer Euchre Tutor"),
        (replace(NOTE, mark="list").pack(DATA), "of another kind"),
        (sealed(b"0" * 100_000), "1,000 bytes"),
        (sealed(Random(0).randbytes(400)), "400 characters"),
        (sealed(b"[" * 1000), "damaged"),
        (sealed(b"[NaN]"), "damaged"),
        (sealed(b'"\\ud800"'), "damaged"),
        (sealed(b"\xff"), "damaged"),
    ],
)
def test_a_text_that_cannot_be_used_names_the_cause(text, message):
    with pytest.raises(UnreadableError, match=message):
        NOTE.unpack(text)


def test_nothing_is_packed_that_could_not_be_opened():
    with pytest.raises(UnreadableError, match="too large"):
        NOTE.pack("a" * 1000)


def test_packed_texts_are_found_in_a_mail_and_words_that_look_like_one_are_not():
    packing = Packing(mark="note", name="note", version=1, longest=500, largest=500)
    one, two = packing.pack("first " * 9), packing.pack(list(range(40)))
    folded = "=\r\n".join([two[:2], two[2:30]]) + "\n> > " + two[30:]
    mail = f"See note 1. It is at <https://a.org/x%23{one}>.\n{folded}{one[:12]}, and so on"
    assert packing.found_in(mail) == [one, two, one[:12]]
