import json
import subprocess
import sys

import pytest

from euchre_tutor.engine.records.record import to_yaml
from euchre_tutor.engine.rules import PRESETS
from tests.support import ROOT, random_hand

RECORD = (
    "{dealer: N, upcard: 9H, score: {NS: 3}, hands: {S: TH AD KD 9C QS}, actions: order discard JD}"
)


def test_replay_says_where_a_hand_stands(command):
    assert json.loads(command("replay", "-", "--json", stdin=RECORD).out) == {
        "to_act": "S",
        "legal": ["TH"],
        "trump": "H",
        "maker": "E",
        "tricks": {"NS": 0, "EW": 0},
        "points": None,
        "score": {"NS": 3, "EW": 0},
    }
    said = command("replay", "-", stdin=RECORD)
    assert (said.code, said.err) == (0, "")
    assert "East made hearts trump." in said.out and "South to act: TH." in said.out


@pytest.mark.parametrize("argv", [["replay"], ["replay", "--json"], ["convert", "--to", "egn"]])
def test_bad_input_exits_2_with_the_file_the_line_and_the_cause(command, tmp_path, argv):
    file = tmp_path / "hand.yaml"
    file.write_text("dealer: N\nupcard: 9H\nactions: pass call-S\n")
    refused = command(*argv, file)
    assert (refused.code, refused.out) == (2, "")
    assert refused.err.startswith(f"{file}, line 3: action 2, call-S by South: In round one")
    for unreadable in (tmp_path / "missing.yaml", tmp_path):
        refused = command(*argv, unreadable)
        assert refused.code == 2 and "cannot be opened" in refused.err


def test_convert_goes_round_all_three_forms(command):
    text = original = to_yaml([random_hand(PRESETS["north-american"], seed=5)])
    for form in ("jsonl", "egn", "yaml"):
        done = command("convert", "-", "--to", form, stdin=text)
        assert (done.code, done.err) == (0, "")
        assert done.out != text
        text = done.out
    assert text == original


def test_convert_keeps_its_notes_out_of_the_file(command):
    done = command("convert", "-", "--to", "egn", stdin=RECORD)
    assert (done.code, len(json.loads(done.out)["deals"])) == (0, 1)
    assert "super-euchre" in done.err


def test_convert_never_writes_half_a_file(command):
    done = command("convert", "-", "--to", "jsonl", stdin=f"{RECORD}\n{RECORD.replace('JD', 'TH')}")
    assert (done.code, done.out) == (2, "")
    assert "line 2" in done.err


def test_the_real_process_exits_2_without_a_traceback():
    argv = [sys.executable, "-m", "cli", "replay", "-"]
    done = subprocess.run(argv, input=b"dealer: \xff\xfe", capture_output=True, cwd=ROOT)
    assert done.returncode == 2
    assert done.stderr.startswith(b"standard input, line 1") and b"Traceback" not in done.stderr
