"""One hand at its bid, from all four seats side by side, and with one card swapped for another.

In the address, `whatif=1` opens this for the position on the board, `out=9C` is the card to give
up, and `in=AS` the card to take for it.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

from euchre_tutor.engine.bots.styles import Players
from euchre_tutor.engine.cards import BENNY, RANKS, SUITS, Card, arranged
from euchre_tutor.engine.coach.charts.advice import ChartBid, sharpened
from euchre_tutor.engine.coach.charts.spot import PLACES, BidSpot, spot_of
from euchre_tutor.engine.coach.charts.words import score_words
from euchre_tutor.engine.coach.values import Evaluation
from euchre_tutor.engine.text.actions import do
from euchre_tutor.engine.text.figures import signed
from euchre_tutor.engine.text.prose import capital
from euchre_tutor.engine.view import View, view_to_act
from euchre_tutor.ui.parts.bid_cells import bid_cell, board_address, chart_address
from euchre_tutor.ui.parts.bid_grid import BidCell, BidGrid, BidRow
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Cards, Heading, Text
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
    trump = spot.trump if spot.round == 1 else None
    cards = tuple(arranged(held, trump))
    pack = [[Card(rank + suit) for rank in reversed(RANKS)] for suit in SUITS]
    pack += [[BENNY]] * spot.rules.benny
    barred = (*cards, spot.upcard)
    spare = [card for row in pack for card in row if card not in barred]
    out = next((card for card in cards if card == visit.param("out")), None)
    taken = next((card for card in spare if card == visit.param("in")), None)

    def give_up(card: Card) -> None:
        visit.amend(**({"out": None, "in": None} if card == out else {"out": card}))

    def take(card: Card) -> None:
        if card in spare:
            visit.amend(**{"in": None if card == taken else card})

    hands = {"As dealt": cards}
    if out and taken:
        swapped = tuple(taken if card == out else card for card in cards)
        hands[f"{taken.label} for {out.label}"] = swapped
    spots = [replace(spot, place=place) for place, _ in enumerate(PLACES, 1)]
    bids = {
        hand: [visit.work.later(sharpened, each, players, hand) for each in spots]
        for hand in hands.values()
    }
    rows = [
        BidRow(
            name, "", [_cell(s, players, hand, b) for s, b in zip(spots, bids[hand], strict=True)]
        )
        for name, hand in hands.items()
    ]
    columns = [capital(place) for place in PLACES]
    columns[spot.place - 1] += " (yours)"
    blocks: list[Block] = [
        Heading("Other seats and cards", _setting(spot, players)),
        BidGrid("The best bid from each seat", "", columns, rows),
        Text(_KEY, "quiet"),
        Cards("Tap a card to swap it.", [cards], give_up, chosen=[out] if out else [], trump=trump),
    ]
    if out:
        label, chosen = f"In place of the {out.label}", [taken] if taken else []
        blocks.append(Cards(label, pack, take, chosen=chosen, barred=barred, short=True))
    own = [each[spot.place - 1] for each in bids.values()]
    if out and taken and own[0] and own[1]:
        view = view_to_act(spot.holding(swapped))
        blocks.insert(2, Text(_worth(view, spot, (out, own[0]), (taken, own[1])), "hint"))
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


def _worth(
    view: View, spot: BidSpot, before: tuple[Card, ChartBid], after: tuple[Card, ChartBid]
) -> str:
    """The two hands meet different deals, so a small gap says nothing."""
    (out, was), (taken, now) = before, after
    assert was.played_out and now.played_out
    gain = now.played_out.points - was.played_out.points
    luck = 2 * hypot(was.played_out.error, now.played_out.error)
    where = f"{'As' if spot.you is spot.dealer else 'In'} {PLACES[spot.place - 1]}"
    if abs(gain) <= max(luck, 0.05):
        said = f"**{where}, the {taken.label} is worth about the same as the {out.label}.**"
    else:
        gap = f"about {abs(gain):.1f} points {'more' if gain > 0 else 'less'}"
        said = f"**{where}, the {taken.label} is worth {gap} than the {out.label}.**"
    still = "still" if now.best == was.best else "now"
    return f"{said} The advice is {still} to {do(view, now.best)}."
