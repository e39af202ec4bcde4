"""Setting a deal that the teacher has met or typed in, and not one from the shuffle."""

from collections.abc import Callable
from functools import partial
from random import Random

from euchre_tutor.engine.course.homework.tasks import DealsTask
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.ui.parts.blocks import Block, Button, Choice, Heading, Paste, Text
from euchre_tutor.ui.parts.hand_links import hand_params_in
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.parts.options import rules_name
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.visit import Visit

_PARAMS = ("hand", "game", "seat", "deal")
_LONGEST_LINK = 10_000
_WHERE = "Open a hand in Review or Analyze, and copy the page's address."


def link_box(visit: Visit) -> list[Block]:
    paste = Paste("Paste the hand's link", "Look at it", partial(_look, visit), _LONGEST_LINK)
    return [Text(_WHERE, "quiet"), paste]


def _look(visit: Visit, text: str) -> None:
    if not (given := hand_params_in(text)):
        raise EuchreError(f"That is not a link to a hand. {_WHERE}")
    visit.go(visit.address.changed(**{name: given.get(name) for name in _PARAMS}))


def own_deal_screen(opened: OpenedHands, add: Callable[[DealsTask], object]) -> Screen:
    visit, deal = opened.visit, deal_the_rest(opened.hand, Random(0)).prefix(0)
    form = visit.address.changed(**dict.fromkeys(_PARAMS))
    seats = {seat.value: seat.word for seat in SEATS}
    blocks: list[Block] = [
        Heading("Set this deal"),
        Text(
            "Your pupils play it from the start, and see only their own cards. "
            f"It keeps its score and its {rules_name(visit, deal.rules)}."
        ),
        Choice("Your pupils sit", seats, opened.seat, lambda seat: visit.amend(seat=seat)),
    ]
    if len(opened.hand.dealt) < len(SEATS):
        blocks.append(Text("The hands that were not known have been dealt at random.", "quiet"))
    if len(opened.records) > 1:
        hands = {str(number): str(number) for number in range(1, len(opened.records) + 1)}
        blocks.append(Choice("Hand", hands, str(opened.deal + 1), lambda at: visit.amend(deal=at)))
    adding = partial(add, DealsTask.of(deal, opened.seat))
    footer = [Button("Cancel", form), Button("Add this deal", form, also=adding, primary=True)]
    names = {seat: seat.word for seat in SEATS}
    table = Table(deal, opened.seat, face_up=frozenset(SEATS), names=names, cast=False)
    return Screen(blocks, table=table, footer=footer, view="own deal")
