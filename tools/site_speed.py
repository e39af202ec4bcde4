"""Times the static site in Chromium, beside the Streamlit app in the same run.

python -m tools.site_speed [--loads N]

Memory is read from /proc, so this needs Linux. `tools.page_speed` times a move on both hosts.
"""

import argparse
import gzip
import os
import re
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from euchre_tutor.engine.records.links import to_link
from tools.file_server import FileServer, QuietFiles
from tools.progress_speed import played_game
from tools.running import Server, at_rest, chromium
from tools.site_server import SUB_FOLDER, SiteServer, build_site

LESSON = "/learn?lesson=the-deal&step=2"
SLOW_LINE = 10_000_000 // 8
"""Bytes a second."""
SLOWER = 4
_WHEN_SEEN = """new MutationObserver(() => {
  if (document.querySelector(".euchre h1")) window.readable ??= performance.now();
  if (document.querySelector("main[aria-busy=false] [data-action]"))
    window.answerable ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});"""
_HINT = """async () => {
  const main = document.querySelector(".euchre main"), start = performance.now();
  document.querySelector("[data-key=h]").click();
  await new Promise((done) => new MutationObserver(() => main.ariaBusy === "false" && done())
    .observe(main, {attributes: true}));
  return performance.now() - start;
}"""
_GO = """(href) => {
  history.pushState(null, "", href);
  dispatchEvent(new Event("popstate"));
}"""
_IS_KEPT = "navigator.serviceWorker.ready.then(() => true)"


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(reduced_motion="reduce")
    page.add_init_script(_WHEN_SEEN)
    return page


def _time_to(page: Page, url: str, mark: str) -> float:
    page.goto(url, wait_until="commit")
    moment: float = page.wait_for_function(f"window.{mark}", timeout=180_000).json_value()
    return moment


def _compare(what: str, times: dict[str, list[float]]) -> None:
    app, site = (median(each) for each in times.values())
    print(f"{what:42} app {app:6.0f} ms   site {site:6.0f} ms   {site / app:.2f}×")


def time_loads(browser: Browser, urls: dict[str, str], count: int) -> None:
    firsts: dict[str, list[float]] = {name: [] for name in urls}
    for _ in range(count):
        for name, url in urls.items():
            page = _new_page(browser)  # a context of its own, so nothing is cached
            firsts[name].append(_time_to(page, f"{url}/", "readable"))
            page.close()
    _compare("a first visit: the home page can be read", firsts)
    pages = {name: _new_page(browser) for name in urls}
    returns: dict[str, list[float]] = {name: [] for name in urls}
    for name, page in pages.items():
        _time_to(page, urls[name] + LESSON, "answerable")
    pages["site"].evaluate(_IS_KEPT)
    for _ in range(count):
        for name, page in pages.items():
            page.goto("about:blank")
            page.wait_for_timeout(500)
            returns[name].append(_time_to(page, urls[name] + LESSON, "answerable"))
    _compare("a return: a lesson can be answered", returns)
    for page in pages.values():
        page.close()


def time_hints(browser: Browser, urls: dict[str, str], count: int) -> None:
    hands = [
        at for seed in range(3) for hand in played_game(Random(seed)).hands for at in hand.history()
    ]
    turns = Random(0).sample([hand for hand in hands if len(hand.legal or ()) > 1], count)
    pages = {name: _new_page(browser) for name in urls}
    times: dict[str, list[float]] = {name: [] for name in urls}
    for name, page in pages.items():
        page.goto(f"{urls[name]}/play?pace=instant")
        at_rest(page)
        page.evaluate(_HINT)
    for hand in turns:
        for name, page in pages.items():
            href = f"play?hand={to_link(hand)}&seat={hand.to_act}"
            page.evaluate(_GO, href)
            at_rest(page)
            page.wait_for_timeout(150)
            times[name].append(page.evaluate(_HINT))
    _compare(f"a hint, from the tap ({count} positions)", times)
    for page in pages.values():
        page.close()


def _tabs(browser: Browser) -> list[int]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in processes if process["type"] == "renderer"]


def _megabytes(pid: int, figure: str) -> float:
    found = re.search(rf"{figure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def weigh_a_tab(browser: Browser, url: str) -> None:
    page = _new_page(browser)
    page.goto(f"{url}/play?level=expert&pace=instant")
    at_rest(page)
    while page.get_attribute("[data-phase]", "data-phase") != "game-over":
        if page.locator("[data-key=h]").count():
            page.evaluate(_HINT)
        page.locator("[data-action]:not([aria-disabled])").first.click(force=True)
        at_rest(page)
    page.get_by_role("link", name="Review the game").click()
    page.get_by_role("heading", name="Skill and luck").wait_for(timeout=180_000)
    tab = max(_tabs(browser), key=lambda pid: _megabytes(pid, "VmHWM"))
    peak, shared = _megabytes(tab, "VmHWM"), _megabytes(tab, "RssFile")
    print(f"the tab's peak, through an expert game with hints and its review: {peak:.0f} MB")
    print(f"  of which Chromium's own program, shared between tabs: {shared:.0f} MB")
    page.close()


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _SlowHost(QuietFiles):
    """It gzips, as a static host does, and all its answers share one slow line."""

    line = threading.Lock()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            super().do_GET()
            return
        data = _gzipped(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        for chunk in (data[at : at + 32_000] for at in range(0, len(data), 32_000)):
            with self.line:
                time.sleep(len(chunk) / SLOW_LINE)
            self.wfile.write(chunk)


@contextmanager
def _slowed(browser: Browser) -> Iterator[None]:
    """Chromium's own throttle spares workers, so the tab is stopped three quarters of the time."""
    done, tabs = threading.Event(), _tabs(browser)

    def stutter() -> None:
        while not done.is_set():
            for what, seconds in ((signal.SIGSTOP, 0.01 * (SLOWER - 1)), (signal.SIGCONT, 0.01)):
                for pid in tabs:
                    if Path(f"/proc/{pid}").exists():
                        os.kill(pid, what)
                time.sleep(seconds)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def time_a_slow_phone(browser: Browser, root: Path) -> None:
    size = sum(len(_gzipped(path)) for path in root.rglob("*") if path.is_file())
    print(f"the whole site, gzipped: {size / 1e6:.1f} MB")
    with FileServer(("127.0.0.1", 0), partial(_SlowHost, directory=str(root))) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        url, page = f"http://127.0.0.1:{host.server_port}/{SUB_FOLDER}", _new_page(browser)
        page.goto(f"{url}/licences/numpy.txt")  # so that the tab's process is there to be slowed
        with _slowed(browser):
            first = _time_to(page, url + LESSON, "answerable")
            page.evaluate(_IS_KEPT)
            again = _time_to(page, url + LESSON, "answerable")
        page.close()
        host.shutdown()
    print(f"a first lesson at 10 Mbit/s, {SLOWER} times slower: {first / 1000:.1f} s")
    print(f"  and on a return: {again / 1000:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=11)
    parser.add_argument("--hints", type=int, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build_site(root := Path(folder))
        with Server() as app, SiteServer(root) as site, chromium() as browser:
            urls = {"app": app.url, "site": site.url}
            time_loads(browser, urls, args.loads)
            time_hints(browser, urls, args.hints)
            weigh_a_tab(browser, site.url)
            time_a_slow_phone(browser, root)


if __name__ == "__main__":
    main()
