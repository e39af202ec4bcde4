import pytest

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.values import Evaluation, Option, evaluate
from euchre_tutor.engine.course.drills import strategy_drills as strategy
from euchre_tutor.engine.course.drills.making import make_drill
from euchre_tutor.engine.course.skills import Difficulty, Skill, skill_of
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from tests.support import position

STRATEGY = [Skill.BID, Skill.DISCARD, Skill.LEAD, Skill.PLAY, Skill.DEFEND_LONER]


def valued(error=0.01, **losses):
    options = tuple(
        Option(Action(card), -lost, error, 0.5, lost, error, lost <= 2 * error, None, 2.0)
        for card, lost in losses.items()
    )
    return Evaluation(options[0].action, options)


def test_a_near_tie_is_accepted_in_a_clear_position():
    evaluation = valued(AS=0, KS=0.03, QS=0.3, TS=0.5)
    assert strategy.is_clear(evaluation)
    assert strategy.right_moves(evaluation) == {"AS", "KS"}


@pytest.mark.parametrize(
    "evaluation",
    [
        pytest.param(valued(AS=0, KS=0.01), id="no move is wrong"),
        pytest.param(valued(AS=0, KS=0.07, QS=0.5), id="a move is neither right nor wrong"),
        pytest.param(valued(AS=0, KS=0.3, error=0.2), id="the gap may be noise"),
        pytest.param(valued(AS=0, KS=0, QS=0, TS=0.5), id="a guess would do"),
    ],
)
def test_an_unclear_position_is_not_asked(evaluation):
    assert not strategy.is_clear(evaluation)


def test_a_position_is_dropped_when_a_second_look_disagrees():
    hand = position(S="JH JD AH KH AS", actions="pass")
    view = view_to_act(hand)
    assert strategy.confirmed(view, evaluate(view, 1), 2).question.answers == ("order-alone",)
    assert strategy.confirmed(view, valued(**{"pass": 0, "order": 1, "order-alone": 1}), 2) is None


@pytest.mark.parametrize("skill", STRATEGY)
@pytest.mark.parametrize("rules", ["tutorial", "british"])
def test_a_fresh_look_by_the_coach_agrees_with_a_drill(skill, rules):
    drill = make_drill(skill, PRESETS[rules], Difficulty.EASY, seed=3)
    hand, question = read_record(to_record(drill.hand)), drill.question
    assert (list(hand.dealt), hand.to_act, skill_of(hand)) == ([Seat.S], Seat.S, skill)
    evaluation = evaluate(view_to_act(hand), seed=99, effort=5)  # a hint's error can be 0.05
    assert evaluation.best in question.answers
    assert set(question.wrong) == set(hand.legal) - set(question.answers) != set()
    assert all(evaluation.of(move).lost > strategy.NEAR_TIE for move in question.wrong)
    assert all(question.respond(hand, move).text for move in hand.legal)
