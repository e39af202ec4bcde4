"""Sample the coach's hints: how often no rule of thumb fits, and what the words cost in time.

The coach plays whole hands under each preset in turn, at random scores. Forced moves are left out.

example:
  python -m tools.reason_sample --hands 60 --show
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from time import process_time

from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.coach.reasons import reason_for, rule_against, rule_behind
from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.coach.words.reason import MoveChoice
from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import SEATS, Tally
from euchre_tutor.engine.view import view_to_act

seconds: dict[str, float] = {}


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = process_time()
    yield
    seconds[name] = seconds.get(name, 0) + process_time() - start


def choices(hands: int, rng: Random) -> Iterator[MoveChoice]:
    for rules in islice(cycle(PRESETS.values()), hands):
        score = Tally(rng.randrange(rules.target), rng.randrange(rules.target))
        hand = deal(rules, rng.choice(SEATS), rng, score)
        while not hand.over:
            view = view_to_act(hand)
            action = view.moves[0]
            if len(view.moves) > 1:
                with timed("the coach's play-outs"):
                    evaluation = evaluate(view)
                action = evaluation.best
                yield MoveChoice(view, action, evaluation)
            hand = hand.after(action)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--hands", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each position and its reason")
    args = parser.parse_args()
    count: Counter[str] = Counter()
    for best in choices(args.hands, Random(args.seed)):
        view, evaluation = best.view, best.evaluation
        with timed("a reason"):
            reason = reason_for(view, best.action, evaluation)
        with timed("a club move"):
            choose("club", view, Random(args.seed))
        worse = [MoveChoice(view, o.action, evaluation) for o in evaluation.options if not o.tied]
        count["reasons"] += 1
        count["reasons with no rule"] += rule_behind(best) is None
        count["faults"] += len(worse)
        count["faults with no rule"] += sum(rule_against(choice) is None for choice in worse)
        if args.show:
            print(f"{view.dealer} turned {view.upcard}; {' '.join(view.actions)}")
            print(f"  {view.seat} holds {' '.join(view.cards)}. {reason}")
    for kind in ("reasons", "faults"):
        share = count[f"{kind} with no rule"] / count[kind]
        print(f"{count[kind]} {kind}: {share:.1%} rest on the play-outs alone")
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / count['reasons']:.2f} ms")


if __name__ == "__main__":
    main()
