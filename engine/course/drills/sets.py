"""Ten questions that are the same for everyone, whatever their level, settings or host."""

from __future__ import annotations

import json
import unicodedata
from functools import lru_cache
from hashlib import sha256
from random import Random
from typing import NamedTuple

from ...errors import UnreadableError
from ...records.nodes import quoted
from ...records.record import rules_record
from ...rules import Rules
from ..progress.progress import Progress
from ..skills import Difficulty, Skill
from .bank.entries import BankEntry
from .bank.picking import Wanted, pick
from .choosing import DrillPlan, question_seed
from .rounds import MIXED, ROUND, mixed_round
from .themes import HOUSE_THEMES, STRATEGY, Theme, read_theme, why_not

SET_SIZE = ROUND
LONGEST_WORD = 40
_LEVELS = tuple(map(Difficulty, (1, 1, 1, 1, 2, 2, 2, 2, 3, 3)))
_RATINGS = range(700, 1700, 100)
_SEEDS_TRIED = 20


class DrillSet(NamedTuple):
    word: str
    kind: str = MIXED
    theme: str = ""
    rules: Rules = Rules()

    @classmethod
    def named(
        cls, word: str, kind: str = MIXED, theme: str = "", rules: Rules | None = None
    ) -> DrillSet:
        """From text that can be anything. Raises `UnreadableError` if there is no such set."""
        word, kind, rules = _plain(word), _plain(kind) or MIXED, rules or Rules()
        if not 0 < len(word) <= LONGEST_WORD or not word.isprintable():
            raise UnreadableError(f"A set is named by a word of 1 to {LONGEST_WORD} characters.")
        if kind not in (MIXED, *Skill):
            raise UnreadableError(f"There is no set of {quoted(kind)} drills.")
        if not theme:
            return cls(word, kind, "", rules)
        read = read_theme(theme)
        if fault := why_not(read, None if kind == MIXED else Skill(kind), rules):
            raise UnreadableError(fault)
        if read in HOUSE_THEMES:
            raise UnreadableError(f"The theme {read} has no set, since its questions differ.")
        return cls(word, kind, read.value, rules)

    @property
    def title(self) -> str:
        if self.theme:
            return Theme(self.theme).about.title
        return "Mixed questions" if self.kind == MIXED else Skill(self.kind).about.title

    @property
    def skill(self) -> Skill | None:
        """None where the kind narrows nothing, so that `kind=bid&theme=crossing` needs no kind."""
        is_implied = self.theme and len(Theme(self.theme).about.kinds) == 1
        return None if is_implied or self.kind == MIXED else Skill(self.kind)

    @property
    def key(self) -> str:
        """The same in every release."""
        parts = [_plain(self.word), self.skill, self.theme]
        text = json.dumps([*parts, rules_record(self.rules)], sort_keys=True)
        return sha256(text.encode()).hexdigest()[:12]

    @property
    def seed(self) -> int:
        return int(self.key, 16)


@lru_cache(maxsize=64)
def plans_of(drill_set: DrillSet) -> tuple[DrillPlan, ...]:
    """From easy to hard."""
    rules, theme = drill_set.rules, Theme(drill_set.theme) if drill_set.theme else None
    plans: list[DrillPlan] = []
    for index, skill in enumerate(_skills(drill_set)):
        seed = question_seed(drill_set.seed, index)
        if skill and skill not in STRATEGY:
            plans.append(DrillPlan(skill, _LEVELS[index], rules, seed, is_fixed=True))
            continue
        asked = frozenset(plan.position for plan in plans)
        entry = _position(Wanted(skill, theme, _RATINGS[index], asked), rules, seed)
        plans.append(DrillPlan(entry.kind, entry.difficulty, rules, seed, entry.id, theme, True))
    return tuple(plans)


def _skills(drill_set: DrillSet) -> list[Skill | None]:
    """None is any that the theme has."""
    if drill_set.skill or drill_set.theme:
        return [drill_set.skill] * SET_SIZE
    return [*mixed_round(Progress(), Random(drill_set.seed))]


def _position(wanted: Wanted, rules: Rules, seed: int) -> BankEntry:
    """Now and then a seed asks for a house rule's theme, which the bank lacks."""
    for other in range(_SEEDS_TRIED):
        if entry := pick(wanted, rules, seed + other * SET_SIZE):
            return entry
    raise UnreadableError("There is no set of such questions under these rules.")


def _plain(text: str) -> str:
    """A word that is typed in on two keyboards names one set."""
    return unicodedata.normalize("NFC", text.strip().lower())
