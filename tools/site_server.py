"""Builds the static site and serves it as the plainest host would, from a sub-folder."""

import subprocess
import sys
from pathlib import Path

from tools.running import ROOT, Server

SUB_FOLDER = "club/euchre"


def build_site(root: Path, *flags: str) -> Path:
    command = [sys.executable, "-m", "cli", "site", str(root / SUB_FOLDER), *flags]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if built.returncode:
        raise RuntimeError(built.stderr)
    return root / SUB_FOLDER


class SiteServer(Server):
    """Python's own file server, on a folder that `build_site` has written to."""

    def __init__(self, root: Path) -> None:
        super().__init__(command=(sys.executable, "-m", "tools.file_server", str(root)))
        self.url += f"/{SUB_FOLDER}"
