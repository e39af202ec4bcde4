"""A round of drills as it is saved: enough to ask the same questions after a reload."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Any

from euchre_tutor.engine.course.drills.rounds import ROUND
from euchre_tutor.engine.course.drills.themes import STRATEGY, Theme
from euchre_tutor.engine.course.progress.missed import LESSON, Missed
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.records.record import read_rules, rules_record
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.runtime.storage.browser import Browser, Format

LONGEST_KEY = 400
LONGEST_ROUND = 100 * ROUND
"""Only a streak grows beyond ten."""

_NOT_A_ROUND = "This is not a round of drills."
_MOST_GAIN = 10_000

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
    index: int = 0
    """Of the question on the table, which stays there once it is answered."""
    found: tuple[str, ...] = ()
    """The right taps on that question."""
    wrong: str = ""
    """The last tap on it, if that was wrong."""
    lessons: tuple[str, ...] = ()
    """Those that teach what was missed."""
    theme: Theme | None = None
    positions: tuple[str, ...] = ()
    """The bank's id for each item that has been prepared, or nothing if it needs none."""
    gains: tuple[int | None, ...] = ()
    """What each of the latest answers did to the rating, if it counted."""

    @property
    def name(self) -> str:
        return round_name(self.kind, self.theme)

    @property
    def answered(self) -> bool:
        return len(self.results) == len(self.items)

    @property
    def over(self) -> bool:
        return self.index == len(self.items)

    def fields(self) -> dict[str, object]:
        items = [item.key if isinstance(item, Missed) else item for item in self.items]
        return {**vars(self), "rules": rules_record(self.rules), "items": items}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Round:
        match _past_a_lost_question(_as_version_2(fields)):
            case {
                "kind": str(kind),
                "rules": rules,
                "seed": int(seed),
                "items": list(items),
                "levels": list(levels),
                "results": list(results),
                "index": int(index),
                "found": list(found),
                "wrong": str(wrong),
                "lessons": list(lessons),
            } if (
                0 <= index <= len(results) <= len(levels) <= len(items) <= LONGEST_ROUND
                and index >= len(results) - 1
                and all(level in tuple(Difficulty) for level in levels)
                and all(isinstance(result, bool) for result in results)
            ):
                parts = tuple(map(_item, items)), tuple(map(Difficulty, levels)), tuple(results)
                begun = cls(kind, read_rules(json.dumps(rules)), seed, *parts)
                taps, missed = tuple(map(str, found)), tuple(map(str, lessons))
                round = replace(begun, index=index, found=taps, wrong=wrong, lessons=missed)
                return _with_the_bank(round, {"theme": None, "positions": [], "gains": []} | fields)
        raise UnreadableError(_NOT_A_ROUND)


ROUNDS = Format("round", 2, Round.read, Round.fields)
"""Named after the kind of drill and its theme. Version 1 kept one, with no name."""


def round_name(kind: str, theme: Theme | None) -> str:
    return f"{kind}.{theme}" if theme else kind


def saved_round(browser: Browser, kind: str, theme: Theme | None = None) -> Round | None:
    saved = browser.open(ROUNDS, round_name(kind, theme)) or browser.open(ROUNDS)
    return saved if saved and (saved.kind, saved.theme) == (kind, theme) else None


def _with_the_bank(round: Round, fields: dict[str, Any]) -> Round:
    match fields:
        case {"theme": theme, "positions": list(positions), "gains": list(gains)} if (
            theme in (None, *Theme)
            and len(positions) <= len(round.levels)
            and all(isinstance(position, str) for position in positions)
            and all(it is None or (type(it) is int and abs(it) < _MOST_GAIN) for it in gains)
        ):
            theme = theme and Theme(theme)
            return replace(round, theme=theme, positions=tuple(positions), gains=tuple(gains))
    raise UnreadableError(_NOT_A_ROUND)


def _as_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 1 goes on from the first question that is not answered."""
    match fields:
        case {"version": 1, "results": list(results)}:
            return fields | {"index": len(results), "found": [], "wrong": "", "lessons": []}
    return fields


def _past_a_lost_question(fields: dict[str, Any]) -> dict[str, Any]:
    """A strategy question from before the bank cannot be shown again, so its taps are dropped."""
    match fields:
        case {"items": list(items), "results": list(results), "index": int(index)} if (
            "positions" not in fields and any(it in STRATEGY for it in items[index : index + 1])
        ):
            return fields | {"index": len(results), "found": [], "wrong": ""}
    return fields


def _item(key: object) -> Item:
    if isinstance(key, str) and len(key) <= LONGEST_KEY:
        missed = Missed.named(key)
        if missed.where and missed.kind in (LESSON, *Skill):
            return missed
        if key in tuple(Skill):
            return Skill(key)
    raise UnreadableError("This is not a question of a round.")
