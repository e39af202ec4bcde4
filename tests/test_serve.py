"""`euchre-tutor` with no command."""

import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import ifaddr
import pytest
from streamlit.web.server.starlette import starlette_server
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from euchre_tutor.cli.serve import network_addresses, send_without_delay
from tests.support import ROOT
from tools.running import free_port

STOP = "Press Ctrl+C to stop it.\n"
WALLED_IN = """
import sys, webbrowser
from euchre_tutor.cli import launch, serve

PORT = int(sys.argv[2])
OWN = ("127.0.0.1", "0.0.0.0", "::", None)

def refuse_outside_hosts(event, args):
    if event in ("socket.connect", "socket.sendto"):
        is_own = args[1][:2] == ("127.0.0.1", PORT)
    else:
        is_own = not event.startswith(("socket.getaddr", "socket.gethostby")) or args[0] in OWN
    if not is_own:
        print("Refused:", event, args, flush=True)
        raise OSError("refused")

sys.addaudithook(refuse_outside_hosts)
serve.network_addresses = lambda: ["192.0.2.7"]
webbrowser.open = lambda url: print("Opened", url, flush=True)
launch()
"""
"""The command, with a mock network and browser. A request to anywhere else is never made."""


@contextmanager
def started(port, *flags):
    """Gives the lines printed at the start, and adds the rest when the server has stopped."""
    command = [sys.executable, "-c", WALLED_IN, "--port", str(port), *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        give_up = threading.Timer(120, server.kill)
        give_up.start()
        try:
            lines = list(iter(lambda: server.stdout.readline() or STOP, STOP))
            yield lines
        finally:
            give_up.cancel()
            server.kill()
        lines += server.stdout.readlines()


def visit_from_another_site(port):
    """Streamlit compares such an origin with every address that it can find for this computer."""
    url = f"ws://127.0.0.1:{port}/_stcore/stream"
    with pytest.raises(InvalidStatus):
        connect(url, origin="http://another.example", proxy=None)


def test_it_says_where_it_is_opens_a_browser_and_asks_no_outside_host():
    port = free_port()
    with started(port) as lines:
        visit_from_another_site(port)
    url = f"http://127.0.0.1:{port}"
    assert lines == [f"Euchre Tutor is running at {url}\n", f"Opened {url}\n"]


def test_for_a_room_it_gives_the_address_on_the_network_and_asks_no_outside_host():
    port = free_port()
    with started(port, "--host", "0.0.0.0", "--no-browser") as lines:
        visit_from_another_site(port)
    assert lines == [
        f"Euchre Tutor is running at http://localhost:{port}\n",
        f"Others on your network can open http://192.0.2.7:{port}\n",
    ]


def test_only_addresses_that_another_computer_can_reach_are_offered(monkeypatch):
    ips = ["127.0.0.1", "169.254.3.4", ("fe80::1", 0, 2), "192.0.2.7"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses() == ["192.0.2.7"]


def test_streamlits_connections_send_without_delay(monkeypatch):
    monkeypatch.setattr(starlette_server, "_bind_socket", starlette_server._bind_socket)
    send_without_delay()
    with starlette_server._bind_socket("127.0.0.1", 0, 1) as listening:
        assert listening.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_busy_port_is_named_with_what_to_do(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = command("--port", port, "--no-browser")
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith(f"Cannot listen on 127.0.0.1, port {port}: ")
    assert "choose another --port" in result.err
