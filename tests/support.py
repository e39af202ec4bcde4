"""Short ways to write a hand in a test."""

import os
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.records.record import read_record
from euchre_tutor.engine.rules import OPTIONS, Rules
from euchre_tutor.engine.seats import SEATS, Tally

EVERY_TEST = bool(os.environ.get("EUCHRE_TUTOR_EVERY_TEST"))
"""Without it, the slowest tests run on fewer hosts or cases."""
ROOT = Path(__file__).resolve().parent.parent
PARSERS_WORDS = re.compile(
    "while (?:scanning|parsing)|(?:did|could) not find expected|not allowed (?:here|in this)"
    "|cannot start any token|valid YAML|block (?:mapping|collection)|flow |scalar|<unicode"
)

any_rules = st.builds(
    Rules,
    **{name: st.sampled_from(option.values) for name, option in OPTIONS.items() if name != "deals"},
    deals=st.sampled_from((0, 0, 0, 1, 3, 8)),
)


def position(dealer="N", upcard="9H", actions="", rules="tutorial", score=None, **hands):
    record = {"rules": rules, "dealer": dealer, "upcard": upcard, "score": score}
    return read_record({**record, "hands": hands, "actions": actions})


def random_hand(rules, seed, stop=None):
    """A deal played at random, with enough passes to reach round two, to its end or to `stop`."""
    rng = Random(seed)
    score = Tally(rng.randrange(rules.target), rng.randrange(rules.target))
    hand = deal(rules, rng.choice(SEATS), rng, score)
    while not hand.over and len(hand.actions) != stop:
        shy = [action for action in hand.legal if action in ("pass", "together", "keep")]
        hand = hand.apply(rng.choice(shy if shy and rng.random() < 0.65 else hand.legal))
    return hand


def shared_file(name):
    """A file of other people's, from the folder that EUCHRE_TUTOR_SHARED names."""
    folder = os.environ.get("EUCHRE_TUTOR_SHARED")
    if not folder:
        pytest.skip("set EUCHRE_TUTOR_SHARED to the folder that holds cases/ and games/")
    return Path(folder) / name
