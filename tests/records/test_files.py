import json

import pytest
from hypothesis import given

from euchre_tutor.engine.errors import EuchreError, UnreadableError
from euchre_tutor.engine.records.files import UPLOAD_LIMIT, read_file, read_records
from euchre_tutor.engine.records.nodes import decode
from euchre_tutor.engine.records.record import read_record, to_json_lines, to_record, to_yaml
from tests.rules.hands import any_record
from tests.support import position

HAND = position(upcard="TH", S="JH AH 9H 9S TD", actions="pass order discard AS")
RECORD = to_record(HAND)
JSON = json.dumps(RECORD)
FLOW = "{dealer: N, upcard: TH, hands: {S: JH AH 9H 9S TD}, actions: pass order discard AS}"
YAML = """\
rules: tutorial  # a comment ♥
dealer: N
score: {NS: 0, EW: 0}
upcard: TH
hands:
  S: JH AH 9H 9S TD
actions: pass order discard AS
"""


def hands(text):
    return list(read_records(text, "f"))


@given(any_record)
def test_a_record_round_trips_in_every_form(hand):
    assert read_record(to_record(hand)) == hand
    assert hands(to_yaml([hand, hand])) == hands(to_json_lines([hand, hand])) == [hand, hand]


def test_a_record_is_written_as_the_contract_has_it():
    assert RECORD == {
        "rules": "tutorial",
        "dealer": "N",
        "score": {"NS": 0, "EW": 0},
        "upcard": "TH",
        "hands": {"S": "JH AH 9H 9S TD"},
        "actions": "pass order discard AS",
    }
    british = position(rules={"preset": "british", "target": 21})
    assert to_record(british)["rules"] == {"preset": "british", "target": 21}


@pytest.mark.parametrize(
    "text",
    [
        f"{YAML}---\n{YAML}",
        f"---\n{YAML}...\n---\n\n---\n{YAML}---\n",
        f"- {FLOW}\n- {FLOW}",
        f"{FLOW}\n{FLOW}",
        f"{JSON}\n\n{JSON}\n",
        f"# two hands\n{JSON}\r\n{FLOW}\r\n",
        f"{JSON}\n---\n{YAML}",
        f"{JSON}{JSON}",
        f"[{JSON},{JSON},]",
        json.dumps([RECORD, RECORD], indent="\t"),
        json.dumps(RECORD, indent=2) + "\n" + json.dumps(RECORD, indent=2),
        json.dumps([RECORD, RECORD], separators=(",", ":"), sort_keys=True),
    ],
)
def test_a_file_is_told_apart_by_its_content(text):
    assert hands(text) == [HAND, HAND]


@pytest.mark.parametrize(
    "text",
    [
        YAML.upper(),
        YAML.replace("\n", "  \n\n"),
        YAML.replace("tutorial", "“Tutorial”").replace("NS: 0", "“NS”: “0”"),
        YAML.replace("JH AH 9H 9S TD", "[J♥, A♥, 9♥, 9♠, 10♦]").replace("  S:", "  south:"),
        YAML.replace("hands:", "hands:\n  north:\n  W: ~\n  E: []"),
        YAML + "version: 1",
        YAML.replace(": ", ":\u00a0").replace("  S", "\u00a0\u00a0S"),
        YAML.replace("tutorial", "Tutorial.").replace("TH", "\uff34\uff28"),
        f"```yaml\n{YAML}```\n",
        f"// from a chat\n{JSON}",
        "\ufeff" + JSON,
        JSON.replace('"dealer": "N"', "“dealer”: “N”").replace('"rules"', "“rules”"),
        JSON.replace('"N"', "north").replace("0}", "0.0}"),
        JSON.replace('"tutorial"', "null").replace("TD", "10\\u2666\\ufe0f"),
    ],
)
def test_an_untidy_record_reads_as_a_clean_one(text):
    assert hands(text) == [HAND]


def test_json_may_escape_an_emoji_as_two_surrogates():
    record = {"rules": "british", "dealer": "N", "upcard": "🃏"}
    assert hands(json.dumps(record))[0].upcard == "B"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_as_any_editor_saves_it(encoding, newline):
    data = YAML.replace("♥", "“é”").replace("\n", newline).encode(encoding)
    assert hands(decode(data, "f", UPLOAD_LIMIT)) == [HAND]


def test_each_record_stands_alone_with_its_own_score():
    first, second = hands(f"{YAML.replace('NS: 0', 'NS: 7')}---\n{FLOW}")
    assert (first.score, second.score) == ((7, 0), (0, 0))


def test_a_file_of_plain_records_has_no_names_or_comments():
    file = read_file(YAML)
    assert (file.hands, file.title, file.players, file.comments) == ((HAND,), "", {}, ({},))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: there is no record here"),
        ("# nothing\n---\n", "no record"),
        ("[]", "no record"),
        ("biscuits", "line 1: we cannot read this as a hand"),
        ("dealer: N", "needs 'upcard'"),
        (YAML.replace("upcard", "upcrad"), "line 4: .* Did you mean 'upcard'"),
        (YAML + "Dealer: S", "line 8: 'Dealer' is given twice"),
        (YAML.replace("TH", "8H"), "line 4: upcard: '8H' is not a card"),
        (YAML.replace("tutorial", "britsh"), "line 1: .* Did you mean 'british'"),
        (YAML.replace("tutorial", "{target: 22}"), "line 1: target must be"),
        (YAML.replace("tutorial", "{benny: maybe}"), "benny must be yes or no"),
        (YAML.replace("NS: 0", "NS: -1"), "line 3: score for NS must be a whole number"),
        (YAML.replace("{NS: 0, EW: 0}", "9"), "line 3: score: '9' is not a score"),
        (YAML.replace(" TD", ""), "line 6: South must be dealt five cards"),
        (YAML.replace("AS", "AS TD"), "line 7: action 5, TD by South: Spades were led"),
        (YAML.replace("  S:", "\tS:"), "line 6: .* spaces, not tabs"),
        (YAML + "version: 2", "version 1 only"),
        (f"{JSON}\n\n{JSON[:-1]}", "line 3: this is not valid JSON: it stops"),
        (f"{JSON}\n{JSON.replace('TH', 'ZZ')}", "line 2: upcard: 'ZZ'"),
        (JSON.replace(",", "", 1), "expected a comma or }"),
        (JSON.replace('AS"', "AS"), "quotation mark is not closed"),
        (JSON.replace("{", '{"dealer": "S", ', 1), "'dealer' is given twice"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, message):
    with pytest.raises(EuchreError, match=message):
        hands(text)


@pytest.mark.parametrize(
    ("opening", "filler", "message"),
    [
        ("a: &a [x, x]\n", "b: [*a, *a]\n", "aliases"),
        ("dealer: !!python/name:os.getcwd x\n", " ", "tags"),
        ("", "[", "nest"),
        ("", "- ", "20 levels"),
        ("", '{"a":', "20 levels"),
        ('{"deals": [', "[", "20 levels"),
        ("actions:\n", "- JH\n", "at most 100,000 values"),
        ('{"actions": [', "1,", "at most 100,000 values"),
        ("actions: ", "JH ", "at most 256 KB"),
        ("", "---\n", "empty"),
        ("", "- x\n", "cannot read this as a hand"),
        ('{"deals": [', "{},", "deal 1, line 1: a deal needs"),
    ],
)
def test_outsize_input_is_refused_before_it_has_all_been_read(opening, filler, message):
    """The text ends in a fault of its own, which would be reported if it were reached."""
    with pytest.raises(UnreadableError, match=message):
        hands(opening + filler * (UPLOAD_LIMIT // len(filler)) + '\n"')


def test_a_file_past_the_limit_or_not_text_is_refused():
    with pytest.raises(UnreadableError, match="limit of 1 MB"):
        decode(b" " * (UPLOAD_LIMIT + 1), "f", UPLOAD_LIMIT)
    with pytest.raises(UnreadableError, match=r"not a text file.*\.egnb"):
        decode(b"\x01\n\x14Euchre Game Notation\x12\x031.4", "f", UPLOAD_LIMIT)
