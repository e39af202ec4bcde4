"""The `euchre-tutor` command: one file a command."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def launch() -> int:
    """The installed entry point. The code says `import engine`, so its folder goes on the path."""
    sys.path.insert(0, str(ROOT))
    from cli.main import main

    return main()
