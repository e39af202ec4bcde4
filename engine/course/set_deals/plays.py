"""How set deals were played, in about ten characters a deal, for someone who has the deals.

Each hand is a token of every seat's choices among its legal moves, so it needs no bot to open.
"""

import re
from collections.abc import Iterable

from ...errors import UnreadableError
from ...hand import Hand
from ...records.links.tokens import Choices, token_of
from .deals import SetDeals

_VERSION = "1"
_TOKEN = re.compile(rf"{_VERSION}[0-9A-Za-z]{{4,30}}")


def write_plays(hands: Iterable[Hand]) -> str:
    """A hand that is not over is left out."""
    return "-".join(_token(hand) for hand in hands if hand.over)


def read_plays(deals: SetDeals, text: str) -> tuple[Hand, ...]:
    if text.count("-") >= len(deals.deals):
        raise UnreadableError(f"There are more hands than the {len(deals.deals)} that were set.")
    hands: list[Hand] = []
    for number, token in enumerate(text.split("-") if text else (), 1):
        hand = _played(deals.dealt_after(hands), token)
        if hand is None:
            raise UnreadableError(f"The play of deal {number} is damaged, or is of another deal.")
        hands.append(hand)
    return tuple(hands)


def _token(hand: Hand) -> str:
    row = Choices()
    for before, action in zip(hand.history(), hand.actions, strict=False):
        row.put(action, sorted(before.legal or ()))
    return _checked(row, hand)


def _played(deal: Hand, token: str) -> Hand | None:
    if not _TOKEN.fullmatch(token):
        return None
    row, hand = Choices.in_token(token), deal.prefix(0)
    while not hand.over:
        hand = hand.after(row.take(sorted(hand.legal or ())))
    is_whole = not row.number and token == _checked(Choices.in_token(token), hand)
    return hand if is_whole and hand.actions[: len(deal.actions)] == deal.actions else None


def _checked(row: Choices, hand: Hand) -> str:
    return token_of(_VERSION, row, (hand.upcard, *hand.actions))
