import re
from random import Random

import pytest

from euchre_tutor.engine.coach.reasons import fault_of, reason_for
from euchre_tutor.engine.coach.words.nudges import nudge_for
from euchre_tutor.engine.text.figures import roughly_how_often
from euchre_tutor.engine.view import view_to_act
from tests.coach.positions import any_evaluation, decisions


def test_plain_words_have_no_figures_whichever_move_is_best():
    rng, figure = Random(1), re.compile(r"%|\d\.\d|averag|trial deals|in 100")
    with_figures = 0
    for view in map(view_to_act, decisions()[:600]):
        evaluation = any_evaluation(view, rng.choice(view.moves), rng)
        assert not figure.search(nudge_for(view))
        for move in view.moves:
            for words in (reason_for, fault_of):
                assert not figure.search(words(view, move, evaluation, plain=True))
        with_figures += bool(figure.search(reason_for(view, evaluation.best, evaluation)))
    assert with_figures > 50


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.0, "almost never wins"),
        (0.2, "sometimes wins"),
        (0.5, "wins about half the time"),
        (0.7, "usually wins"),
        (1.0, "almost always wins"),
    ],
)
def test_a_chance_has_a_word(chance, words):
    assert roughly_how_often("wins", chance) == words
