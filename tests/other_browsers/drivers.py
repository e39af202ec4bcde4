"""Starts Debian's Firefox and WebKit, which Playwright cannot drive.

Both drivers have `execute_script`, `find_element` and `set_window_rect`, with the same meanings.
"""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

import pytest

from tools.running import free_port, wait_for_port

WEBKIT_WITH_NO_GPU = {"LIBGL_ALWAYS_SOFTWARE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
WEBKIT_NOT_OPTIMISING = {"JSC_useOMGJIT": "0"}
"""Optimising Pyodide doubles the cost of a load."""


def _missing(what):
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"{what} is not installed")


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or _missing(names[0])


def _library(name):
    return import_module(name) if os.environ.get("CI") else pytest.importorskip(name)


@contextmanager
def _running(command, port, **environment):
    """With all that it starts, which goes when it does."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        own = {"HOME": home, "TMPDIR": home, "XDG_RUNTIME_DIR": home}
        process = subprocess.Popen(
            command, env=os.environ | own | environment, start_new_session=True, **quiet
        )
        try:
            wait_for_port(port, process)
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


@contextmanager
def firefox():
    """Through Marionette, which is built in, so no geckodriver is needed."""
    program, port = _program("firefox-esr", "firefox"), free_port()
    marionette = _library("marionette_driver.marionette")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});\n')
        with _running([program, "--headless", "--marionette", "--profile", profile], port):
            driver = marionette.Marionette(port=port)
            driver.start_session()
            try:
                yield driver
            finally:
                driver.delete_session()


@contextmanager
def webkit():
    """WebKitGTK's own small browser, on a virtual screen."""
    port = free_port()
    command = [
        *(_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"),
        *(_program("dbus-run-session"), _program("WebKitWebDriver"), f"--port={port}"),
    ]
    selenium = _library("selenium.webdriver")
    options = selenium.WebKitGTKOptions()
    options.page_load_strategy = "none"
    with _running(command, port, **WEBKIT_WITH_NO_GPU, **WEBKIT_NOT_OPTIMISING):
        driver = selenium.Remote(f"http://127.0.0.1:{port}", options=options)
        try:
            yield driver
        finally:
            driver.quit()
