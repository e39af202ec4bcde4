"""Comments on moves: EGN numbers them among the calls or the plays, and we among all actions."""

from collections.abc import Mapping

from ...actions import BID_KINDS, Kind
from ...hand import Hand
from ...seats import SEATS
from .transcript import Transcript


def comments_in(told: Transcript, hand: Hand) -> dict[int, str]:
    """Each comment under its action. One on a move that is not there goes to the nearest before."""
    calls, plays = _calls_and_plays(hand)
    comments: dict[int, str] = {}
    for said, moves in ((told.call_comments, calls), (_by_cards_played(told, hand), plays)):
        moves = moves or calls[-1:]
        for index, text in sorted(said.items()) if moves else ():
            _add(comments, moves[min(index, len(moves) - 1)], text)
    return comments


def _by_cards_played(told: Transcript, hand: Hand) -> Mapping[int, str]:
    """The format counts the cards played, but its own replayer counts four to every trick, even
    in a lone hand. That count is taken where it fits the tricks and the format's does not."""
    size, said = len(hand.in_play(hand.dealer)), told.play_comments
    played = sum(map(len, told.tricks))
    places = {len(SEATS) * (index // size) + index % size: index for index in range(played)}
    if max(said, default=0) >= played and said.keys() <= places.keys():
        return {places[number]: text for number, text in said.items()}
    return said


def numbered(
    comments: Mapping[int, str], hand: Hand, told: Transcript
) -> tuple[dict[int, str], dict[int, str], list[str]]:
    """A hand's comments on the calls and on the plays that are `told`, and notes on the rest."""
    calls, plays = _calls_and_plays(hand)
    on_calls: dict[int, str] = {}
    on_plays: dict[int, str] = {}
    notes = []
    for at, text in sorted(comments.items()):
        if at in plays and told.tricks:
            on_plays[plays.index(at)] = text
        elif calls:
            nearest = max((index for index, call in enumerate(calls) if call <= at), default=0)
            _add(on_calls, nearest + len(told.calls) - len(calls), text)
            if at not in calls:
                notes.append("a comment on a move that EGN does not list goes to the nearest call.")
        else:
            notes.append("it has no call for a comment to go with, so its comments are left out.")
    return on_calls, on_plays, notes


def _calls_and_plays(hand: Hand) -> tuple[list[int], list[int]]:
    return (
        [at for at, action in enumerate(hand.actions) if action.kind in BID_KINDS],
        [at for at, action in enumerate(hand.actions) if action.kind is Kind.PLAY],
    )


def _add(comments: dict[int, str], at: int, text: str) -> None:
    comments[at] = f"{comments[at]}\n{text}" if at in comments else text
