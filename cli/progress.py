"""A progress bar on standard error, for whatever takes a while."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WIDTH = 24
_SECONDS_BETWEEN = {True: 0.1, False: 10.0}
"""On a terminal the bar is redrawn in place. A log gets a line now and then."""


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterator[T]:
    terminal = sys.stderr.isatty()
    started = drawn = time.monotonic()
    try:
        for done, item in enumerate(items, 1):
            yield item
            now = time.monotonic()
            if now - drawn >= _SECONDS_BETWEEN[terminal]:
                drawn, line = now, _bar(done, total, unit, now - started)
                print(
                    f"{line:79}" if terminal else line,
                    end="\r" if terminal else "\n",
                    file=sys.stderr,
                    flush=True,
                )
    finally:
        if terminal:
            print(" " * 79, end="\r", file=sys.stderr, flush=True)


def _bar(done: int, total: int, unit: str, seconds: float) -> str:
    minutes, rest = divmod(round(seconds * (total - done) / done), 60)
    filled = "#" * (_WIDTH * done // total)
    return f"[{filled:.<{_WIDTH}}] {done:,} of {total:,} {unit}, {minutes}:{rest:02} left"
