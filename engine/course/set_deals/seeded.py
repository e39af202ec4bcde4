"""Deals from a seed. They are the same on any host and in every release, so this may not change."""

from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from ...cards import Card
from ...errors import UnreadableError
from ...hand import Hand, begin
from ...rules import MAX_DEALS, Rules
from ...seats import Seat
from .deals import SetDeals

_DEALERS = "ESWN"
"""South has the first bid of the first deal, and then each place in turn."""
_PACK = (*(Card(rank + suit) for suit in "SHDC" for rank in "9TJQKA"), Card("B"))


@lru_cache(maxsize=100)
def seeded_deals(seed: str, rules: Rules, count: int) -> SetDeals:
    """Under fixed-deal rules they are one game. Under others, each starts from 0 to 0."""
    if not 0 < count <= MAX_DEALS:
        raise UnreadableError(f"There must be from 1 to {MAX_DEALS} deals.")
    rules = replace(rules, deals=count) if rules.deals else rules
    return SetDeals(tuple(_deal(seed, rules, index) for index in range(count)))


def _deal(seed: str, rules: Rules, index: int) -> Hand:
    def place(card: Card) -> bytes:
        return sha256(f"euchre-tutor {seed} {index + 1} {card}".encode(errors="replace")).digest()

    cards = sorted(_PACK if rules.benny else _PACK[:-1], key=place)
    dealt = {Seat(seat): cards[5 * at : 5 * at + 5] for at, seat in enumerate("NESW")}
    kitty = sorted(cards[21:24], key=_PACK.index) if rules.going_under else ()
    return begin(rules, Seat(_DEALERS[index % len(_DEALERS)]), cards[20], dealt, kitty=kitty)
