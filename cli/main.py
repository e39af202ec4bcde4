"""Reads the command line, and runs the app or the command that it names."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from euchre_tutor.cli import serve
from euchre_tutor.engine.errors import EuchreError

COMMANDS = {
    "check": "replay lessons through the engine, and verify what they claim",
    "replay": "replay hand records, and say where each one stands",
    "advise": "give the coach's hint for the seat to act",
    "chart": "show the best bid with each of a grid of hands",
    "solve": "count the tricks that each card wins with all hands open",
    "review": "grade the decisions in played hands",
    "convert": "rewrite a file of records as YAML, JSON Lines or EGN",
    "drills": "make practice questions",
    "daily": "print a day's eight deals",
    "site": "write the whole tutor as a static site, which works offline",
    "bot": "play as a bot: a record a line in, an action a line out",
    "arena": "measure two players against each other on duplicate deals",
}
"""Each is a module in `cli` with a docstring, `configure(parser)` and `run(args)`."""


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="euchre-tutor",
        description="Learn and play Euchre. With no command, this starts the app in your browser.",
        epilog="Each command has its own --help.",
    )
    serve.configure(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        if name in argv:  # a command pays only for its own imports
            module = import_module(f"euchre_tutor.cli.{name}")
            command.description = module.__doc__
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # suit symbols, on Windows too
    args = _parser(argv).parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except EuchreError as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
