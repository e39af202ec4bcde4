"""Make the bank of strategy drills, or measure it.

examples:
  python -m tools.drill_bank make build/drill-bank
  python -m tools.drill_bank stock
  python -m tools.drill_bank verify --sample 100
"""

import argparse
from pathlib import Path

from euchre_tutor.cli.shared import positive
from tools.drill_bank import making, stock, verifying

BATCHES, TOP_UPS = 60, 12


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    make = commands.add_parser("make", help="search, rate and write the bank")
    make.add_argument("folder", type=Path, help="keeps each batch, so that a run can be resumed")
    make.add_argument("--batches", type=positive, default=BATCHES)
    make.add_argument("--top-ups", type=int, default=TOP_UPS, help="batches for scarce themes")
    make.set_defaults(run=making.make)
    count = commands.add_parser("stock", help="count the positions by theme and by rating")
    count.set_defaults(run=stock.stock)
    verify = commands.add_parser("verify", help="check a sample again, on fresh deals")
    verify.add_argument("--sample", type=positive, default=verifying.SAMPLE)
    verify.set_defaults(run=verifying.verify)
    for command in (make, verify):
        command.add_argument("--seed", type=int, default=1)
        command.add_argument("--processes", type=positive, default=2)
    options = vars(parser.parse_args())
    options.pop("run")(**options)


if __name__ == "__main__":
    main()
