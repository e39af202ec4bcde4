"""Choosing a position from the bank, without the coach."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import product
from random import Random
from typing import NamedTuple

from ....rules import Rules
from ...skills import Skill
from ..ratings import HIGHEST, LOWEST
from ..themes import HOUSE_THEMES, Theme, themes_under
from .entries import BankEntry, entries

NEAR = 50
"""Positions within so much of the rating that is wanted are all as likely."""
SPREAD = 300
"""Where those are few, some from up to so much further come up too."""
_HOUSE_SHARE = 0.15

Stock = dict[int, list[str]]
"""Ids, by rating."""


class Wanted(NamedTuple):
    """None takes any."""

    kind: Skill | None = None
    theme: Theme | None = None
    rating: int | None = None
    avoid: frozenset[str] = frozenset()
    """Ids that come only when nothing else is left."""


def pick(wanted: Wanted, rules: Rules, seed: int) -> BankEntry | None:
    """None if the bank has nothing."""
    return next(picks(wanted, rules, seed), None)


def picks(wanted: Wanted, rules: Rules, seed: int) -> Iterator[BankEntry]:
    """Best first. Those of the other pack come late, since each must be checked again."""
    rng, theme = Random(f"pick {seed}"), theme_for(wanted, rules, seed)
    themes = tuple(it for it in themes_under(rules, wanted.kind) if theme in (None, it))
    target = wanted.rating and min(max(wanted.rating, LOWEST), HIGHEST)
    for is_avoided, benny in product((False, True), (rules.benny, not rules.benny)):
        for entry in _nearest(_stock(wanted.kind, themes, benny), target, rng):
            if (entry.id in wanted.avoid) == is_avoided and entry.may_be_asked(rules):
                yield entry


def _nearest(stock: Stock, target: int | None, rng: Random) -> Iterator[BankEntry]:
    """By distance from the target, plus up to `SPREAD` by chance, without sorting them all."""
    drawn: list[tuple[float, str]] = []
    for distance, rating in sorted((max(abs(it - (target or it)) - NEAR, 0), it) for it in stock):
        while drawn and drawn[0][0] < distance:
            yield entries()[heappop(drawn)[1]]
        for name in stock[rating]:
            heappush(drawn, (distance + SPREAD * rng.random(), name))
    yield from (entries()[name] for _, name in sorted(drawn))


def theme_for(wanted: Wanted, rules: Rules, seed: int) -> Theme | None:
    """The theme that is wanted, or now and then that of a house rule, which the bank lacks."""
    rng = Random(f"theme {seed}")
    house = [theme for theme in themes_under(rules, wanted.kind) if theme in HOUSE_THEMES]
    if wanted.theme is None and house and rng.random() < _HOUSE_SHARE:
        return rng.choice(house)
    return wanted.theme


@cache
def _stock(kind: Skill | None, themes: tuple[Theme, ...], benny: bool) -> Stock:
    stock: Stock = {}
    for entry in entries().values():
        if kind in (None, entry.kind) and entry.theme in themes and entry.has_benny == benny:
            stock.setdefault(entry.rating, []).append(entry.id)
    return stock
