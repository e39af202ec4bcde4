"""A chart's first picture: its time beside a hint's on both hosts, and how often it is right."""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from euchre_tutor.engine.bots.styles import DEFAULT_PLAYERS
from euchre_tutor.engine.coach.charts.advice import first_look, sharpened
from euchre_tutor.engine.coach.charts.hands import hands_of
from tools import chart_times
from tools.under_pyodide import NodePython

MOST_HINTS = 5
HANDS_A_CHART = 12


def report_times(host: str, command: list[str]) -> bool:
    """The first chart includes loading the page's code."""
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    pictures, hints = zip(*json.loads(subprocess.check_output(command, env=env)), strict=True)
    hint, usual, slowest = median(hints), median(pictures), max(pictures)
    print(
        f"{host}: a hint {1000 * hint:.0f} ms; a first picture {1000 * usual:.0f} ms, or "
        f"{usual / hint:.2f} hints; the slowest {slowest / hint:.2f} hints"
    )
    return bool(slowest <= MOST_HINTS * hint)


def report_agreement(charts: int) -> None:
    """Hands of one chart err together, so the errors are those of the charts' own shares."""
    rng = Random(0)
    shares: dict[str, list[float]] = {"the same bid": [], "the same, or one marked as close": []}
    for spot in islice(chart_times.spots(), charts):
        looks = rng.sample(list(zip(hands_of(spot), first_look(spot), strict=True)), HANDS_A_CHART)
        bids = [(look.best, sharpened(spot, DEFAULT_PLAYERS, hand.cards)) for hand, look in looks]
        same, near = shares.values()
        same.append(fmean(first == sharp.best for first, sharp in bids))
        near.append(fmean(first in (sharp.best, *sharp.rivals) for first, sharp in bids))
    for name, each in shares.items():
        error = stdev(each) / sqrt(charts)
        print(f"{name}: {fmean(each):.1%} ± {error:.1%} of {charts * HANDS_A_CHART} hands")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("time", "agreement"))
    parser.add_argument("--charts", type=int, default=50)
    args = parser.parse_args()
    if args.what == "agreement":
        report_agreement(args.charts)
        return 0
    module, charts = chart_times.__name__, str(args.charts)
    with TemporaryDirectory() as folder:
        pyodide = NodePython(Path(folder))
        subprocess.check_output(pyodide.command(module, "1"))  # the site ships its bytecode
        commands = {
            "native": [sys.executable, "-m", module, charts],
            "Pyodide": pyodide.command(module, charts),
        }
        in_time = [report_times(host, command) for host, command in commands.items()]
    return int(not all(in_time))


if __name__ == "__main__":
    sys.exit(main())
