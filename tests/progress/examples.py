"""Progress to test with."""

from random import Random

from hypothesis import strategies as st

from euchre_tutor.engine.bots import club
from euchre_tutor.engine.coach.standard import Slip
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.daily import DailyResult
from euchre_tutor.engine.course.progress.progress import (
    Answer,
    Bookmark,
    GameAccuracy,
    GradedGame,
    Memory,
    PastGame,
    Placement,
    Progress,
    Route,
    merged,
)
from euchre_tutor.engine.course.progress.rating import Try
from euchre_tutor.engine.course.skills import Difficulty
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.view import view_to_act

NOON = 1_800_000_000_000
MINUTE = 60_000
DAY = 24 * 60 * MINUTE

# Few names and few moments, so that two pieces often disagree about one thing at one time.
names = st.sampled_from(["a", "b", "é ♠"])
moments = st.integers(0, 2)
per_cents = st.none() | st.integers(0, 1)
points = st.integers(0, 1)
answers = st.sets(st.builds(Answer, moments, st.integers(1, 3), st.booleans()), min_size=1)
tries = st.sets(st.builds(Try, moments, names, names, st.sampled_from([0, 1200]), st.booleans()))
digits = st.sampled_from(["44444444", "80444453"])
daily_results = st.builds(
    DailyResult, moments, digits, digits | st.just(""), *[names | st.just("")] * 2
)
slips = st.lists(st.builds(Slip, points, points, names, points), max_size=2).map(tuple)
any_progress = st.builds(
    Progress,
    done=st.frozensets(names),
    stars=st.dictionaries(names, st.integers(1, 3)),
    route=st.none() | st.builds(Route, moments, names | st.just("")),
    reviewed=st.frozensets(moments),
    bookmarks=st.dictionaries(names, st.builds(Bookmark, moments, st.integers(0, 2))),
    placement=st.none() | st.builds(Placement, moments, names),
    answers=st.dictionaries(names, answers.map(sorted).map(tuple)),
    tries=tries.map(sorted).map(tuple),
    streak=points,
    daily=st.dictionaries(st.sampled_from(["2027-01-31", "2027-02-01"]), daily_results),
    games=st.dictionaries(
        names,
        st.builds(
            PastGame,
            moments,
            names,
            st.sampled_from(SEATS),
            points,
            points,
            *[names | st.just("")] * 3,
        ),
    ),
    accuracy=st.dictionaries(names, st.builds(GameAccuracy, moments, points, per_cents, per_cents)),
    graded=st.dictionaries(names, st.builds(GradedGame, moments, points, points, slips)),
    reviews=st.dictionaries(
        names, st.builds(Memory, moments, moments, st.floats(0.01, 9), st.floats(1, 10))
    ),
)


def whole_game(seed=0, target=3):
    rng = Random(seed)
    game = Game.start(Rules(target=target), rng)
    while not game.over:
        if game.hand.over:
            game = game.deal_next(rng)
        game = game.with_hand(game.hand.apply(club.choose(view_to_act(game.hand), rng)))
    return game


def answering(skill, results, start=NOON):
    """`results` reads like `++-`: right, right, wrong."""
    return merged(
        changes.answered(skill, Difficulty.EASY, result == "+", start + number)
        for number, result in enumerate(results)
    )
