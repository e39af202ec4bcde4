"""How the roster's work grows with the size of a class: 30 hand-ins against 300.

Run as `python -m tools.roster_speed`. Each is the best of five, in processor time, and runs from
the browser's message to the JSON of the reply. `--browser` adds the time that Chromium spends.
"""

import argparse
import base64
import json
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from euchre_tutor.engine.course.homework.finding import hand_in_file
from euchre_tutor.engine.course.homework.hand_in import HAND_IN, HandIn
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.roster.class_file import class_file
from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.ui import pages
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.teach.roster.places import WHOLE_CLASS, roster_address
from tools.running import Server, at_rest, chromium
from tools.simulated_class import a_class, an_assignment

SIZES = (30, 300)
REPEATS = 5
_INBOX = "Inbox:Paste links here, or whole emails"
_catalogue = cache(load_catalogue)
Work = Callable[[], object]


class Teacher:
    """A tab with no browser, and no coach: every question here is checked beforehand."""

    def __init__(self, at: Address, stored: dict[str, str] | None = None) -> None:
        workers: Any = None
        self.exchange, self._ids = Exchange(Host(workers, _catalogue), at, pages.draw), count(1)
        self._reply = self.exchange.draw()
        self.send(open=at.href, stored=stored or {})

    def send(self, **fields: object) -> str:
        reply = self._reply
        written = max((it["number"] for it in reply["writes"]), default=0)
        envelope = {"session": reply["session"], "turn": reply["turn"], "written": written}
        self.exchange.receive({**envelope, "id": next(self._ids), **fields})
        self._reply = self.exchange.draw()
        return json.dumps(self._reply)

    def add(self, value: object, size: int) -> None:
        assert f"Added {size} hand-ins" in self.send(use=_INBOX, value=value)


def _upload(name: str, text: str) -> dict[str, str]:
    return {"name": name, "data": base64.b64encode(text.encode()).decode()}


def _thread(hand_ins: list[HandIn]) -> str:
    mail = "From: {0.pupil.name}\n\nHere is mine.\nteach?roster=new#{1}\n\n"
    return "".join(mail.format(it, it.packed()) for it in hand_ins)


def jobs(size: int) -> dict[str, Work]:
    assignment = an_assignment()
    hand_ins, empty = a_class(assignment, size), roster_address(WHOLE_CLASS)
    thread, packed = _thread(hand_ins), [it.packed() for it in hand_ins]
    files = [_upload(*hand_in_file(it)) for it in hand_ins]
    saved = [_upload("class.json", class_file(Gradebook([assignment], hand_ins)))]
    teacher, roster = Teacher(empty), roster_address(assignment.id)
    teacher.add(files, size)
    stored = dict(teacher.exchange.visit.browser.entries)
    return {
        "take in a pasted thread, and draw": lambda: Teacher(empty).add(thread, size),
        "take in files, and draw": lambda: Teacher(empty).add(files, size),
        "load a class file, and draw": lambda: Teacher(empty).add(saved, size),
        "draw after a reload": lambda: Teacher(roster, stored),
        "draw again": teacher.send,
        "export as CSV, and draw": lambda: teacher.send(use="Button:Export as CSV"),
        "baseline: only unpack the links": lambda: [HAND_IN.unpack(it) for it in packed],
    }


def _seconds(work: Work) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def in_chromium(size: int) -> float:
    """Seconds of its main thread's processor time, from the press to the roster on the screen."""
    thread, times = _thread(a_class(an_assignment(), size)), []
    with Server() as server, chromium() as browser:
        for _ in range(3):
            page = browser.new_page()
            page.goto(f"{server.url}/{roster_address(WHOLE_CLASS).href}")
            at_rest(page)
            page.locator(".inbox textarea").evaluate("(box, text) => (box.value = text)", thread)
            meter = page.context.new_cdp_session(page)
            meter.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.locator(".inbox button").click()
            page.wait_for_selector(".marks-grid")
            at_rest(page)
            metrics = meter.send("Performance.getMetrics")["metrics"]
            times.append(next(it["value"] for it in metrics if it["name"] == "TaskDuration"))
            page.close()
    return float(min(times))


def _show(name: str, small: float, large: float) -> None:
    print(f"{name:36}{1000 * small:9.1f} ms{1000 * large:9.1f} ms{large / small:7.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="store_true")
    with_a_browser = parser.parse_args().browser
    small, large = map(jobs, SIZES)
    print(f"{'':36}{SIZES[0]:12}{SIZES[1]:12}{'ratio':>7}")
    for name in small:
        runs = [(_seconds(small[name]), _seconds(large[name])) for _ in range(REPEATS)]
        _show(name, *map(min, zip(*runs, strict=True)))
    if with_a_browser:
        _show("Chromium: take in, and draw", *map(in_chromium, SIZES))


if __name__ == "__main__":
    main()
