"""Times first pictures of charts, and hints, in whichever Python runs it."""

import json
import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random
from time import process_time

from euchre_tutor.engine.bots.styles import DEFAULT_PLAYERS
from euchre_tutor.engine.cards import pack
from euchre_tutor.engine.coach.charts.hands import hands_of
from euchre_tutor.engine.coach.charts.spot import BidSpot
from euchre_tutor.engine.coach.hint import hint
from euchre_tutor.engine.rules import PRESETS_TO_A_TARGET
from euchre_tutor.engine.seats import Tally
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.hosts.site import SESSION, Site, rehearse_a_hint
from euchre_tutor.ui.parts.bid_cells import chart_address


def spots() -> Iterator[BidSpot]:
    """The presets in turn, at random scores. Half are in round one."""
    for seed, rules in zip(count(), cycle(PRESETS_TO_A_TARGET)):
        rng = Random(seed)
        upcard, round = rng.choice(pack(benny=False)), rng.randint(1, 2)
        score = Tally(rng.randrange(rules.target), rng.randrange(rules.target))
        across = round == 2 and rng.random() < 0.5
        yield BidSpot(rules, upcard, rng.randint(1, 4), round, across, score)


def seconds_taken(charts: int) -> Iterator[tuple[float, float]]:
    """From a chart's address to its whole reply as JSON, and for a hint on one of its hands."""
    site, rng = Site(), Random(0)
    rehearse_a_hint()
    for number, spot in enumerate(islice(spots(), charts)):
        href = chart_address(spot, DEFAULT_PLAYERS).href
        message = json.dumps({"session": SESSION, "id": number, "stored": {}, "open": href})
        start = process_time()
        reply = site.answer(message)
        drawn = process_time()
        assert "BidCell" in reply, href
        view = view_to_act(spot.holding(rng.choice(hands_of(spot)).cards))
        asked = process_time()
        hint(view)
        yield drawn - start, process_time() - asked


if __name__ == "__main__":
    print(json.dumps(list(seconds_taken(int(sys.argv[1])))))
