import subprocess
import sys

import pytest

from tests.support import ROOT

SURE_LONER = '{"dealer": "N", "upcard": "9H", "hands": {"E": "JH JD AH KH AS"}}\n'
BLIND_CALL = "{rules: british, dealer: N, upcard: B}\n"


def test_each_line_gets_one_word_and_blank_lines_get_none(command):
    result = command("bot", stdin=SURE_LONER + "\n" + SURE_LONER)
    assert (result.code, result.out) == (0, "order-alone\norder-alone\n")


def test_the_beginner_never_goes_alone(command):
    assert command("bot", "beginner", stdin=SURE_LONER).out == "order\n"


def test_a_seed_repeats_and_another_seed_differs(command):
    first, again, other = (
        command("bot", "--seed", seed, stdin=BLIND_CALL * 20).out for seed in (1, 1, 2)
    )
    assert first == again != other
    assert set(first.split()) == {"call-S", "call-H", "call-D", "call-C"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{dealer: N", "never closed"),
        ("{dealer: N, upcard: 9H}", "East's cards are not given"),
        ("{dealer: N, upcard: 8H}", "8H"),
        ("[1, 2]", "record"),
        ("\0\0\0", "not a text file"),
    ],
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(command, line, cause):
    result = command("bot", stdin=SURE_LONER + line + "\n")
    assert (result.code, result.out) == (2, "order-alone\n")
    assert "line 2" in result.err
    assert cause in result.err


def test_club_answers_while_its_input_is_still_open_and_loads_no_numpy():
    script = "import sys, cli.main; cli.main.main(['bot']); sys.exit('numpy' in sys.modules)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as bot:
        bot.stdin.write(SURE_LONER)
        bot.stdin.flush()
        assert bot.stdout.readline() == "order-alone\n"
    assert bot.returncode == 0
