"""Which round is under way, and which questions it will ask."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from euchre_tutor.engine.course.drills.bank.picking import Wanted
from euchre_tutor.engine.course.drills.choosing import (
    aim_for,
    fresh_position,
    question_seed,
    streak_aim,
)
from euchre_tutor.engine.course.drills.placement import QUIZ
from euchre_tutor.engine.course.drills.ratings import difficulty_at, rating_for
from euchre_tutor.engine.course.drills.rounds import MIXED, ROUND, difficulty_for, mixed_round
from euchre_tutor.engine.course.drills.themes import STRATEGY, Theme
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed, due, room_today
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.ui.parts.rating import RATED, STREAK
from euchre_tutor.ui.runtime.storage.rounds import Item, Round, round_name, saved_round
from euchre_tutor.ui.runtime.visit import Visit

REVIEWS, PLACEMENT = "reviews", "placement"
KINDS = (MIXED, RATED, STREAK, REVIEWS, PLACEMENT, *Skill)
STAND_IN = Skill.TRICK_WINNER
_PLACES_FOR_REVIEWS = (2, 5, 8)
_ANY_STRATEGY = Skill.BID
"""It holds a place until a position is chosen, which may be of any kind."""


def round_of(visit: Visit, kind: str, theme: Theme | None = None) -> Round:
    """The round of this kind that is under way, or else the next."""
    saved = saved_round(visit.browser, kind, theme)
    if saved and kind != STREAK:
        saved = _capped(saved, room_today(visit.progress, changes.now()))
    if saved and not saved.over and (saved.results or saved.rules == visit.settings.rules):
        return prepared(saved, visit.progress)
    return next_round(visit, kind, theme)


def _capped(round: Round, room: int) -> Round:
    """Without the reviews that the day has no more room for, since another round has had them."""
    asked = len(round.results)
    coming = [at for at, item in enumerate(round.items) if at >= asked and isinstance(item, Missed)]
    if not (extra := coming[room:]):
        return round
    if round.index in extra:
        round = replace(round, found=(), wrong="")
    if round.kind != REVIEWS:
        items = (STAND_IN if at in extra else item for at, item in enumerate(round.items))
        return replace(round, items=tuple(items))
    return cut_short(round, extra[0])


def cut_short(round: Round, length: int) -> Round:
    items, levels, positions = round.items[:length], round.levels[:length], round.positions[:length]
    return replace(round, items=items, levels=levels, positions=positions)


def next_round(visit: Visit, kind: str, theme: Theme | None = None) -> Round:
    """It is stored with the first tap. Until then, it is the same in every tab."""
    last, rules = saved_round(visit.browser, kind, theme), visit.settings.rules
    seed = int(visit.seed("round", round_name(kind, theme), last and last.seed)[:8], 16)
    if kind == PLACEMENT:
        skills, levels = zip(*QUIZ, strict=True)
        return prepared(Round(kind, rules, seed, skills, levels), visit.progress)
    items = tuple(_items(visit, kind, theme, seed))
    return prepared(Round(kind, rules, seed, items, theme=theme), visit.progress)


def _items(visit: Visit, kind: str, theme: Theme | None, seed: int) -> Sequence[Item]:
    if kind in tuple(Skill):
        return [Skill(kind)] * ROUND
    if kind not in (MIXED, REVIEWS) or theme:
        return [theme.about.kinds[0] if theme else _ANY_STRATEGY] * ROUND
    reviews = due(visit.progress, visit.catalogue.lessons.values(), changes.now())
    if kind == REVIEWS:
        return reviews[:ROUND]
    placed = dict(zip(_PLACES_FOR_REVIEWS, reviews, strict=False))
    fresh = enumerate(mixed_round(visit.progress, Random(seed)))
    return [placed.get(place, skill) for place, skill in fresh]


def prepared(round: Round, progress: Progress) -> Round:
    """With each question chosen as soon as the one before is answered, and then never again."""
    for index in range(len(round.positions), min(len(round.results) + 1, len(round.items))):
        round = _with_question(round, index, progress)
    return round


def _with_question(round: Round, index: int, progress: Progress) -> Round:
    """A review is as hard as its position, and the quiz has its levels from the start."""
    item, seed = round.items[index], question_seed(round.seed, index)
    level, position = Difficulty.EASY, ""
    if isinstance(item, Skill) and item not in STRATEGY:
        level = difficulty_for(progress, item, Random(seed))
    elif isinstance(item, Skill) and index >= round.index:
        wanted = _wanted(round, index, item, progress)
        level = difficulty_at(wanted.rating or 0)
        if entry := fresh_position(progress, wanted, round.rules, seed):
            item, position = entry.kind, entry.id
    return replace(
        round,
        items=(*round.items[:index], item, *round.items[index + 1 :]),
        levels=round.levels if index < len(round.levels) else (*round.levels, level),
        positions=(*round.positions, position),
    )


def _wanted(round: Round, index: int, skill: Skill, progress: Progress) -> Wanted:
    if round.kind == PLACEMENT:
        rating = rating_for(round.levels[index])
    else:
        rating = streak_aim(index) if round.kind == STREAK else aim_for(progress, skill)
    is_any = round.kind in (RATED, STREAK) or (round.kind == MIXED and round.theme)
    return Wanted(None if is_any else skill, round.theme, rating, frozenset(round.positions))
