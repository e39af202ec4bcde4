"""Measure the bands, the split into skill and luck, and how well leaks are found.

python -m tools.skill figures.pickle

It takes about a quarter of an hour. The file keeps the coach's figures for a quicker second run.
Games 0 to 79 were used to choose the definitions, and are left out.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

from euchre_tutor.engine.coach.scorecards import game_scorecard
from euchre_tutor.engine.coach.split import split_of
from euchre_tutor.engine.coach.standard import Scorecard, Standard
from euchre_tutor.engine.coach.summary import summarise
from euchre_tutor.engine.course.progress.form import LATEST_GAMES
from euchre_tutor.engine.course.progress.leaks import leaks_of
from tools.skill.games import YOU, Simulation, career
from tools.skill.learners import HABITS

FIRST_GAME = 80
GAMES = {
    "expert": 60,
    "timid": 12,
    "bold": 12,
    "club": 40,
    "beginner": 40,
    "first legal move": 20,
    "random": 20,
}
GAMES_WITH_A_HABIT = 60
UNGRADED_GAMES = 300
"""For the real results of the learners that move at once."""
SHUFFLES = 500


def numbers(learner: str) -> range:
    return range(FIRST_GAME, FIRST_GAME + GAMES.get(learner, GAMES_WITH_A_HABIT))


def mean(values: Sequence[float]) -> str:
    return f"{fmean(values):+.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def bands(simulation: Simulation) -> None:
    for learner in GAMES:
        games = [simulation.review(learner, number) for number in numbers(learner)]
        reviews = [[hand.decisions for hand in game] for game in games]
        each = [game_scorecard(review).standard for review in reviews]
        whole, hands = Standard.of_all(each), sum(map(len, games))
        spread = stdev(one.lost / 10 - whole.per_ten * one.real for one in each)
        error = spread * sqrt(len(each)) / whole.real
        summary = summarise([hand for review in reviews for hand in review])
        splits = [split_of(game, YOU) for game in games]
        covered = sum(one.likely[0] <= whole.per_ten <= one.likely[1] for one in each)
        print(
            f"{learner}: {len(games)} games, {whole.per_ten:.2f} ± {error:.2f}, {whole.band.name}",
            f"real decisions: {whole.real} of {summary.overall.graded}",
            f"accuracy: {summary.overall.percent:.0f}%, {summary.bidding.percent:.0f}% in bidding",
            f"games in that band: {sum(one.band == whole.band for one in each)}",
            f"games whose likely range holds the figure: {covered}",
            f"lost in a hand: {whole.lost / 100 / hands:.3f}",
            f"skill in a game: {mean([split.skill / 10 for split in splits])}",
            f"luck in a game: {mean([split.luck / 10 for split in splits])}",
            sep="\n  ",
        )


def results(simulation: Simulation) -> None:
    """Luck cancels over many games, so the mean result should be the mean skill."""
    for learner in ("club", "beginner", "first legal move", "random"):
        games = (simulation.game(learner, f"ungraded {n}") for n in range(UNGRADED_GAMES))
        margins = [game[-1].score_after.net(YOU.side) for game in games]
        print(f"{learner}: {mean(margins)} a game, over {UNGRADED_GAMES}")


def named_first(cards: Sequence[Scorecard]) -> list[str]:
    """After each game. Empty while no leak is named."""
    found = (leaks_of(career(cards[:count])).costliest for count in range(1, len(cards) + 1))
    return [leaks[0].kind if leaks else "" for leaks in found]


def apart(cards: Sequence[Scorecard]) -> list[Sequence[Scorecard]]:
    return [cards[at : at + LATEST_GAMES] for at in range(0, len(cards), LATEST_GAMES)]


def shuffled(cards: Sequence[Scorecard], count: int) -> Iterator[Sequence[Scorecard]]:
    """More careers out of the same games. They are not independent."""
    rng = Random(0)
    return (rng.choices(cards, k=LATEST_GAMES) for _ in range(count))


def leaks(simulation: Simulation) -> None:
    sound = [simulation.scorecard("expert", number) for number in numbers("expert")]
    wrong = [any(named_first(cards)) for cards in apart(sound)]
    often = fmean(any(named_first(cards)) for cards in shuffled(sound, SHUFFLES))
    print(f"expert: told of a leak in {sum(wrong)} of {len(wrong)} careers; {often:.0%} redrawn")
    for habit in HABITS:
        cards = [simulation.scorecard(habit, number) for number in numbers(habit)]
        cost = sum(slip.lost for card in cards for slip in card.slips if slip.kind == habit)
        careers = [named_first(each) for each in apart(cards)]
        took = [names.index(habit) + 1 for names in careers if habit in names]
        often = fmean(habit in named_first(each) for each in shuffled(cards, SHUFFLES // 5))
        cured = ([*each, *sound[-LATEST_GAMES:]] for each in apart(cards))
        mended = [named_first(each)[LATEST_GAMES - 1 :] for each in cured]
        faded = [names.count(habit) for names in mended if names[0] == habit]
        print(
            f"{habit}: costs {cost / 100 / len(cards):.2f} a game; named first in {len(took)} of "
            f"{len(careers)} careers, after games {took}; {often:.0%} redrawn",
            f"first after the last game: {dict(Counter(names[-1] for names in careers))}",
            f"sound games until it fades: {faded}, median {median(faded) if faded else None}",
            sep="\n  ",
        )


def main() -> None:
    parts = {part.__name__: part for part in (bands, leaks, results)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where the coach's figures are kept")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    simulation = Simulation(args.file)
    for name in [args.only] if args.only else parts:
        parts[name](simulation)


if __name__ == "__main__":
    main()
