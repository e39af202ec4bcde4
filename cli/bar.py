"""tqdm, set up for the commands: on standard error, and quiet in a log."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")

_LOG_SECONDS = 10
tqdm.monitor_interval = 0  # no watching thread, since a match forks its workers


def with_bar(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    wait = 0.1 if sys.stderr.isatty() else _LOG_SECONDS
    return tqdm(
        items, total=total, unit=f" {unit}", leave=False, miniters=1, delay=wait, mininterval=wait
    )
