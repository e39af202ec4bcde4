"""How long a drill takes to make, and how its answers stand up to a longer look by the coach.

Run as `python -m tools.drill_speed [COUNT]`. Times are processor time. The baseline is one
evaluation of the finished position, which is what a hint costs.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import mean
from typing import TypeVar

from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.drills.strategy_drills import NEAR_TIE, beginners_moves
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.view import view_to_act

T = TypeVar("T")

LONGER_LOOK = 5


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started = time.process_time()
    result = work()
    return time.process_time() - started, result


def measure(skill: Skill, count: int) -> str:
    wanted = [Difficulty(1 + seed % len(Difficulty)) for seed in range(count)]
    made = [timed(partial(make_drill, skill, Rules(), it, seed)) for seed, it in enumerate(wanted)]
    times, drills = [seconds for seconds, _ in made], [drill for _, drill in made]
    as_asked = sum(drill.difficulty is it for drill, it in zip(drills, wanted, strict=True))
    line = f"{skill:13} mean {mean(times):.2f} s, worst {max(times):.2f} s, as asked {as_asked}"
    if skill in RULE_DRILLS:
        return line
    hints, upheld, errs = [], 0, 0
    for drill in drills:
        assert drill.hand is not None
        view, question = view_to_act(drill.hand), drill.question
        hints.append(timed(partial(evaluate, view))[0])
        longer = evaluate(view, seed=1, effort=LONGER_LOOK)
        behind = all(longer.of(move).lost >= NEAR_TIE for move in question.wrong)
        upheld += behind and longer.best in question.answers
        errs += not beginners_moves(view) <= set(question.answers)
    return f"{line}, upheld {upheld}, beginner errs {errs}; one hint {mean(hints):.2f} s"


if __name__ == "__main__":
    drills_a_kind = int(sys.argv[1]) if sys.argv[1:] else 15
    print(f"{drills_a_kind} drills of each kind")
    for kind in Skill:
        print(measure(kind, drills_a_kind), flush=True)
