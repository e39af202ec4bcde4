"""Tapping a deal in, for a new step or in place of a step's own."""

from functools import partial
from random import Random

from euchre_tutor.engine.course.lessons.editing.deals import turned, with_deal
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Row, Section
from euchre_tutor.ui.parts.dealing import PILES, YOU, Dealing
from euchre_tutor.ui.parts.dealing_blocks import DealingControls
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.teach.editor.open_draft import OpenDraft, OpenStep, name_of

_NEW, _OWN = "new", "own"
_NAMES = PILES | {seat.value: name_of(seat, YOU) for seat in SEATS}
_SEATS = (
    f"{_NAMES[YOU.left]} is on the pupil's left, {_NAMES[YOU.partner]} is the pupil's partner, "
    f"and {_NAMES[YOU.right]} is on the right."
)
_HOW = (
    "Tap the pupil's five cards and the upcard. "
    "A hand that you leave out can play any card that fits."
)


def new_deal_address(lesson: OpenDraft, at: int) -> Address:
    """For a new step at an index."""
    return _blank(lesson).at(lesson.address(at, deal=_NEW))


def own_deal_address(step: OpenStep) -> Address:
    """For the step itself, which may have a deal already."""
    scene, dealing = step.checked.scene, _blank(step.lesson)
    if "deal" in step.data and scene.hand:
        dealing = Dealing.of(turned(scene.hand, scene.you, YOU))
    return dealing.at(step.lesson.address(step.at, deal=_OWN))


def _blank(lesson: OpenDraft) -> Dealing:
    """Under the lesson's rules, or the teacher's own if it has none yet."""
    has_rules = "rules" in lesson.draft.script or any("deal" in it for it in lesson.draft.steps)
    return Dealing(lesson.check.rules if has_rules else lesson.visit.settings.rules)


def deal_screen(lesson: OpenDraft, at: int) -> Screen:
    visit, dealing = lesson.visit, Dealing.in_address(lesson.visit)
    is_new = visit.param("deal") != _OWN or at == len(lesson.draft.steps)
    place = lesson.address(at, deal=_NEW if is_new else _OWN)
    controls, wanted = DealingControls(visit, dealing, place, _NAMES), dealing.wanted(_NAMES)
    fill = partial(controls.editing(dealing.deal_the_rest), Random())
    cleared = Dealing(dealing.rules, dealing.dealer, dealing.score).at(place)
    shortcuts = [
        Button("Deal the rest at random", None if dealing.is_whole else fill),
        Button("Clear", partial(visit.go, cleared, in_place=True)),
    ]
    cards = Section("", [*controls.cards(), Buttons(shortcuts)])
    blocks = [Heading("Deal a hand", _HOW), Row([cards, Section("", controls.table(_SEATS))])]
    use = None if wanted else partial(_use, lesson, at, dealing, is_new)
    footer = [
        Button("Cancel", lesson.address(None if is_new else at)),
        Button(wanted or "Use this deal", use, action="next", primary=True),
    ]
    return Screen(blocks, footer=footer, view=f"{lesson.name} deal")


def _use(lesson: OpenDraft, at: int, dealing: Dealing, is_new: bool) -> None:
    steps, pupil = list(lesson.draft.steps), Seat.S
    if is_new:
        steps.insert(at, {})
    elif "deal" in steps[at]:
        pupil = lesson.check.steps[at].scene.you
    script, hand = {**lesson.draft.script, "steps": steps}, turned(dealing.hand(), YOU, pupil)
    lesson.change(with_deal(script, at, hand, lesson.check.rules))
    lesson.visit.go(lesson.address(at), in_place=True)
