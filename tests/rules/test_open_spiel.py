"""Random North American hands, played side by side with OpenSpiel as an outside judge."""

from random import Random

import pytest

from euchre_tutor.engine.cards import Card
from euchre_tutor.engine.hand import begin
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import SEATS, Side

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel is not installed")

HANDS = 1000
SUIT_NAMES = {"Spades": "S", "Hearts": "H", "Diamonds": "D", "Clubs": "C"}


def options(state):
    """OpenSpiel's actions by name, with its cards turned round to be rank first."""
    names = {state.action_to_string(action): action for action in state.legal_actions()}
    return {name[::-1] if len(name) == 2 else name: action for name, action in names.items()}


def dealt_alike(game, rules, rng):
    state, cards = game.new_initial_state(), []
    dealer = rng.randrange(4)
    state.apply_action(dealer)
    while state.is_chance_node():
        action = rng.choice(state.legal_actions())
        cards.append(Card(state.action_to_string(action)[::-1]))
        state.apply_action(action)
    dealt = {SEATS[(dealer + i) % 4]: cards[i:20:4] for i in range(4)}
    return state, begin(rules, SEATS[dealer], cards[20], dealt)


def bid_alike(state, hand, rng):
    """OpenSpiel asks about going alone after the discard, so the answer is held until then."""
    alone = rng.random() < 0.25
    while hand.phase in ("round-one", "round-two"):
        assert SEATS[state.current_player()] is hand.to_act
        theirs = {}
        for name, action in options(state).items():
            call = "order" if hand.phase == "round-one" else f"call-{SUIT_NAMES.get(name)}"
            theirs["pass" if name == "Pass" else call + "-alone" * alone] = action
        assert set(theirs) == {a for a in hand.legal if a == "pass" or a.alone == alone}
        word = "pass" if "pass" in theirs and rng.random() < 0.6 else rng.choice(sorted(theirs))
        state.apply_action(theirs[word])
        hand = hand.apply(word)
    if hand.maker and not hand.turned_down:
        card = rng.choice(sorted(options(state)))
        if hand.phase == "discard":
            assert {action.card for action in hand.legal} == {*options(state), hand.upcard}
            hand = hand.apply(f"discard-{card}")
        state.apply_action(options(state)[card])
    if hand.maker:
        state.apply_action(options(state)["Alone" if alone else "Partner"])
    return hand


@pytest.mark.parametrize("stuck", [True, False])
def test_turns_legal_moves_and_points_agree_with_open_spiel(stuck):
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stuck})
    rules, rng = Rules.preset("north-american", stick_the_dealer=stuck), Random(stuck)
    outcomes = set()
    for _ in range(HANDS):
        state, hand = dealt_alike(game, rules, rng)
        hand = bid_alike(state, hand, rng)
        while not hand.over:
            theirs = options(state)
            assert (SEATS[state.current_player()], set(theirs)) == (hand.to_act, set(hand.legal))
            card = rng.choice(hand.legal)
            state.apply_action(theirs[card])
            hand = hand.apply(card)
        assert state.is_terminal()
        assert state.returns()[0] == hand.points.net(Side.NS)
        outcomes.add(hand.outcome)
    assert outcomes >= {"made", "march", "lone-march", "euchre"}
    assert ("passed-out" in outcomes) != stuck
