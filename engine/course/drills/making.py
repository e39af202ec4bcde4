"""Making a drill to order."""

from itertools import count, islice
from random import Random

from ...errors import EuchreError
from ...rules import Rules
from ...seats import Seat
from ..skills import Difficulty, Skill
from .bank.asking import ask
from .bank.picking import Wanted, picks, theme_for
from .drill import Drill
from .positions import from_south, views_in_a_deal
from .ratings import rating_for
from .rule_drills import RULE_DRILLS
from .searching import search
from .themes import Theme, why_not

PATIENT_DEALS = 150
MOST_SKIPPED = 8
"""When so many positions fail under the learner's rules, the bank is taken to have nothing."""


def make_drill(skill: Skill, rules: Rules, difficulty: Difficulty | None, seed: int) -> Drill:
    """A drill for South. None takes any difficulty."""
    if skill not in RULE_DRILLS:
        wanted = Wanted(skill, rating=difficulty and rating_for(difficulty))
        return strategy_drill(wanted, rules, seed, Seat.S)
    rng = Random(f"{skill} {seed}")
    return _rule_drill(skill, rules, difficulty or rng.choice(list(Difficulty)), rng)


def strategy_drill(wanted: Wanted, rules: Rules, seed: int, you: Seat | None = None) -> Drill:
    """From the bank, if it has one that holds under these rules. Or else found now, for South."""
    if wanted.theme and (refusal := why_not(wanted.theme, wanted.kind, rules)):
        raise EuchreError(refusal)
    can_search = wanted.theme is not Theme.THE_SCORE
    stock = islice(picks(wanted, rules, seed), MOST_SKIPPED if can_search else None)
    drill = next(filter(None, (ask(entry, rules, seed, you) for entry in stock)), None)
    theme = theme_for(wanted, rules, seed)
    return drill or search(wanted.kind, theme, wanted.rating, rules, Random(f"search {seed}"))


def _rule_drill(skill: Skill, rules: Rules, difficulty: Difficulty, rng: Random) -> Drill:
    question_on = RULE_DRILLS[skill]
    fitting = (
        question_on(from_south(view))
        for dealt in count()
        for view in views_in_a_deal(skill, rules, rng)
        if (drill := question_on(view))
        and (drill.difficulty is difficulty or dealt > PATIENT_DEALS)
    )
    return next(filter(None, fitting))
