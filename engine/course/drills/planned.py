"""From the plan for a question to the question itself."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from ...cards import SUITS
from ...errors import UnreadableError
from ...view import view_of
from ..disguise import Disguise
from ..progress.missed import Missed
from .bank.asking import ask
from .bank.entries import BankEntry, entry_of
from .bank.picking import Wanted
from .bank.puzzle import Puzzle, plain_suits
from .choosing import DrillPlan
from .drill import Drill
from .making import make_drill, strategy_drill
from .ratings import rating_for
from .reviews import asked_as_it_was, view_in
from .rule_drills import RULE_DRILLS
from .sets import DrillSet, plans_of
from .strategy_drills import asked_again


@lru_cache(maxsize=512)
def needs_the_coach(plan: DrillPlan) -> bool:
    """If not, the question is made in a few milliseconds."""
    entry = entry_of(plan.position)
    return plan.skill not in RULE_DRILLS and not (entry and entry.is_checked(plan.rules))


@lru_cache(maxsize=512)
def drill_for(plan: DrillPlan) -> Drill:
    """A position that fails under the rules, or has left the bank, gives way to another."""
    if plan.skill in RULE_DRILLS:
        return make_drill(plan.skill, plan.rules, plan.level, plan.seed)
    entry = entry_of(plan.position)
    if entry and (drill := _asked(entry, plan)):
        return drill
    rating = entry.rating if entry else rating_for(plan.level)
    wanted = Wanted(plan.skill, plan.theme, rating, frozenset({plan.position}))
    return strategy_drill(wanted, plan.rules, plan.seed)


def _asked(entry: BankEntry, plan: DrillPlan) -> Drill | None:
    if entry.is_checked(plan.rules) or not plan.is_fixed:
        return ask(entry, plan.rules, plan.seed)
    view, disguise = entry.view(plan.rules), Disguise.random(Random(plan.seed))
    if view is None:
        return None
    return asked_again(view_of(disguise.hand(view), disguise.seat(view.seat)), plan.seed)


@lru_cache(maxsize=512)
def review_from_the_bank(missed: Missed, seed: int) -> Drill | None:
    """In other suits, if the bank has the position and so spares the coach."""
    try:
        view = view_in(missed)
        entry = entry_of(Puzzle.of(view).id)
    except UnreadableError:
        return None
    banked = entry and entry.view(view.rules)
    if not (entry and banked and banked.score == view.score and entry.is_checked(view.rules)):
        return None
    plain, moved = plain_suits(view).suits, Disguise.random(Random(seed)).suits
    return ask(entry, view.rules, seed, suits=Disguise({plain[it]: moved[it] for it in SUITS}))


def name_of(drill: Drill) -> str:
    """It holds the position, so the question can be asked again whatever becomes of the bank."""
    assert drill.skill and drill.hand
    return Missed.at_table(drill.skill, drill.hand, drill.step.you).key


def set_drill(drill_set: DrillSet, index: int, name: str = "") -> Drill:
    """A set's question. If someone was asked another in its place, `name` gives that one."""
    drill = drill_for(plan := plans_of(drill_set)[index])
    return drill if name in ("", name_of(drill)) else asked_as_it_was(Missed.named(name), plan.seed)
