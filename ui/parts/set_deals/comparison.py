"""Two plays of the same deals, side by side, each with its way to the review."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from euchre_tutor.engine.bots.styles import write_styles
from euchre_tutor.engine.course.set_deals.deals import SetDeals, points_for
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.scoring import Outcome
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.prose import capital, counted
from euchre_tutor.ui.parts.blocks import Button
from euchre_tutor.ui.parts.moments import MomentData
from euchre_tutor.ui.parts.set_deals.blocks import SideBySide
from euchre_tutor.ui.runtime.addresses import Address, address

YOU = "You"
_ENDINGS = {Outcome.MADE: "made it", Outcome.MARCH: "a march", Outcome.LONE_MARCH: "a march"}


class Showing(NamedTuple):
    """How one player did."""

    name: str
    points: Sequence[int]
    hands: Sequence[Hand] = ()
    """Empty if only the points are kept."""
    review: Callable[[int], Address] | None = None
    """From a deal's index."""

    @classmethod
    def of(cls, name: str, deals: SetDeals, hands: Sequence[Hand]) -> "Showing":
        points = [points_for(hand, deals.seat) for hand in hands]
        return cls(name, points, hands, partial(review_address, deals, hands, name=name))


def review_address(deals: SetDeals, hands: Sequence[Hand], deal: int, name: str = YOU) -> Address:
    """It opens in any browser, with the name of whoever played, and with the bots that did."""
    table = deals.levels_at(deal, 0).around(deals.seat)
    bots = write_styles({seat: table.of(seat) for seat in deals.seat.clockwise()[1:]})
    who = None if name == YOU else f"{deals.seat}={name}"
    return address("review", hand=to_link(hands[deal]), seat=deals.seat, players=bots, name=who)


def lead_of(one: Showing, other: Showing) -> int:
    return sum(one.points) - sum(other.points)


def leads_of(one: Showing, other: Showing) -> list[int]:
    return [mine - theirs for mine, theirs in zip(one.points, other.points, strict=True)]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def verdict(one: Showing, other: Showing) -> str:
    if not (lead := lead_of(one, other)):
        return f"{one.name} and {other.name} finished level"
    how = "ahead of" if lead > 0 else "behind"
    return f"{one.name} finished {counted(abs(lead), 'point')} {how} {other.name}"


def side_by_side(one: Showing, other: Showing, seat: Seat) -> SideBySide:
    cells = [
        replace(_cell(it, deal, seat), tone="right" if margin > 0 else "plain")
        for deal, lead in enumerate(leads_of(one, other))
        for it, margin in ((one, lead), (other, -lead))
    ]
    totals = (signed(sum(one.points)), signed(sum(other.points)))
    return SideBySide((one.name, other.name), cells, leads_of(one, other), totals)


def deal_tiles(showing: Showing, seat: Seat) -> list[Button]:
    """For one play by itself."""
    cells = (_cell(showing, deal, seat) for deal in range(len(showing.points)))
    return [replace(it, label=f"Deal {at}: {it.label}") for at, it in enumerate(cells, 1)]


def _cell(showing: Showing, deal: int, seat: Seat) -> Button:
    points = signed(showing.points[deal])
    story = in_short(showing.hands[deal], seat) if showing.hands else ""
    to = showing.review(deal) if showing.review else None
    name = f"{points}. {story}. Review deal {deal + 1}: {showing.name}" if to else ""
    return Button(points, to, detail=story, name=name)


def in_short(hand: Hand, seat: Seat) -> str:
    """`Partner called ♥: a march`."""
    if hand.maker is None or hand.trump is None or hand.outcome is None:
        return "Not played"
    loner = next((each for each in hand.loners if each.side is hand.maker.side), None)
    who = {seat: "", seat.partner: "partner "}.get(loner or hand.maker, "opponents ")
    deed = "alone in" if loner else "called"
    return capital(f"{who}{deed}\xa0{hand.trump.symbol}: {_ENDINGS.get(hand.outcome, 'euchred')}")


def ending_moment(mine: Showing, other: Showing, face: str = "") -> MomentData:
    lead = lead_of(mine, other)
    return {
        "look": "game" if lead else "draw",
        "glad": lead >= 0,
        "word": "You win!" if lead > 0 else "Good game" if lead else "All square",
        "line": f"{verdict(mine, other)}, on the same cards.",
        "tally": f"{signed(sum(mine.points))} to {signed(sum(other.points))}",
        "faces": ["you", *filter(None, [face])],
        "trump": mine.hands[-1].trump,
    }
