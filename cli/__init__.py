"""The `euchre-tutor` command: one file a command."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def launch() -> int:
    """The installed entry point."""
    from euchre_tutor.cli.main import main

    return main()
