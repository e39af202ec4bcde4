"""Rewrite a file of records as YAML, JSON Lines or Euchre Game Notation, on standard output.
Every hand is checked against the rules. Whatever the new form cannot hold is named on standard
error. From EGN, the hands that the tricks reveal are filled in.

example:
  euchre-tutor convert final.egn --to yaml > final.yaml
"""

import argparse
import sys

from euchre_tutor.cli.shared import add_file, entries_in, print_notes
from euchre_tutor.engine.records.files import write_entries


def configure(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "--to",
        required=True,
        type=str.lower,
        choices=("yaml", "jsonl", "egn"),
        help="the form to write",
    )


def run(args: argparse.Namespace) -> None:
    entries = list(entries_in(args.file))  # the whole file first, so never half of one is written
    text, lost = write_entries(entries, args.to)
    sys.stdout.write(text)
    print_notes(lost)
