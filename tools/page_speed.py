"""Times a move and the first page in Chromium, each beside plain Streamlit in the same run.

python -m tools.page_speed [--moves N] [--loads N]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from euchre_tutor.engine.course.progress.saving import to_json
from tools.progress_speed import a_year
from tools.running import ROOT, Server, at_rest, bare_streamlit, chromium
from tools.site_server import SiteServer, build_site

BASELINES = ROOT / "tools" / "baselines"

# Both are timed inside the page, from the click until the answer is in the document.
_TIMED = """async ([control, answer]) => {
  const state = () => {
    const shown = document.querySelector(answer);
    return shown && (shown.ariaBusy ?? shown.textContent);
  };
  const button = document.querySelector(control);
  const moved = [];
  HTMLElement.prototype.animate = function (...path) {
    moved.push(this);
    return Element.prototype.animate.apply(this, path);
  };
  const start = performance.now();
  button.click();
  const flight = moved.some((card) => card.dataset.card === button.dataset.action);
  const glide = flight && performance.now() - start;
  const before = state();
  const changes = {subtree: true, childList: true, characterData: true, attributes: true};
  await new Promise((done) => {
    const watcher = new MutationObserver(() => state() !== before && done(watcher.disconnect()));
    watcher.observe(document.body, changes);
  });
  return [performance.now() - start, glide];
}"""
_FIRST_SEEN = """new MutationObserver(() => {
  if (document.querySelector(".euchre h1, [data-testid=stText]")) window.up ??= performance.now();
}).observe(document, {subtree: true, childList: true});"""
_MOVE = ["[data-action]:not([aria-disabled])", ".euchre main"]
_PRESS = ["[data-testid=stButton] button", "[data-testid=stText]"]
_COUNT = ["button:has(+ output)", "output:not(:empty)"]
_SETTLE_MS = 250


def _table(browser: Browser, app: Server, progress: str | None) -> Page:
    page = browser.new_page()
    if progress:
        page.goto(f"{app.url}/_stcore/health")
        page.evaluate("text => localStorage.setItem('euchre.progress.year', text)", progress)
    page.goto(f"{app.url}/play?level=club&pace=instant")
    at_rest(page)
    return page


def _baseline(browser: Browser, server: Server, selectors: list[str]) -> Page:
    page = browser.new_page()
    page.goto(server.url)
    page.wait_for_selector(selectors[1])
    return page


def time_moves(browser: Browser, app: Server, site: Server, count: int) -> None:
    with (
        Server(command=bare_streamlit(BASELINES / "button.py")) as button,
        Server(command=bare_streamlit(BASELINES / "component.py")) as component,
    ):
        pages = {
            "a bare button": (_baseline(browser, button, _PRESS), _PRESS),
            "a bare component": (_baseline(browser, component, _COUNT), _COUNT),
            "a move": (_table(browser, app, None), _MOVE),
            "a move, after a year's use": (_table(browser, app, to_json(a_year(Random(0)))), _MOVE),
            "a move on the static site": (_table(browser, site, None), _MOVE),
        }
        times: dict[str, list[float]] = {name: [] for name in pages}
        glides = []
        for _ in range(count):
            for name, (page, selectors) in pages.items():
                answered, glide = page.evaluate(_TIMED, selectors)
                times[name].append(answered)
                glides += [glide] if glide else []
                page.wait_for_timeout(_SETTLE_MS)
        for page, _ in pages.values():
            page.close()
    _report(times)
    print(f"the learner's card sets off after {median(glides):.1f} ms ({len(glides)} cards)")


def time_first_page(browser: Browser, app: Server, count: int) -> None:
    with Server(command=bare_streamlit(BASELINES / "empty.py")) as bare:
        servers = {"an empty app": bare, "the home page": app}
        times: dict[str, list[float]] = {name: [] for name in servers}
        for _ in range(count):
            for name, server in servers.items():
                page = browser.new_page()  # a context of its own, so nothing is cached
                page.add_init_script(_FIRST_SEEN)
                page.goto(server.url)
                times[name].append(page.wait_for_function("window.up").json_value())
                page.close()
    _report(times)
    print("on a server just started:", *(f"{name} {ms[0]:.0f} ms;" for name, ms in times.items()))


def _report(times: dict[str, list[float]]) -> None:
    baseline = median(next(iter(times.values())))
    for name, each in times.items():
        middle, slow = median(each), quantiles(each, n=20, method="inclusive")[-1]
        print(f"{name:28} median {middle:6.1f} ms   95% {slow:6.1f} ms   {middle / baseline:.2f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100)
    parser.add_argument("--loads", type=int, default=11)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        with Server() as app, SiteServer(Path(folder)) as site, chromium() as browser:
            time_first_page(browser, app, args.loads)
            time_moves(browser, app, site, args.moves)


if __name__ == "__main__":
    main()
