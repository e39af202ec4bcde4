"""Laying a position out for the networks, so that positions which play alike look alike.

Cards that are out of the game leave no gap in their suit, and the side suits are put in one fixed
order. So what is learnt about the highest card left in one suit holds for every such card.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .bits import Ints, as_bytes, from_bytes, ints, up_to

Words = NDArray[np.uint32]

_ALL = slice(None)
_BYTE_NUMBERS = 0x03020100
_BITS_OF_BYTE = (up_to(256)[:, None] >> up_to(8)) & 1
_CAME_FROM = ints(_BITS_OF_BYTE.argsort(axis=1, kind="stable"))
"""By a suit's live cards: the bit that ends up in each place, once they have risen to the top."""
_GOES_TO = ints(_CAME_FROM.argsort(axis=1))
_CLOSED_UP = ((_BITS_OF_BYTE << _GOES_TO) @ _BITS_OF_BYTE.T).astype(np.uint8)
"""By a suit's live cards and then any cards: those of them that are live, in their new places."""


class SuitLayout(NamedTuple):
    suits: Words
    """In each byte, the number of the byte that its suit has at the table."""
    live: Ints
    """The cards that were closed up, as they lie at the table."""

    def at_table(self, move: Ints, rows: Ints | slice = _ALL) -> Ints:
        """A move as it is laid out here, as a move at the table."""
        start = 8 * ((self.suits[rows] >> (move & 24)) & 3)
        return np.asarray(start + _CAME_FROM[(self.live[rows] >> start) & 0xFF, move & 7])

    def laid_out(self, move: Ints, rows: Ints | slice = _ALL) -> Ints:
        """A move at the table, as it is laid out here."""
        byte = ints((as_bytes(self.suits[rows]) == (move >> 3)[:, None]).argmax(axis=1))
        return np.asarray(8 * byte + _GOES_TO[(self.live[rows] >> (move & 24)) & 0xFF, move & 7])


def closed_up(live: Ints, *masks: Ints) -> list[Ints]:
    """Each mask's live cards, where they lie once each suit's have risen to the top of its byte."""
    rows = as_bytes(live).astype(np.int64) << 8
    return [from_bytes(_CLOSED_UP.ravel()[rows | as_bytes(mask)]) for mask in masks]


def in_suit_order(masks: list[Ints], keys: list[Ints], suits: int) -> tuple[Words, Words]:
    """The masks, with their lowest `suits` bytes sorted by the same bytes of `keys`.

    With them comes `SuitLayout.suits`. The first key counts most.
    """
    words = np.array([*masks, np.full_like(masks[0], _BYTE_NUMBERS)], np.uint32)
    ranks = [np.zeros_like(masks[0])] * suits
    for key in keys:
        ranks = [(rank << 8) | ((key >> (8 * byte)) & 0xFF) for byte, rank in enumerate(ranks)]
    for low in (low for end in range(suits - 1, 0, -1) for low in range(end)):
        first, second = ranks[low : low + 2]
        ranks[low : low + 2] = np.minimum(first, second), np.maximum(first, second)
        unlike = (words ^ (words >> 8)) & (0xFF << (8 * low))  # flip these in both, to exchange
        words ^= unlike * (np.uint32(0x101) * (first > second))
    return words[:-1], words[-1]
