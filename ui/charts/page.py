"""/charts: the best bid with each of a grid of hands. A first look is then sharpened."""

from dataclasses import replace

from euchre_tutor.engine.bots.styles import Players
from euchre_tutor.engine.coach.charts.advice import first_look, sharpened
from euchre_tutor.engine.coach.charts.hands import COLUMNS, ChartHand, hands_of, rows_of
from euchre_tutor.engine.coach.charts.remarks import remarks
from euchre_tutor.engine.coach.charts.spot import BidSpot
from euchre_tutor.engine.coach.charts.weakest import ChartBids, Weakest, weakest_call, weakest_loner
from euchre_tutor.engine.coach.charts.words import (
    CLOSE,
    TERMS,
    score_words,
    situation,
    spaced,
    spot_title,
)
from euchre_tutor.engine.text.prose import capital
from euchre_tutor.ui.charts.choices import Chosen
from euchre_tutor.ui.parts.bid_cells import bid_cell, board_address
from euchre_tutor.ui.parts.bid_grid import BidCell, BidGrid, BidKey, BidRow, NamedHand, Shade
from euchre_tutor.ui.parts.blocks import Block, Heading, Row, Text
from euchre_tutor.ui.parts.journey_blocks import Caption
from euchre_tutor.ui.parts.options import rules_in_full
from euchre_tutor.ui.parts.paper import PrintBar
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.supposing import supposed_players
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    chosen = Chosen.in_address(visit)
    spot, players = chosen.spot, chosen.players
    setting = [capital(score_words(spot)), rules_in_full(visit, spot.rules)]
    setting += filter(None, [supposed_players(spot.you, players)])
    no_bid = spot.why_no_bid()
    title = Caption(" · ".join(setting), spot_title(spot), no_bid or situation(spot))
    top = [Heading("Bidding chart"), chosen.controls(), title]
    if no_bid:
        return Screen(top)
    bids = _bids(visit, spot, players)
    rough = sum(bid.is_rough for bid in bids.values())
    return Screen([*top, *_chart(spot, players, bids, rough)], stoppable=rough > 0)


def _bids(visit: Visit, spot: BidSpot, players: Players) -> ChartBids:
    """The most doubtful hands are played out first, so the picture soon stops changing."""
    bids = dict(zip(hands_of(spot), visit.work.now(first_look, spot), strict=True))
    for hand in sorted(bids, key=lambda hand: bids[hand].lead):
        bids[hand] = visit.work.later(sharpened, spot, players, hand.cards) or bids[hand]
    return bids


def _chart(spot: BidSpot, players: Players, bids: ChartBids, rough: int) -> list[Block]:
    call, loner = weakest_call(spot, bids), weakest_loner(spot, bids)

    def cell(hand: ChartHand) -> BidCell:
        to, about = board_address(spot, players, hand.cards), f"{hand.name} ({spaced(hand.cards)})"
        plain = bid_cell(bids[hand], spot.trump, about, spaced(hand.sides), to)
        return replace(plain, ringed=hand in (call.hand, loner.hand))

    def named(weakest: Weakest, shade: Shade) -> NamedHand:
        title, hand, words, *_ = weakest
        if hand is None:
            return NamedHand(title, "", words, shade, None)
        words += f" {CLOSE}" * bool(bids[hand].rivals)
        return NamedHand(title, spaced(hand.cards), words, shade, cell(hand).to)

    rows: list[BidRow] = []
    for above, row in zip((None, *rows_of(spot)), rows_of(spot), strict=False):
        cells = [cell(hand) if hand else None for hand in row.hands]
        parted = above is not None and 1 < len(row.trumps) != len(above.trumps)
        rows.append(BidRow(row.holding, spaced(row.trumps), cells, parted))
    progress = f"Sharpening: {len(bids) - rough} of {len(bids)}" if rough else ""
    return [
        Row([named(call, "call"), named(loner, "alone")]),
        BidKey(progress),
        BidGrid(spot_title(spot), "Your trumps", [it.name for it in COLUMNS], rows, dense=True),
        Text("\n\n".join([TERMS, *remarks(spot, bids)]), "quiet"),
        PrintBar([]),
    ]
