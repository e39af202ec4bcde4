"""How long a hint and an expert's move take, beside ISMCTS on the same decisions."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from euchre_tutor.cli.match import numbered_deal
from euchre_tutor.engine.bots import expert
from euchre_tutor.engine.coach.hint import hint
from euchre_tutor.engine.view import view_to_act
from tools import ismcts

BASELINE = "ISMCTS decision"


def seconds_taken(seed: int, number: int) -> list[dict[str, float]]:
    """One hand of experts: the processor time of each way to decide, at each move not forced."""
    hand, rng, taken = numbered_deal(ismcts.RULES, seed, number), Random(f"{seed} {number}"), []
    while hand.to_act:
        view = view_to_act(hand)
        if len(view.moves) > 1 and (state := ismcts.state_for(view, rng)) is not None:
            ways: dict[str, Callable[[], object]] = {
                BASELINE: partial(ismcts.searcher(number).step, state),
                "expert move": partial(expert.choose, view, rng),
                "hint": partial(hint, view),
            }
            taken.append({name: _timed(way) for name, way in ways.items()})
        hand = hand.after(expert.choose(view, rng))
    return taken


def _timed(way: Callable[[], object]) -> float:
    start = process_time()
    way()
    return process_time() - start
