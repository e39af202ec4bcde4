"""Starts the app. This is the only command that imports Streamlit."""

import argparse
import os
import socket
from pathlib import Path

from euchre_tutor.cli import ROOT
from euchre_tutor.engine.errors import EuchreError

PORT = 8501
"""Fixed, because a browser keeps a learner's progress for one host and port."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=PORT,
        help="the port to listen on (default: %(default)s); browsers keep progress for each port",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on (default: %(default)s, this computer only)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="add a folder of your lessons")


def run(args: argparse.Namespace) -> None:
    if args.lessons:
        if not args.lessons.is_dir():
            raise EuchreError(f"--lessons: {args.lessons} is not a folder.")
        os.environ["EUCHRE_TUTOR_LESSONS"] = str(args.lessons.resolve())
    _check_free(args.host, args.port)
    # The coach multiplies small matrices, where more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    from streamlit.web.cli import main as streamlit

    flags = [
        f"--server.address={args.host}",
        f"--server.port={args.port}",
        f"--server.headless={args.no_browser}",
        "--server.showEmailPrompt=false",
        "--browser.gatherUsageStats=false",
    ]
    streamlit(["run", str(ROOT / "app.py"), *flags], prog_name="streamlit")


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
        raise EuchreError(
            f"Cannot listen on {host}, port {port}: {cause}. "
            "Stop what is using it, or choose another --port or --host."
        ) from None
