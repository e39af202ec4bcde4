"""Rewrite a file of records as YAML, JSON Lines or Euchre Game Notation, on standard output.
Every hand is checked against the rules. Whatever the new form cannot hold is named on standard
error. From EGN, the hands that the tricks reveal are filled in.

example:
  euchre-tutor convert final.egn --to yaml > final.yaml
"""

import argparse
import sys
from collections.abc import Iterator

from euchre_tutor.cli.shared import add_file, print_notes, read_text, source_name
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.egn.export import to_egn
from euchre_tutor.engine.records.files import read_entries
from euchre_tutor.engine.records.record import to_json_lines, to_yaml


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
    notes: dict[str, None] = {}

    def hands() -> Iterator[Hand]:
        for entry in read_entries(read_text(args.file), source_name(args.file)):
            notes.update(dict.fromkeys(entry.notes))
            if entry.comments:
                notes["This file's comments and players' names are left out."] = None
            yield entry.hand

    if args.to == "egn":
        text, lost = to_egn(hands())
        notes.update(dict.fromkeys(lost))
    else:
        text = to_yaml(hands()) if args.to == "yaml" else to_json_lines(hands())
    sys.stdout.write(text)  # only once the whole file has been read, so never half of one
    print_notes(notes)
