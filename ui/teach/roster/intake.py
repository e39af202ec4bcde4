"""Taking in whatever a teacher pastes or drops, and telling her what became of each thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from euchre_tutor.engine.course.homework.finding import hand_ins_in, hand_ins_in_file
from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.roster.class_file import (
    CLASS_FILE_LIMIT,
    is_class_file,
    open_class_file,
)
from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.errors import EuchreError, UnreadableError
from euchre_tutor.engine.text.prose import counted, listed
from euchre_tutor.ui.parts.blocks import Block
from euchre_tutor.ui.parts.roster_blocks import Inbox, Receipt, SentFile
from euchre_tutor.ui.runtime.storage.assignments import ASSIGNMENTS, save_assignment
from euchre_tutor.ui.runtime.storage.roster import (
    Arrival,
    keep_hand_ins,
    keep_renaming,
    saved_gradebook,
)
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.places import WHOLE_CLASS, roster_address

_MOST_NAMED, _MOST_FAULTS = 6, 40
_LIMIT = f"{CLASS_FILE_LIMIT >> 20} MB"
_NOT_SENT = {
    "large": f"this is larger than the limit of {_LIMIT}.",
    "crowded": f"only {_LIMIT} of files can be added at once. Add this one again.",
}
_UNREAD = "the browser could not read this. If it is a folder, drop the files that are in it."
_ARRIVALS = {
    Arrival.NEW: "Added {count}: {names}.",
    Arrival.LATER: "A later hand-in took the place of the earlier one: {names}.",
    Arrival.SAME: "Here already: {names}.",
    Arrival.EARLIER: "Left out, since a later hand-in is here: {names}.",
}
_FULL = (
    "This browser's storage is full, so there was no room for {count}: {names}. "
    "Save the class to a file, remove an old assignment's hand-ins, and add these again."
)


@dataclass(frozen=True)
class LastIntake:
    news: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()


def inbox(visit: Visit) -> Inbox:
    label = "Paste links here, or whole emails"
    return Inbox(label, partial(take_text, visit), partial(_take_files, visit), CLASS_FILE_LIMIT)


def receipts(visit: Visit) -> list[Block]:
    last = visit.state(LastIntake)
    said = (Receipt(last.faults, "wrong"), Receipt(last.news, "right"))
    return [it for it in said if it.lines]


def take_text(visit: Visit, text: str, in_place: bool = False) -> None:
    intake = Intake(visit)
    intake.read_text(text)
    intake.finish(in_place)


def _take_files(visit: Visit, files: list[SentFile]) -> None:
    intake = Intake(visit)
    for file in files:
        intake.read_file(file)
    intake.finish(in_place=False)


class Intake:
    """One press's worth. Nothing that is bad keeps the rest out."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._hand_ins: list[HandIn] = []
        self._news: list[str] = []
        self._faults: list[str] = []

    def read_text(self, text: str) -> None:
        if is_class_file(data := text.encode(errors="replace")):
            return self.read_file(SentFile("The pasted text", data, ""))
        try:
            return self._note(list(hand_ins_in(text)))
        except EuchreError as error:
            return self._faults.append(str(error))

    def read_file(self, file: SentFile) -> None:
        try:
            if file.fault:
                raise UnreadableError(f"{file.name}: {_NOT_SENT.get(file.fault, _UNREAD)}")
            if is_class_file(file.data):
                self._load(file)
            else:
                self._note(list(hand_ins_in_file(file.data, file.name)))
        except EuchreError as error:
            self._faults.append(str(error))

    def _note(self, found: Sequence[HandIn | UnreadableError]) -> None:
        """A link that will not open is named by its place among the others."""
        after = ""
        for number, it in enumerate(found, 1):
            if isinstance(it, HandIn):
                self._hand_ins.append(it)
                after = f", after {it.pupil.name}'s"
            else:
                place = f"Link {number} of {len(found)}{after}: " * (len(found) > 1)
                self._faults.append(f"{place}{it}")

    def _load(self, file: SentFile) -> None:
        loaded, faults = open_class_file(file.data, file.name)
        browser, added = self._visit.browser, 0
        self._faults += faults
        self._hand_ins += loaded.hand_ins
        for assignment in loaded.assignments:
            held = browser.open(ASSIGNMENTS, assignment.id)
            try:
                if held is None or assignment.at > held.at:
                    save_assignment(browser, assignment)
                    added += 1
            except EuchreError as error:
                self._faults.append(f"{file.name}, “{assignment.title}”: {error}")
        for pupil in loaded.renamings.keys() & loaded.own_names.keys():
            keep_renaming(browser, pupil, loaded.renamings[pupil])
        assignments = f", with {counted(added, 'assignment')}" if added else ""
        self._news.append(f"Loaded {file.name}{assignments}.")

    def finish(self, in_place: bool) -> None:
        """It leads to the roster that the hand-ins belong in, or to all of them."""
        visit = self._visit
        arrivals = keep_hand_ins(visit.browser, self._hand_ins)
        gradebook = saved_gradebook(visit.browser)
        self._tell(gradebook, arrivals)
        ids = {it.assignment.id for it, _ in arrivals} or {visit.param("roster")}
        to = ids.pop() if len(ids) == 1 else WHOLE_CLASS
        visit.go(roster_address(to if gradebook.roster(to) else WHOLE_CLASS), in_place=in_place)
        faults, more = self._faults[:_MOST_FAULTS], len(self._faults) - _MOST_FAULTS
        faults += [f"{more:,} more could not be opened."] * (more > 0)
        visit.set_state(LastIntake(tuple(self._news[-_MOST_FAULTS:]), tuple(faults)))

    def _tell(self, gradebook: Gradebook, arrivals: list[tuple[HandIn, Arrival]]) -> None:
        def those(words: str, arrival: Arrival) -> list[str]:
            pupils = [it.pupil for it, how in arrivals if how is arrival]
            names = _some_of(gradebook.names.get(id, name) for id, name in pupils) if pupils else ""
            return [words.format(count=counted(len(pupils), "hand-in"), names=names)] * bool(pupils)

        self._faults[:0] = those(_FULL, Arrival.NO_ROOM)
        self._news += (line for how, words in _ARRIVALS.items() for line in those(words, how))
        new = (it.pupil.id for it, how in arrivals if how is Arrival.NEW)
        if any(map(gradebook.has_namesake, new)):
            self._news.append("Some pupils share a name. Open one to call them something else.")


def _some_of(names: Iterable[str]) -> str:
    each = list(dict.fromkeys(names))
    if len(each) > _MOST_NAMED:
        each[_MOST_NAMED - 1 :] = [f"{len(each) - _MOST_NAMED + 1:,} others"]
    return listed(each)
