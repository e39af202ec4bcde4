"""Proves docs/nginx.conf on loopback: the server in use is killed mid-game, and the game goes on.

python -m tools.failover        (needs nginx and Chromium)
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from tools.running import ROOT, Server, at_rest, chromium, free_port, wait_for_port

_MOVES_BEFORE = 8
_MOST_MOVES = 400
_AROUND = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
}"""


@contextmanager
def nginx(servers: list[Server]) -> Iterator[str]:
    """The documented configuration with only its ports changed, and a header naming the server."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        raise SystemExit("nginx is not installed.")
    port, site = free_port(), (ROOT / "docs" / "nginx.conf").read_text()
    listen = f"listen 127.0.0.1:{port}; add_header X-At $upstream_addr always;"
    site = site.replace("listen 80;", listen)
    for documented, server in zip((8501, 8502), servers, strict=True):
        site = site.replace(f":{documented};", f":{server.port};")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(_AROUND % site)
        process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
        try:
            wait_for_port(port, process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            process.wait()


def _serving_ports(page: Page) -> list[int]:
    """A list that grows by the server's port each time the page opens a websocket."""
    ports: list[int] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "Network.webSocketHandshakeResponseReceived",
        lambda event: ports.append(int(event["response"]["headers"]["X-At"].split(":")[-1])),
    )
    devtools.send("Network.enable")
    return ports


def _move(page: Page) -> None:
    page.locator("[data-action]:not([aria-disabled])").first.click(force=True)
    at_rest(page)


def _game(page: Page) -> str:
    """The game's id and all its actions."""
    game = json.loads(page.evaluate("localStorage.getItem('euchre.game')"))
    return " ".join([game["id"], *(hand["actions"] for hand in game["hands"])])


def main() -> None:
    with Server() as one, Server() as two, nginx([one, two]) as url, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce")
        ports = _serving_ports(page)
        page.goto(f"{url}/play?pace=instant")
        at_rest(page)
        for _ in range(_MOVES_BEFORE):
            _move(page)
        before, killed = _game(page), ports[-1]
        (one if one.port == killed else two).kill()
        print(f"Killed the server on port {killed} after {_MOVES_BEFORE} moves.")
        for _ in range(_MOST_MOVES):
            if page.get_attribute("[data-phase]", "data-phase") == "game-over":
                break
            _move(page)
        else:
            raise SystemExit("The game did not end.")
        if ports[-1] == killed or not _game(page).startswith(before):
            raise SystemExit("The game did not go on at the other server.")
        print(f"The same game was played to its end on port {ports[-1]}, with no reload.")


if __name__ == "__main__":
    main()
