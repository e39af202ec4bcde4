"""Where analysis starts: tap a deal in, paste a record, or upload a file."""

from functools import partial

from euchre_tutor.engine.cards import BENNY, RANKS, Card, Suit
from euchre_tutor.engine.records.files import UPLOAD_LIMIT
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.analyze.draft import PILES, YOU, Draft
from euchre_tutor.ui.analyze.opening import open_pasted, open_upload
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Cards,
    Choice,
    Fold,
    Heading,
    Paste,
    Row,
    Section,
    Text,
    Upload,
)
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_EXAMPLE = "dealer: E\nupcard: 10H\nhands: {S: JH AH 9H 9S 10D}\nactions: pass"


def setup_screen(visit: Visit) -> Screen:
    draft = visit.kept("draft", None, partial(Draft, visit.settings.rules))
    files = [
        Upload("Upload a file", partial(open_upload, visit), UPLOAD_LIMIT),
        Paste("Or paste a record", "Open it", partial(open_pasted, visit), UPLOAD_LIMIT, _EXAMPLE),
    ]
    blocks = [
        Heading(
            "Analyze a hand", "Tap your five cards and then the upcard, or open a record below."
        ),
        Row([Section("", _cards(draft)), Section("", _table(draft))]),
        Section("Open a record", files, "A tournament game in EGN, or hands in YAML or JSON."),
    ]
    wanted = draft.wanted()
    start = None if wanted else address("analyze", hand=to_link(draft.hand()), seat=YOU)
    footer = [
        Button("Clear", partial(visit.forget, "draft")),
        Button(wanted or "Analyze", start, action="next", primary=True),
    ]
    return Screen(blocks, footer=footer)


def _cards(draft: Draft) -> list[Block]:
    suits = (Suit.S, Suit.H, Suit.C, Suit.D)
    rows = [[Card(rank + suit) for rank in reversed(RANKS)] for suit in suits]
    placed = [
        f"**{PILES[pile]}:** {' '.join(card.label for card in cards) or '…'}"
        for pile, cards in draft.piles.items()
        if cards or pile in (YOU, draft.filling)
    ]
    return [
        Choice("Cards", PILES, draft.filling, partial(setattr, draft, "filling")),
        Cards(
            "Tap again to take back. Other hands are optional.",
            [*rows, [BENNY]] if draft.rules.benny else rows,
            draft.tap,
            chosen=[card for cards in draft.piles.values() for card in cards],
            short=True,
        ),
        Text(" · ".join(placed)),
    ]


def _table(draft: Draft) -> list[Block]:
    dealers = {seat.value: seat_name(seat, YOU) for seat in YOU.clockwise()}
    points = {str(number): str(number) for number in range(draft.rules.target)}
    scores = [
        Choice(label, points, str(draft.score.of(side)), partial(draft.set_score, side))
        for label, side in (("Our score", YOU.side), ("Their score", YOU.side.other))
    ]
    return [
        Choice("Dealer", dealers, draft.dealer, lambda seat: setattr(draft, "dealer", Seat(seat))),
        Row(scores),
        options.preset_choice_for(draft.rules, draft.use_rules),
        Fold("Change a rule", options.rule_options_for(draft.rules, draft.use_rules)),
    ]
