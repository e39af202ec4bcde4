"""A hand's title, names and comments in each form that we write, and a hand in plain words."""

import json

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine.actions import BID_KINDS, Kind
from euchre_tutor.engine.records.description import described
from euchre_tutor.engine.records.egn.export import to_egn
from euchre_tutor.engine.records.entry import Entry
from euchre_tutor.engine.records.files import read_entries, read_records, write_entries
from euchre_tutor.engine.records.record import to_json_lines, to_record, to_yaml
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat
from tests.rules.hands import any_record
from tests.support import position, random_hand, shared_file

HAND = position(rules="north-american", S="TH AD KD 9C QS", actions="order discard JD")
ENTRY = Entry(
    HAND, "Club night", {Seat.N: "Zoë", Seat.W: 'A "B"'}, {0: "Bold.\n\nOr not?", 2: "#1"}
)


@pytest.mark.parametrize("seed", range(12))
def test_egn_keeps_the_title_the_names_and_a_comment_on_every_call_and_card(seed):
    hand = random_hand(PRESETS["north-american"], seed)
    listed = [
        at for at, action in enumerate(hand.actions) if action.kind in (*BID_KINDS, Kind.PLAY)
    ]
    entry = Entry(hand, ENTRY.title, ENTRY.players, {at: f"On\n\n{at} ♥" for at in listed})
    text, notes = write_entries([entry], "egn")
    assert (list(read_entries(text)), notes) == ([entry], [])


def test_what_egn_cannot_hold_has_a_note_and_the_file_stays_valid():
    long = Entry(HAND, "t" * 200, {Seat.N: "n" * 70}, {0: "word " * 20_000, 1: "A poor discard."})
    text, notes = write_entries([long, ENTRY], "egn")
    for cause in ("title is cut", "name is cut", "nearest call", "its end", "only the first are"):
        assert sum(cause in note for note in notes) == 1
    schema = json.loads(shared_file("games/egn-schema-v1.json").read_text(encoding="utf-8"))
    jsonschema.Draft7Validator(schema).validate(json.loads(text))


def test_yaml_has_the_words_as_comment_lines_and_json_lines_says_that_it_has_none():
    text, (note,) = write_entries([ENTRY], "yaml")
    assert text.startswith("# Title: Club night\n# North: Zoë\n")
    assert "# Move 3, East led the J♦ (the left bower): #1\n" in text
    assert "the title, the players' names and the comments" in note
    text, (note,) = write_entries([Entry(HAND, "Club night")], "jsonl")
    assert (text, "no place for the title," in note) == (to_json_lines([HAND]), True)


@settings(max_examples=60)
@given(any_record, st.text(st.characters() | st.sampled_from("\n\r\x85\u2028-.\ufeff\uffff")))
def test_no_words_can_break_out_of_a_yaml_comment(hand, words):
    entry = Entry(hand, words, {Seat.E: f"{words}\n---\ndealer: E"}, {0: words})
    text, _ = write_entries([entry, entry], "yaml")
    assert list(read_records(text)) == [hand, hand]
    assert list(yaml.safe_load_all(text)) == [to_record(hand)] * 2


def test_hands_without_words_are_written_as_plain_records():
    entries = [Entry(HAND)] * 2
    assert write_entries(entries, "yaml") == (to_yaml([HAND] * 2), [])
    assert write_entries(entries, "egn") == (to_egn([HAND] * 2)[0], [])


def test_convert_keeps_a_games_words(command):
    text, _ = write_entries([ENTRY], "egn")
    assert command("convert", "-", "--to", "egn", stdin=text).out == text
    assert "players' names" in command("convert", "-", "--to", "jsonl", stdin=text).err


def test_a_hand_is_described_row_by_row():
    rules = {"preset": "north-american", "target": 7}
    hand = position("W", "QH", "pass order-alone AS 9S", rules, {"NS": 3}, S="JH JD AH 9C TS")
    assert described(hand.prefix(2)) == [
        ("Dealer", "West"),
        ("Upcard", "Q♥"),
        ("South's cards", "J♥ J♦ A♥ 9♣ 10♠"),
        ("Score", "North–South 3, East–West 0"),
        ("Rules", "North American (target: 7)"),
        ("Bidding", "North passed, East ordered up the Q♥ and went alone"),
        ("To act", "North"),
    ]
    assert ("Trick 1", "North A♠, East 9♠") in described(hand)
