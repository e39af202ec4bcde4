"""The ways into the roster from /teach."""

from dataclasses import replace

from euchre_tutor.ui.parts.blocks import Button, Buttons, Section
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.storage.roster import HAND_INS, pupils_in, saved_gradebook
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.intake import inbox
from euchre_tutor.ui.teach.roster.link import link_screen
from euchre_tutor.ui.teach.roster.one_roster import HOW_TO_ADD, missed_screen, one_roster_screen
from euchre_tutor.ui.teach.roster.places import NEW, WHOLE_CLASS, roster_address
from euchre_tutor.ui.teach.roster.projector import projector_screen
from euchre_tutor.ui.teach.roster.pupil import pupil_screen
from euchre_tutor.ui.teach.roster.whole_class import whole_class_screen

_NO_ROSTER = "This browser has no hand-ins for that assignment."
_NO_PUPIL = "That hand-in is not in this roster."
_CUT_OFF = "This link has lost its end. Paste the whole email below, or ask for the link again."


def roster_screen(visit: Visit) -> Screen | None:
    if not (id := visit.param("roster")):
        return None
    if id == NEW and visit.address.fragment:
        return link_screen(visit)
    gradebook = saved_gradebook(visit.browser)
    if id in (WHOLE_CLASS, NEW) or not (roster := gradebook.roster(id)):
        notice = {WHOLE_CLASS: "", NEW: _CUT_OFF}.get(id, _NO_ROSTER)
        return replace(whole_class_screen(visit, gradebook), notice=notice)
    if visit.param("question"):
        return projector_screen(visit, roster)
    if visit.param("missed"):
        return missed_screen(visit, roster)
    if hand_in := roster.hand_ins.get(visit.param("pupil")):
        return pupil_screen(visit, gradebook, roster, hand_in)
    notice = _NO_PUPIL if visit.param("pupil") else ""
    return replace(one_roster_screen(visit, gradebook, roster), notice=notice)


def your_roster(visit: Visit) -> Section:
    label = "See all rosters" if visit.browser.names(HAND_INS) else "Save or load a class"
    way = Buttons([Button(label, roster_address(WHOLE_CLASS))])
    return Section("Hand-ins", [inbox(visit), way], HOW_TO_ADD)


def handed_in(visit: Visit, assignment_id: str) -> int:
    return pupils_in(visit.browser, assignment_id)
