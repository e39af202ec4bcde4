"""The arguments, input and output that commands have in common."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.entry import Entry
from euchre_tutor.engine.records.files import FILE_LIMIT, read_entries
from euchre_tutor.engine.records.nodes import decode


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="records as YAML, JSON, JSON Lines or EGN; - is standard input"
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_seed(parser: argparse.ArgumentParser, default: int | None = 0) -> None:
    parser.add_argument(
        "--seed", type=int, default=default, metavar="N", help="the same seed gives the same output"
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        default="tutorial",
        metavar="R",
        help="tutorial (the default), north-american, british, "
        "or a mapping such as '{preset: british, target: 21}'",
    )


def positive(text: str) -> int:
    """An argparse type for counts."""
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def source_name(file: str) -> str:
    return "standard input" if file == "-" else file


def read_text(file: str) -> str:
    try:
        if file == "-":
            data = sys.stdin.buffer.read(FILE_LIMIT + 1)
        else:
            with Path(file).open("rb") as opened:
                data = opened.read(FILE_LIMIT + 1)
    except OSError as error:
        raise UnreadableError(f"{file}: this cannot be opened: {error.strerror}.") from None
    return decode(data, source_name(file), FILE_LIMIT)


def entries_in(file: str) -> Iterator[Entry]:
    """Each hand in a file, once its notes, and how it was read, have been printed."""
    for entry in read_entries(read_text(file), source_name(file)):
        print_notes((*entry.notes, *entry.readings))
        yield entry


def hands_in(file: str) -> Iterator[tuple[str, Hand]]:
    """Each hand in a file, after a name for its place that an error can be blamed on."""
    source = source_name(file)
    for number, entry in enumerate(entries_in(file), 1):
        yield f"{source}, record {number}", entry.hand


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)


def print_json(line: Mapping[str, object]) -> None:
    print(json.dumps(line))
