"""With `whatif=1`: the hand that is to bid, from all four seats side by side."""

from collections.abc import Sequence
from dataclasses import replace

from euchre_tutor.engine.bots.styles import Players
from euchre_tutor.engine.cards import Card
from euchre_tutor.engine.coach.charts.advice import ChartBid, sharpened
from euchre_tutor.engine.coach.charts.spot import PLACES, BidSpot, spot_of
from euchre_tutor.engine.coach.charts.words import score_words
from euchre_tutor.engine.coach.values import Evaluation
from euchre_tutor.engine.text.figures import signed
from euchre_tutor.engine.text.prose import capital
from euchre_tutor.engine.view import View
from euchre_tutor.ui.analyze.swap import Swap
from euchre_tutor.ui.parts.bid_cells import bid_cell, board_address, chart_address
from euchre_tutor.ui.parts.bid_grid import BidCell, BidGrid, BidRow
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.supposing import supposed_players
from euchre_tutor.ui.runtime.visit import Visit

_KEY = (
    "Everyone before has passed. A figure is what the hand is worth with that bid, in points. "
    "≈ is a close choice. Tap a bid to see why."
)


def ways_to_compare(
    visit: Visit, view: View, players: Players, evaluation: Evaluation
) -> list[Block]:
    """In round two, the chart is that of the best suit to call."""
    if (spot := spot_of(view)) is None:
        return []
    suit = next((it.action.suit for it in evaluation.options if it.action.suit), spot.trump)
    chart = chart_address(replace(spot, across=suit is not spot.trump), players)
    what_if = visit.address.changed(whatif=1, read=None)
    return [Buttons([Button("Other seats and cards", what_if), Button("Bidding chart", chart)])]


def what_if_screen(visit: Visit, spot: BidSpot, held: Sequence[Card], players: Players) -> Screen:
    swap = Swap.in_address(visit, spot, held)
    spots = [replace(spot, place=place) for place, _ in enumerate(PLACES, 1)]
    rows, own = [], []
    for name, cards in swap.hands().items():
        bids = {each: visit.work.later(sharpened, each, players, cards) for each in spots}
        rows.append(BidRow(name, "", [_cell(s, players, cards, bid) for s, bid in bids.items()]))
        own.append(bids[spot])
    columns = [capital(place) for place in PLACES]
    columns[spot.place - 1] += " (yours)"
    blocks = [
        Heading("Other seats and cards", _setting(spot, players)),
        *swap.controls(),
        BidGrid("The best bid from each seat", "", columns, rows),
        *swap.verdict(own[0], own[-1]),
        Text(_KEY, "quiet"),
    ]
    back = visit.address.changed(**dict.fromkeys(("whatif", "out", "in")))
    return Screen(blocks, footer=[Button("Back to the board", back)], view="what if")


def _setting(spot: BidSpot, players: Players) -> str:
    upcard = f"{spot.upcard.label} {'up' if spot.round == 1 else 'turned down'}"
    parts = (upcard, capital(score_words(spot)), supposed_players(spot.you, players))
    return " · ".join(filter(None, parts))


def _cell(
    spot: BidSpot, players: Players, cards: tuple[Card, ...], bid: ChartBid | None
) -> BidCell:
    to, seat = board_address(spot, players, cards), capital(PLACES[spot.place - 1])
    if bid is None or bid.played_out is None:
        return BidCell("…", "unknown", None, "", f"{seat}: working it out", to)
    points = signed(bid.played_out.points)
    return bid_cell(bid, None, f"{seat}, {points} points", points, to)
