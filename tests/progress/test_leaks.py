from random import Random

import pytest

from euchre_tutor.engine.bots import club
from euchre_tutor.engine.coach.scorecards import scorecard
from euchre_tutor.engine.coach.standard import Scorecard, Slip
from euchre_tutor.engine.coach.turns import turns
from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.progress.form import latest_grades, ungraded
from euchre_tutor.engine.course.progress.leak_kinds import LEAK_KINDS
from euchre_tutor.engine.course.progress.leaks import leaks_of
from euchre_tutor.engine.course.progress.progress import SLIPS_KEPT, Progress
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.view import view_to_act
from tests.ui.tab import built_in_lessons
from tools.skill.games import CLUB_TABLE, YOU, career
from tools.skill.learners import HABITS

KINDS = {"p": "pass-2-1", "d": "discard", "o": "overtake", "t": "throw", "?": "other"}


def after(games, lost=60):
    """`pd . p` is three games, oldest first: one with two slips, one with none, one with one."""
    kinds = ([KINDS[sign] for sign in game.strip(".")] for game in games.split())
    return career(Scorecard(20, tuple(Slip(0, 0, it, lost) for it in game)) for game in kinds)


def named(games, lost=60):
    return [leak.kind for leak in leaks_of(after(games, lost)).costliest]


def test_the_three_costliest_are_named_with_what_they_cost_a_game():
    progress = after("ppdot ppdot ppddot ddo .")
    assert [leak.kind for leak in leaks_of(progress).costliest] == [KINDS[it] for it in "dpo"]
    assert leaks_of(progress).costliest[1].words == (
        "You pass too often in first seat, round two: about 0.7 points a game."
    )


@pytest.mark.parametrize(
    ("games", "lost"),
    [("p p p p", 60), (". . . ppp ppp", 60), ("p p p p p", 20), ("? ? ? ? ?", 60)],
    ids=["few games", "two bad evenings", "trifles", "no one kind"],
)
def test_none_is_named_on_too_little_evidence(games, lost):
    assert named(games, lost) == []


def test_a_mended_leak_fades_the_sooner_the_commoner_it_was_and_can_come_back():
    common, rare = "p " * 6, ". . p " * 4
    assert named(common + ". " * 4) == named(rare + ". " * 5) == ["pass-2-1"]
    assert named(common + ". " * 5) == named(rare + ". " * 9) == []
    assert [leak.clean_games for leak in leaks_of(after(common + ". " * 5)).mended] == [5]
    assert leaks_of(after(common + ". " * 18)).mended == []
    assert named(common + ". " * 5 + "p") == ["pass-2-1"]


def test_the_grades_of_another_ending_of_a_game_are_not_taken_for_its_own():
    progress = after("p")
    [(name, game)] = progress.games.items()
    progress = progress.merge(Progress(games={name: game._replace(at=game.at + 1, link="x")}))
    assert not latest_grades(progress) and [id for id, _ in ungraded(progress)] == [name]


def test_old_games_keep_their_figure_and_lose_their_slips():
    graded = after("p " * (SLIPS_KEPT + 2)).thinned().graded.values()
    assert sum(game.lost == 60 for game in graded) == SLIPS_KEPT + 2
    assert sorted(game.at for game in graded if not game.slips) == [0, 1]


def test_every_kind_has_a_lesson_and_a_drill():
    assert all(kind.skill in Theme(kind.theme).about.kinds for kind in LEAK_KINDS.values())
    assert {kind.lesson for kind in LEAK_KINDS.values()} <= built_in_lessons().lessons.keys()


def graded_game(habit, rng):
    """A club player with a habit. To be quick, only the bids are graded, and on few deals."""
    game = Game.start(Rules(), rng)
    while not game.over:
        game = game.deal_next(rng) if game.hand.over else game
        view = view_to_act(game.hand)
        move = club.choose(view, rng)
        move = habit(view, move) if view.seat is YOU else move
        game = game.with_hand(game.hand.apply(move))
    return Scorecard.of_all(
        scorecard(number, turn, evaluate(turn.view, 0, 0.08, players=CLUB_TABLE.around(YOU)), ())
        for number, hand in enumerate(game.hands)
        for turn in turns(hand, YOU)
        if turn.view.trump is None
    )


def test_a_planted_leak_is_the_first_to_be_named():
    planted = "rash-loner"
    rng, cards = Random(planted), []
    while len(cards) < 20 and not leaks_of(career(cards)).costliest:
        cards.append(graded_game(HABITS[planted], rng))
    assert leaks_of(career(cards)).costliest[0].kind == planted
