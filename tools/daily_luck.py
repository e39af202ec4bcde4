"""How much of the luck of the daily deals cancels, when a play is set beside the coach's.

Run as `python -m tools.daily_luck`. Our own bots take the learner's seat, from 1 January 2027 on.
"""

import argparse
import time
from datetime import date, timedelta
from random import Random
from statistics import mean, stdev

from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.bots.replies import Levels, bots_play
from euchre_tutor.engine.course.set_deals.coach import coach_plays
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act

FIRST_DAY = date(2027, 1, 1)


def bot_plays(level: str, deal: Hand, seat: Seat, levels: Levels, rng: Random) -> Hand:
    hand = bots_play(deal, seat, levels)
    while not hand.over:
        hand = bots_play(hand.apply(choose(level, view_to_act(hand), rng)), seat, levels)
    return hand


def points_of(player: str, day: date) -> int:
    deals, rng = daily_deals(day), Random(day.toordinal())
    turns = [(deal, deals.seat, deals.levels_at(0, 0)) for deal in deals.deals]
    hands = [coach_plays(*it) if player == "coach" else bot_plays(player, *it, rng) for it in turns]
    return sum(points_for(hand, deals.seat) for hand in hands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=40)
    days = [FIRST_DAY + timedelta(n) for n in range(parser.parse_args().days)]
    began = time.process_time()
    coachs = [points_of("coach", day) for day in days]
    print(f"The coach takes {(time.process_time() - began) / len(days):.1f} s a day.")
    for level in ("club", "beginner"):
        own = [points_of(level, day) for day in days]
        gaps = [mine - theirs for mine, theirs in zip(own, coachs, strict=True)]
        print(
            f"{level}: a gap of {mean(gaps):+.1f} ± {stdev(gaps) / len(days) ** 0.5:.1f} a day; "
            f"standard deviation {stdev(own):.1f} in its points, {stdev(gaps):.1f} in the gap; "
            f"ahead on {sum(gap > 0 for gap in gaps)} of {len(days)} days"
        )


if __name__ == "__main__":
    main()
