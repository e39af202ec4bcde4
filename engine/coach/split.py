"""A game's result in points, as the sum of skill and luck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..bots.styles import Players, Style
from ..hand import Hand
from ..seats import Seat
from ..text.figures import hundredths
from .review import Decision, Grade

USUALLY_LOST = {
    Style.EXPERT: 0.02,
    Style.CLUB: 0.11,
    Style.BEGINNER: 0.31,
    Style.TIMID: 0.03,
    Style.BOLD: 0.10,
}
"""The points that each bot gives away in a hand, as `tools.skill` measures them."""


class Split(NamedTuple):
    """In tenths of a point for one side, so that the parts add up as they are shown."""

    choices: int
    """What the seat gave away. Never positive."""
    others: int | None
    """What such opponents usually give away, less the partner's share. None if one is unknown."""
    cards: int
    """What the hands were worth at the seat's first choice in each, above the average."""
    rest: int

    @property
    def skill(self) -> int:
        return self.choices + (self.others or 0)

    @property
    def luck(self) -> int:
        return self.cards + self.rest

    @property
    def parts(self) -> dict[str, int]:
        if self.others is None:
            known = {"Your choices": self.choices, "Your cards": self.cards}
            return known | {"Breaks and others' play": self.rest}
        skill = {"Your choices": self.choices, "The others' usual slips": self.others}
        return skill | {"Your cards": self.cards, "The breaks": self.rest}

    @property
    def words(self) -> str:
        luck = "luck and the other players" if self.others is None else "luck"
        result = f"{(self.skill + self.luck) // 10:+}".replace("-", "−").replace("+0", "0")
        return f"Skill {tenths(self.skill)}, {luck} {tenths(self.luck)}: {result} in all."


class PlayedHand(NamedTuple):
    hand: Hand
    players: Players
    decisions: Sequence[Decision]
    """The seat's own."""


def split_of(hands: Sequence[PlayedHand], seat: Seat) -> Split:
    """Hands that were not finished are left out."""
    played = [each for each in hands if each.hand.points is not None]
    edges = [_edge(each.players, seat) for each in played]
    faults = (d for each in played for d in each.decisions if d.grade is not Grade.GOOD)
    choices = -round(sum(hundredths(fault.lost) for fault in faults) / 10)
    others = None if None in edges else round(10 * sum(filter(None, edges)))
    above_average = (
        first.evaluation.of(first.best).points - (edge or 0)
        for each, edge in zip(played, edges, strict=True)
        for first in each.decisions[:1]
    )
    cards = round(10 * sum(above_average))
    result = 10 * sum(each.hand.points.net(seat.side) for each in played if each.hand.points)
    return Split(choices, others, cards, result - choices - (others or 0) - cards)


def _edge(players: Players, seat: Seat) -> float | None:
    """What a faultless player in this seat would gain in an average hand."""
    styles = [players.of(other) for other in (seat.left, seat.partner, seat.partner.left)]
    if Style.PEOPLE in styles:
        return None
    left, partner, right = (USUALLY_LOST[style] for style in styles)
    return left + right - partner


def tenths(count: int) -> str:
    """`+1.4`, `−0.2`, `0.0`."""
    return f"{count / 10:+.1f}".replace("-", "−") if count else "0.0"
