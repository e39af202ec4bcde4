"""Make the bank of strategy drills, or measure it.

examples:
  python -m tools.drill_bank make build/drill-bank --seed 1
  python -m tools.drill_bank stock
  python -m tools.drill_bank verify --sample 100
"""

import argparse
from pathlib import Path

from tools.drill_bank import making

BATCHES = 66


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    make = commands.add_parser("make", help="search, rate and write the bank")
    make.add_argument("folder", type=Path, help="keeps each batch, so that a run can be resumed")
    make.add_argument("--seed", type=int, default=1)
    make.add_argument("--batches", type=int, default=BATCHES)
    make.add_argument("--processes", type=int, default=2)
    make.set_defaults(run=making.make)
    options = vars(parser.parse_args())
    options.pop("run")(**options)


if __name__ == "__main__":
    main()
