"""How large and how slow progress is after ten times a year's daily use.

Run as `python -m tools.progress_speed`. Each is the best of five, in processor time.
"""

import json
import time
import timeit
from collections.abc import Callable
from datetime import date, timedelta
from random import Random

from euchre_tutor.engine.bots import club
from euchre_tutor.engine.coach.standard import Scorecard, Slip
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.daily import DailyResult, Days
from euchre_tutor.engine.course.progress.leak_kinds import LEAK_KINDS
from euchre_tutor.engine.course.progress.missed import due
from euchre_tutor.engine.course.progress.next_step import next_step
from euchre_tutor.engine.course.progress.progress import PastGame, Progress, merged
from euchre_tutor.engine.course.progress.rating import Tries, Try
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.plays import write_plays
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act

ANSWERS = 20_000
GAMES = 2_000
MISSED_DRILLS = 3_000
"""A third of the 9,000 or so answers that are not themselves reviews."""
MISTAKES_A_GAME = 3
SLIPS_A_GAME = 8
DAYS = 3_650
START = 1_800_000_000_000
YEAR = 365 * 24 * 3600 * 1000


def _played_out(hand: Hand, rng: Random) -> Hand:
    while not hand.over:
        hand = hand.after(club.choose(view_to_act(hand), rng))
    return hand


def played_game(rng: Random) -> Game:
    game = Game.start(Rules(), rng)
    while not game.winner:
        if game.hand.over:
            game = game.deal_next(rng)
        game = game.with_hand(_played_out(game.hand, rng))
    return game


def a_year(rng: Random) -> Progress:
    """Fifty real games stand in for all of them, and every scheduled position is a real one."""
    games = [played_game(rng) for _ in range(50)]
    pieces = []
    for _ in range(ANSWERS):
        skill, at = rng.choice(list(Skill)), START + rng.randrange(YEAR)
        pieces.append(changes.answered(skill, Difficulty.MEDIUM, rng.random() < 2 / 3, at))
    pieces += [Progress(tries=_tries(rng)), Progress(daily=_days(rng))]
    helped = " ".join(f"{hand}.{hand + 3}" for hand in range(10))
    past = [PastGame.of(game, "club", Seat.S, START, helped=helped) for game in games]
    for _ in range(GAMES):
        game_id, at = f"{rng.getrandbits(32):08x}", START + rng.randrange(YEAR)
        game = rng.choice(past)._replace(at=at)
        slips = tuple(Slip(it, 12, rng.choice([*LEAK_KINDS]), 45) for it in range(SLIPS_A_GAME))
        pieces.append(Progress(games={game_id: game}))
        pieces.append(changes.game_reviewed(game_id, 85, 80, 90, at))
        pieces.append(changes.game_graded(game_id, game, Scorecard(25, slips)))
    turns = [h for game in games for hand in game.hands for h in hand.history() if h.to_act]
    missed = rng.sample(turns, MISSED_DRILLS + MISTAKES_A_GAME * GAMES)
    return merged([*pieces, changes.mistakes_found(Progress(), missed, START)])


def _tries(rng: Random) -> Tries:
    times = sorted(START + rng.randrange(YEAR) for _ in range(ANSWERS))
    return tuple(
        Try(at, f"{rng.getrandbits(32):08x}", Skill.BID, rng.choice((0, 1200)), rng.random() < 0.7)
        for at in times
    )


def _days(rng: Random) -> Days:
    """One day's real plays stand in for all of them."""
    first = date(2027, 1, 1)
    hands = [_played_out(deal, rng) for deal in daily_deals(first).deals]
    result = DailyResult(START, "45364253", "55364453", "a1b2c3", write_plays(hands))
    return {str(first + timedelta(it)): result._replace(at=START + it) for it in range(DAYS)}


def show(name: str, work: Callable[[], object]) -> None:
    seconds = min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))
    print(f"{name:44}{1000 * seconds:9.2f} ms")


def main() -> None:
    whole = a_year(Random(0))
    year = whole.thinned()
    text, now = to_json(year), START + YEAR
    print(f"{ANSWERS:,} answers, {GAMES:,} games, {DAYS:,} days, {len(year.reviews):,} reviews")
    print(f"characters: {len(to_json(whole)):,} whole, {len(text):,} thinned")
    for part in ("reviews", "games", "graded", "daily", "tries"):
        print(f"  of which {part}: {len(to_json(Progress(**{part: getattr(year, part)}))):,}")
    answer = changes.answered(Skill.BID, Difficulty.EASY, True, now)
    change = answer.merge(changes.lesson_question_missed(year, "bowers", 3, now))
    print(f"one missed answer: {len(to_json(change))} characters")
    show("load", lambda: from_json(text))
    show("  baseline: json.loads alone", lambda: json.loads(text))
    show(
        "record a missed answer: merge, and write it", lambda: (year.merge(change), to_json(change))
    )
    show("  baseline: write all progress again", lambda: to_json(year))
    show("list what is due", lambda: due(year, [], now))
    show("choose the next step", lambda: next_step(year, [], now))


if __name__ == "__main__":
    main()
