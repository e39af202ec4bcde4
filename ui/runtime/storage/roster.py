"""The hand-ins that a teacher has taken in. None ever gives way to another pupil's.

Each has a key to itself, so two tabs never compete for one.
"""

import json
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.names import Renaming
from euchre_tutor.engine.course.roster.roster import Whose, latest, replaces, whose
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.assignments import saved_assignments
from euchre_tutor.ui.runtime.storage.browser import Browser, Format

HAND_INS = Format("roster", 1, HandIn.read, HandIn.fields)
"""Each is under `assignment.pupil.digest`."""
RENAMINGS = Format("roster-name", 1, Renaming.read, Renaming._asdict)
"""Each is under the pupil's id."""
ROOM_FOR_HAND_INS, ROOM_IN_ALL = 1_500_000, 4_800_000
"""In characters. A browser keeps about five million, and her own progress needs its share."""


class Arrival(Enum):
    NEW = auto()
    LATER = auto()
    SAME = auto()
    EARLIER = auto()
    NO_ROOM = auto()


def saved_gradebook(browser: Browser) -> Gradebook:
    opened = ((id, browser.open(RENAMINGS, id)) for id in browser.names(RENAMINGS))
    renamings = {id: it for id, it in opened if it}
    return Gradebook(saved_assignments(browser), list(_saved(browser).values()), renamings)


def pupils_in(browser: Browser, assignment: str) -> int:
    """How many have handed it in. The keys alone tell."""
    ids = (name.split(".")[:2] for name in browser.names(HAND_INS))
    return len({pair[-1] for pair in ids if pair[0] == assignment})


def keep_hand_ins(browser: Browser, hand_ins: Iterable[HandIn]) -> list[tuple[HandIn, Arrival]]:
    """What became of the latest from each pupil for each assignment."""
    return list(_keeping(browser, latest(hand_ins).values()))


def _keeping(browser: Browser, hand_ins: Iterable[HandIn]) -> Iterator[tuple[HandIn, Arrival]]:
    saved, names = _saved(browser), _names_by_whose(browser)
    standing, room = latest(saved.values()), _room(browser)
    for hand_in in hand_ins:
        old, old_names = standing.get(whose(hand_in)), names.get(whose(hand_in), [])
        if old and not replaces(hand_in, old):
            yield hand_in, Arrival.EARLIER if replaces(old, hand_in) else Arrival.SAME
            continue
        text = json.dumps({"version": HAND_INS.version, **hand_in.fields()}, separators=(",", ":"))
        name = ".".join((*whose(hand_in), digest(text)))
        freed = sum(_size(browser, HAND_INS.key_of(it)) for it in old_names)
        if (growth := len(HAND_INS.key_of(name)) + len(text) - freed) > max(room, 0):
            yield hand_in, Arrival.NO_ROOM
            continue
        room -= growth
        browser.save(HAND_INS, hand_in, name)
        for replaced in old_names:
            browser.remove(HAND_INS, replaced)
        yield hand_in, Arrival.LATER if old else Arrival.NEW


def keep_renaming(browser: Browser, pupil: str, renaming: Renaming) -> bool:
    """Unless a later one is here."""
    old = browser.open(RENAMINGS, pupil)
    if is_news := old is None or renaming > old:
        browser.save(RENAMINGS, renaming, pupil)
    return is_news


def remove_hand_ins(browser: Browser, hand_ins: Iterable[HandIn]) -> None:
    """With any that they replaced, and her name for a pupil who then has none."""
    names, pupils = _names_by_whose(browser), set()
    for hand_in in hand_ins:
        pupils.add(hand_in.pupil.id)
        for name in names.pop(whose(hand_in), ()):
            browser.remove(HAND_INS, name)
    for pupil in pupils - {pupil for _, pupil in names}:
        browser.remove(RENAMINGS, pupil)


def _saved(browser: Browser) -> dict[str, HandIn]:
    opened = ((name, browser.open(HAND_INS, name)) for name in browser.names(HAND_INS))
    return {name: it for name, it in opened if it}


def _names_by_whose(browser: Browser) -> dict[Whose, list[str]]:
    names: dict[Whose, list[str]] = {}
    for name, hand_in in _saved(browser).items():
        names.setdefault(whose(hand_in), []).append(name)
    return names


def _room(browser: Browser) -> int:
    used = sum(_size(browser, HAND_INS.key_of(name)) for name in browser.names(HAND_INS))
    in_all = sum(_size(browser, key) for key in browser.entries)
    return min(ROOM_FOR_HAND_INS - used, ROOM_IN_ALL - in_all)


def _size(browser: Browser, key: str) -> int:
    return len(key) + len(browser.entries[key])
