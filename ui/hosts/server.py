"""What all the tabs on one server process share: the coach's workers, and the lessons."""

import gc
import os
import threading
from functools import cache
from pathlib import Path

from euchre_tutor.engine.course.drills.bank.entries import entries
from euchre_tutor.ui import pages
from euchre_tutor.ui.hosts.lesson_folder import LessonFolder
from euchre_tutor.ui.hosts.processes import Pool, PoolWorkers
from euchre_tutor.ui.parts.screen import ScreenData
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from euchre_tutor.ui.runtime.work_queue import IsOpen

_starting = threading.Lock()


def new_exchange(first: Address, is_open: IsOpen) -> Exchange[ScreenData]:
    with _starting:
        _settle_in()
        host = Host(PoolWorkers(_pool(), is_open), lessons().catalogue)
    return Exchange(host, first, pages.draw)


@cache
def _settle_in() -> None:
    """What is loaded by now stays, so the collector need not stop a room to look through it."""
    entries()  # or a room that begins its drills together would each load the bank
    gc.freeze()


@cache
def lessons() -> LessonFolder:
    folder = os.environ.get("EUCHRE_TUTOR_LESSONS")
    return LessonFolder(Path(folder) if folder else None)


@cache
def _pool() -> Pool:
    return Pool(os.cpu_count() or 1)
