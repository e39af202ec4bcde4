"""How large and how slow progress is after ten times a year's daily use.

Run as `python -m tools.progress_speed`. Each is the best of five, in processor time.
"""

import json
import time
import timeit
from collections.abc import Callable
from random import Random

from euchre_tutor.engine.bots import club
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import due
from euchre_tutor.engine.course.progress.next_step import next_step
from euchre_tutor.engine.course.progress.progress import Progress, merged
from euchre_tutor.engine.course.progress.saving import from_json, to_json
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act

ANSWERS = 20_000
GAMES = 2_000
MISSED_DRILLS = 3_000
"""A third of the 9,000 or so answers that are not themselves reviews."""
MISTAKES_A_GAME = 3
START = 1_800_000_000_000
YEAR = 365 * 24 * 3600 * 1000


def played_game(rng: Random) -> Game:
    game = Game.start(Rules(), rng)
    while not game.winner:
        if game.hand.over:
            game = game.deal_next(rng)
        game = game.with_hand(game.hand.after(club.choose(view_to_act(game.hand), rng)))
    return game


def a_year(rng: Random) -> Progress:
    """Fifty real games stand in for all of them, and every scheduled position is a real one."""
    games = [played_game(rng) for _ in range(50)]
    pieces = []
    for _ in range(ANSWERS):
        skill, at = rng.choice(list(Skill)), START + rng.randrange(YEAR)
        pieces.append(changes.answered(skill, Difficulty.MEDIUM, rng.random() < 2 / 3, at))
    past = [changes.game_finished("", game, "club", Seat.S, START).games[""] for game in games]
    for _ in range(GAMES):
        game_id, at = f"{rng.getrandbits(32):08x}", START + rng.randrange(YEAR)
        pieces.append(Progress(games={game_id: rng.choice(past)._replace(at=at)}))
        pieces.append(changes.game_reviewed(game_id, 85, 80, 90, at))
    turns = [h for game in games for hand in game.hands for h in hand.history() if h.to_act]
    missed = rng.sample(turns, MISSED_DRILLS + MISTAKES_A_GAME * GAMES)
    return merged([*pieces, changes.mistakes_found(Progress(), missed, START)])


def show(name: str, work: Callable[[], object]) -> None:
    seconds = min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))
    print(f"{name:44}{1000 * seconds:9.2f} ms")


def main() -> None:
    whole = a_year(Random(0))
    year = whole.thinned()
    text, now = to_json(year), START + YEAR
    print(f"{ANSWERS:,} answers, {GAMES:,} games, {len(year.reviews):,} scheduled reviews")
    print(f"characters: {len(to_json(whole)):,} whole, {len(text):,} thinned")
    print(f"of which the schedule: {len(to_json(Progress(reviews=year.reviews))):,}")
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
