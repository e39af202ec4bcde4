"""A round of drills as it is saved: enough to ask the same questions after a reload."""

from __future__ import annotations

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from euchre_tutor.engine.course.drills.placement import QUIZ
from euchre_tutor.engine.course.drills.rounds import ROUND, mixed_round
from euchre_tutor.engine.course.progress.missed import LESSON, Missed
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.record import read_rules, rules_record
from euchre_tutor.engine.rules import Rules

VERSION = 1
MIXED, REVIEWS, PLACEMENT = "mixed", "reviews", "placement"
KINDS = (MIXED, REVIEWS, PLACEMENT, *Skill)
_PLACES_FOR_REVIEWS = (2, 5, 8)
_LONGEST_KEY = 400

Item = Skill | Missed
"""A fresh question on a skill, or a review."""


@dataclass(frozen=True)
class Round:
    kind: str
    rules: Rules
    seed: int
    items: tuple[Item, ...]
    levels: tuple[Difficulty, ...] = ()
    """For as many items as have been prepared. Later ones follow the answers still to come."""
    results: tuple[bool, ...] = ()

    @classmethod
    def new(cls, kind: str, rules: Rules, progress: Progress, due: Sequence[Missed]) -> Round:
        seed = secrets.randbits(32)
        if kind == PLACEMENT:
            skills, levels = zip(*QUIZ, strict=True)
            return cls(kind, rules, seed, skills, levels)
        if kind == REVIEWS:
            return cls(kind, rules, seed, tuple(due[:ROUND]))
        if kind != MIXED:
            return cls(kind, rules, seed, (Skill(kind),) * ROUND)
        reviews = dict(zip(_PLACES_FOR_REVIEWS, due, strict=False))
        fresh = enumerate(mixed_round(progress, Random(seed)))
        return cls(kind, rules, seed, tuple(reviews.get(place, skill) for place, skill in fresh))

    @property
    def answered(self) -> bool:
        return len(self.results) == len(self.items)

    def fields(self) -> dict[str, object]:
        items = [item.key if isinstance(item, Missed) else item for item in self.items]
        return {**vars(self), "rules": rules_record(self.rules), "items": items}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Round:
        match fields:
            case {
                "kind": str(kind),
                "rules": rules,
                "seed": int(seed),
                "items": list(items),
                "levels": list(levels),
                "results": list(results),
            } if (
                len(results) <= len(levels) <= len(items) <= ROUND
                and all(level in tuple(Difficulty) for level in levels)
                and all(isinstance(result, bool) for result in results)
            ):
                parts = tuple(map(_item, items)), tuple(map(Difficulty, levels)), tuple(results)
                return cls(kind, read_rules(json.dumps(rules)), seed, *parts)
        raise UnreadableError("This is not a round of drills.")


def _item(key: object) -> Item:
    if isinstance(key, str) and len(key) <= _LONGEST_KEY:
        missed = Missed.named(key)
        if missed.where and missed.kind in (LESSON, *Skill):
            return missed
        if key in tuple(Skill):
            return Skill(key)
    raise UnreadableError("This is not a question of a round.")
