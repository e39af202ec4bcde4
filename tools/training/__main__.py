"""Learn the expert's weights from nothing. With no options, this remakes the shipped file.

example:
  OPENBLAS_NUM_THREADS=1 python -m tools.training
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np

from euchre_tutor.cli.bar import with_bar
from euchre_tutor.cli.shared import add_seed, positive
from euchre_tutor.engine.bots.learnt import policy
from tools.training.results import count_results
from tools.training.snapshot import snapshot
from tools.training.train import train

SHIPPED = Path(policy.__file__).with_name("weights.npz")
ROUNDS = 2600
_COUNTED_FOR_EACH_ROUND = 10


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help=f"default: {ROUNDS}")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the shipped file")
    add_seed(parser)
    args = parser.parse_args(argv)
    rng = np.random.default_rng(args.seed)
    *_, learnt = with_bar(train(args.rounds, rng), args.rounds, "rounds")
    results = count_results(snapshot(learnt), _COUNTED_FOR_EACH_ROUND * args.rounds, rng)
    arrays: dict[str, Any] = {**policy.to_arrays(learnt), **results}
    np.savez_compressed(args.out, allow_pickle=False, **arrays)
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
