"""Starts the app. This is the only command that imports Streamlit."""

import argparse
import ipaddress
import os
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from euchre_tutor.cli import ROOT
from euchre_tutor.engine.errors import EuchreError

PORT = 8501
"""Fixed, because a browser keeps a learner's progress for one host and port."""
_EVERYWHERE = ("0.0.0.0", "::", "")
"""The hosts that stand for all of a computer's addresses."""
_POLL_SECONDS = 0.1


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

    _keep_streamlit_at_home()
    send_without_delay()
    threading.Thread(target=_announce, args=(args,), daemon=True).start()
    flags = [
        f"--server.address={args.host}",
        f"--server.port={args.port}",
        # With these it shows no advert, asks for no address, and leaves the home folder alone.
        "--server.headless=true",
        "--logger.hideWelcomeMessage=true",
        "--browser.gatherUsageStats=false",
    ]
    streamlit(["run", str(ROOT / "app.py"), *flags], prog_name="streamlit")


def _keep_streamlit_at_home() -> None:
    """To judge a websocket from another site, it would ask an outside host for our address."""
    from streamlit import net_util

    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    net_util.get_internal_ip = lambda: next(iter(network_addresses()), None)


def send_without_delay() -> None:
    """Streamlit's socket keeps Nagle's algorithm, under which some replies wait 40 ms for nothing.

    Connections inherit the option. There is no public way to the socket, so if this one goes, the
    app is only slower.
    """
    with suppress(ImportError, AttributeError):
        from streamlit.web.server.starlette import starlette_server

        bind = starlette_server._bind_socket

        def bound(*args: Any, **options: Any) -> socket.socket:
            listening = bind(*args, **options)
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listening

        starlette_server._bind_socket = bound


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that another could reach, from its own adapters."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    addresses = map(ipaddress.ip_address, found)
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]


def _announce(args: argparse.Namespace) -> None:
    """Once the server listens: say where, and open the browser."""
    everywhere = args.host in _EVERYWHERE
    while not _listening("127.0.0.1" if everywhere else args.host, args.port):
        time.sleep(_POLL_SECONDS)
    here = _url("localhost" if everywhere else args.host)
    lines = [f"Euchre Tutor is running at {here}"]
    if everywhere:
        lines += [f"Others on your network can open {_url(ip)}" for ip in network_addresses()]
    print(*lines, "Press Ctrl+C to stop it.", sep="\n", flush=True)
    if not args.no_browser:
        webbrowser.open(here)


def _listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True


def _url(host: str) -> str:
    """With the base path and the scheme that Streamlit may have been configured with."""
    from streamlit.web.server.server_util import get_url

    return get_url(f"[{host}]" if ":" in host else host)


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
