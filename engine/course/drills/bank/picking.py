"""Choosing a position from the bank, without the coach."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from ....rules import Rules
from ...skills import Skill
from ..ratings import HIGHEST, LOWEST
from ..themes import HOUSE_THEMES, Theme, themes_under
from .entries import Entry, entries

SPREAD = 300
"""Positions up to about half so far from the rating that is wanted come up too."""
_HOUSE_SHARE = 0.15


class Wanted(NamedTuple):
    """None takes any."""

    kind: Skill | None = None
    theme: Theme | None = None
    rating: int | None = None
    avoid: frozenset[str] = frozenset()
    """Ids that come only when nothing else is left."""


def pick(wanted: Wanted, rules: Rules, seed: int) -> Entry | None:
    """None if the bank has nothing."""
    return next(picks(wanted, rules, seed), None)


def picks(wanted: Wanted, rules: Rules, seed: int) -> Iterator[Entry]:
    """Best first. Those of the other pack come late, since each must be checked again."""
    rng = Random(f"pick {seed}")
    target = wanted.rating and min(max(wanted.rating, LOWEST), HIGHEST)

    def order(entry: Entry) -> tuple[bool, bool, float]:
        distance = abs(entry.rating - target) if target else 0
        other_pack = entry.has_benny != rules.benny
        return entry.id in wanted.avoid, other_pack, distance + SPREAD * rng.random()

    theme = theme_for(wanted, rules, seed)
    themes = themes_under(rules, wanted.kind)
    stock = _stock(wanted.kind, tuple(it for it in themes if theme in (None, it)))
    return (entry for entry in sorted(stock, key=order) if entry.may_be_asked(rules))


def theme_for(wanted: Wanted, rules: Rules, seed: int) -> Theme | None:
    """The theme that is wanted, or now and then that of a house rule, which the bank lacks."""
    rng = Random(f"theme {seed}")
    house = [theme for theme in themes_under(rules, wanted.kind) if theme in HOUSE_THEMES]
    if wanted.theme is None and house and rng.random() < _HOUSE_SHARE:
        return rng.choice(house)
    return wanted.theme


@cache
def _stock(kind: Skill | None, themes: tuple[Theme, ...]) -> list[Entry]:
    return [it for it in entries().values() if kind in (None, it.kind) and it.theme in themes]
