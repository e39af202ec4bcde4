import json
import re
import subprocess
import sys
from itertools import islice, product

from euchre_tutor.cli.site.contents import is_shipped_with_numpy
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.rules import PRESETS_TO_A_TARGET
from tests.support import EVERY_TEST
from tools.hint_speed import ANSWERS, decisions, hints_from

QUICK = [
    "tests/pyodide/kernel_checks.py",
    *(f"tests/rules/test_{name}.py" for name in ("bidding", "going_alone", "judge", "scoring")),
    "tests/rules/test_tricks.py",
    *(f"tests/expert/test_{name}.py" for name in ("deals", "layout", "tables", "values")),
    "tests/coach/test_reasons.py",
    "tests/set_deals/test_same_everywhere.py",
    "tests/drills/test_same_sets.py",
]
GLANCE = 0.2
"""The same code on fewer deals. One position in ten gets the whole hint."""
NEEDS_THREADS = "threads_do_not_disturb"
SLOW = ("figures_hang_together", "whole_table_of_points", "accepts_every_imagined_deal")


def printed_by(command):
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_coach_picks_the_native_move_or_a_tie_with_it(pyodide):
    # Bids in round one are common and the slowest to judge, so only one in three is kept.
    kept = (h for n, h in enumerate(decisions()) if h.phase is not Phase.ROUND_ONE or n % 3 == 0)
    hands, alike = list(islice(kept, 301 if EVERY_TEST else 81)), 0
    phases = (Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.DISCARD, Phase.PLAY)
    kinds = {(hand.rules, hand.phase) for hand in hands}
    for missing in (kind for kind in product(PRESETS_TO_A_TARGET, phases) if kind not in kinds):
        hands.append(next(h for h in islice(kept, 5000) if (h.rules, h.phase) == missing))
    with (
        hints_from([sys.executable, "-m", ANSWERS]) as ask_native,
        hints_from(pyodide.command(ANSWERS)) as ask_pyodide,
    ):
        for number, hand in enumerate(hands):
            effort = GLANCE if number % 10 else None
            native, there = ask_native(hand, effort), ask_pyodide(hand, effort)
            assert there["best"] in native["tied"], hand
            alike += all(abs(there["points"][a] - p) < 0.005 for a, p in native["points"].items())
    assert alike > 0.8 * len(hands)  # in the rest, a last digit has changed which deals are drawn


def test_the_coach_makes_no_32_bit_array_and_needs_no_part_of_numpy_that_the_site_lacks(pyodide):
    found = json.loads(printed_by(pyodide.command("tests.pyodide.integers")))
    assert found["narrow"] == []
    assert "numpy/random/__init__.py" in found["numpy"]
    assert [file for file in found["numpy"] if not is_shipped_with_numpy(file)] == []


def test_the_quick_tests_of_the_rules_and_the_coach_pass(pyodide):
    no_files = ["--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    left_out = ["-k", f"not ({' or '.join([NEEDS_THREADS, *SLOW])})"]
    command = pyodide.command("pytest", "-q", "--tb=short", *no_files, *left_out, *QUICK)
    assert re.search(r"^\d+ passed, \d+ deselected in", printed_by(command), re.MULTILINE)
