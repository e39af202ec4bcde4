import json
import re
from random import Random

import pytest

from euchre_tutor.engine.coach.hint import hint
from euchre_tutor.engine.coach.topics import topic_of
from euchre_tutor.engine.coach.words.nudges import nudge_for
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.view import view_to_act
from tests.coach.positions import decisions
from tests.support import ROOT, position

ALL_PASS = "pass pass pass pass"
SURE_LONER = "{dealer: N, upcard: 9H, hands: {E: JH JD AH KH AS}}"


def test_the_same_view_and_seed_give_the_same_hint_wherever_the_hidden_cards_lie():
    known = position(W="JH TH KC QD 9D", actions="order discard AS 9S")
    first, second = (view_to_act(deal_the_rest(known, Random(seed))) for seed in (1, 2))
    assert hint(first, seed=5) == hint(second, seed=5)


def test_a_nudge_names_no_card_of_yours():
    for hand in decisions():
        view = view_to_act(hand)
        assert not any(card.label in nudge_for(view) for card in view.cards)


def test_every_topic_is_a_lesson():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "lessons").rglob("*.yaml"))
    lessons = {found for text in texts for found in re.findall(r"^id: (\S+)", text, re.MULTILINE)}
    views = map(view_to_act, decisions())
    assert {topic_of(view, move) for view in views for move in view.moves} <= lessons


@pytest.mark.parametrize(
    ("topic", "move", "deal"),
    [
        ("calling-next", "call-D", {"E": "KD QD AS 9C 9S", "actions": ALL_PASS}),
        ("crossing", "call-S", {"S": "KD QD AS JC 9S", "actions": f"{ALL_PASS} pass"}),
        ("bid-to-the-score", "order", {"E": "JH JD AH KH AS", "score": {"EW": 9}}),
        ("drawing-trump", "JH", {"E": "JH KH TH AS 9C", "actions": "order discard"}),
        ("partners-trick", "9D", {"W": "JH TH KC QD 9D", "actions": "order discard AS 9S"}),
        ("stopping-a-loner", "9C", {"E": "AS TS KD 9D 9C", "actions": "pass order-alone"}),
    ],
)
def test_a_decision_leads_to_the_lesson_that_teaches_it(topic, move, deal):
    view = view_to_act(position(**deal))
    assert topic_of(view, view.moves[view.moves.index(move)]) == topic


def test_advise_prints_the_best_move_its_reason_and_every_option(command):
    advice = json.loads(command("advise", "-", "--json", stdin=SURE_LONER).out)
    assert advice["best"] == "order-alone"
    assert "go alone" in advice["reason"]
    assert {option["action"] for option in advice["options"]} == {"pass", "order", "order-alone"}
    assert {"points", "error", "win"} <= set(advice["options"][0])


def test_advise_answers_a_dealer_who_has_seen_no_cards(command):
    result = command("advise", "-", stdin="{rules: british, dealer: N, upcard: B}")
    assert "Best for North: call-" in result.out
    assert "any suit is as good as another" in result.out


def test_advise_names_the_record_that_has_no_cards_to_advise_on(command):
    result = command("advise", "-", stdin="{dealer: N, upcard: 9H}")
    assert result.code == 2
    assert "record 1: It is East's turn, and East's cards are not given." in result.err
