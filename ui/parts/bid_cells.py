"""From the coach's bid with a hand to a cell of a table, and the links to and from a chart."""

from collections.abc import Mapping
from functools import lru_cache

from euchre_tutor.engine.actions import PASS, TOGETHER, Action, Kind
from euchre_tutor.engine.bots.styles import DEFAULT_STYLE, Players, Style, write_styles
from euchre_tutor.engine.cards import Card, Suit
from euchre_tutor.engine.coach.charts.advice import ChartBid
from euchre_tutor.engine.coach.charts.spot import BidSpot
from euchre_tutor.engine.coach.charts.words import bid_word
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.bid_grid import BidCell, Shade
from euchre_tutor.ui.parts.options import rules_param
from euchre_tutor.ui.runtime.addresses import Address, address


def shade_of(bid: Action, trump: Suit | None) -> Shade:
    """With no `trump`, a call in any suit is shaded as a call."""
    if bid in (PASS, TOGETHER):
        return "pass"
    if bid.kind is Kind.UNDER or (trump and bid.suit not in (None, trump)):
        return "other"
    return "alone" if bid.alone else "call"


def bid_cell(bid: ChartBid, trump: Suit | None, about: str, detail: str, to: Address) -> BidCell:
    word, rival = bid_word(bid.best, trump), next(iter(bid.rivals), None)
    close = f", close to {bid_word(rival, trump).lower()}" if rival else ""
    name = f"{about}: {word}{close}{', at first look' * bid.is_rough}"
    shades = shade_of(bid.best, trump), (rival and shade_of(rival, trump)) or None
    return BidCell(word, *shades, detail, name, to, bid.is_rough)


@lru_cache(maxsize=2000)
def board_address(spot: BidSpot, players: Players, cards: tuple[Card, ...]) -> Address:
    styles = _styles_param({seat: players.of(seat) for seat in spot.you.clockwise()[1:]})
    return address("analyze", hand=to_link(spot.holding(cards)), seat=spot.you, players=styles)


def chart_address(spot: BidSpot, players: Players) -> Address:
    """A chart's hand is South's, so the table is turned."""
    others = zip(Seat.S.clockwise()[1:], spot.you.clockwise()[1:], strict=True)
    return address(
        "charts",
        seat=spot.place,
        upcard=spot.upcard,
        round=spot.round,
        suit=("across" if spot.across else "next") if spot.round == 2 else None,
        score=None if spot.rules.deals else "-".join(map(str, spot.ours_first)),
        rules=rules_param(spot.rules),
        players=_styles_param({there: players.of(here) for there, here in others}),
    )


def _styles_param(styles: Mapping[Seat, Style]) -> str | None:
    return write_styles({seat: it for seat, it in styles.items() if it != DEFAULT_STYLE}) or None
