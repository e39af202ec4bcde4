"""The hand so far, and what the learner's seat can know from it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from euchre_tutor.engine.actions import PASS, TOGETHER, Kind
from euchre_tutor.engine.knowledge import what_we_know
from euchre_tutor.engine.position import Bid, Phase
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.text.actions import bid_made
from euchre_tutor.engine.text.prose import listed, sentences
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.engine.view import View
from euchre_tutor.ui.parts.blocks import HandSoFar

_NO_COUNT = (Phase.GIVE, Phase.OVER)
"""Nothing is left to count, or a card that the learner holds may yet come into play."""


def hand_so_far(view: View) -> HandSoFar:
    seats = view.seat.clockwise()
    played = [dict(trick) for trick in view.tricks]
    return HandSoFar(
        bidding=sentences(*_bidding(view), *_exchanges(view)),
        names=[seat_name(seat, view.seat) for seat in seats],
        tricks=[[cards[seat].label if seat in cards else "" for seat in seats] for cards in played],
        leaders=[seats.index(trick[0].seat) for trick in view.tricks],
        winners=[seats.index(winner) for winner in view.winners],
        known=list(_known(view)) if view.trump and view.phase not in _NO_COUNT else [],
    )


def _named(seats: Sequence[Seat], you: Seat) -> str:
    if len(seats) == len(SEATS):
        return "all four"
    return listed("you" if seat is you else seat_name(seat, you) for seat in seats)


def _bidding(view: View) -> Iterator[str]:
    you = view.seat
    yield f"{_named([view.dealer], you)} turned up the {view.upcard.label}."
    bids = [bid for bid in view.bids if bid.action != TOGETHER]
    first, second = (bids[: len(SEATS)], bids[len(SEATS) :]) if view.turned_down else (bids, [])
    if view.went_under:
        first.insert(view.dealer.left.clockwise().index(view.went_under), Bid(*view.exchanges[0]))
    for made, again in ((first, ""), (second, " again")):
        for action, alike in groupby(made, key=lambda bid: bid.action):
            seats = [bid.seat for bid in alike]
            deed = bid_made(view, seats[0], action)
            yield f"{_named(seats, you)} {deed}{again * (action == PASS)}."


def _exchanges(view: View) -> Iterator[str]:
    you = view.seat
    for seat, action in view.exchanges:
        card = f"the {action.card.label}" if action.card else "a card"
        if action.kind is Kind.GIVE:
            yield f"{_named([seat], you)} gave {_named([seat.partner], you)} {card}."
        elif action.kind is Kind.DISCARD and seat is you:
            yield f"You discarded {card}."


def _known(view: View) -> Iterator[str]:
    known = what_we_know(view)
    trumps = " ".join(card.label for card in known.trumps_out)
    yield f"**Trumps still out:** {f'{trumps}. Some may be out of play' if trumps else 'none'}."
    if known.highest:
        tops = (f"{c.label}{' (trump)' * (s is view.trump)}" for s, c in known.highest.items())
        yield f"**Top of each suit:** {', '.join(tops)}."
    for seat, suits in known.voids.items():
        lacking = listed((suit.word for suit in suits), "or")
        yield f"**{seat_name(seat, view.seat)}** has no {lacking}."
