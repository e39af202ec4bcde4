"""OpenSpiel's ISMCTS at 1,000 simulations, as a sparring partner that speaks the bot protocol.

It knows only North American rules, with or without stick the dealer.

example:
  euchre-tutor arena expert 'python -m tools.ismcts' --rules north-american
"""

import argparse
import sys
from dataclasses import replace
from random import Random
from typing import Any

import pyspiel

from euchre_tutor.cli.shared import add_seed
from euchre_tutor.engine.actions import ORDER, ORDER_ALONE, PASS, Action, Kind, call, discard
from euchre_tutor.engine.cards import SUITS, Card
from euchre_tutor.engine.errors import EuchreError, IllegalError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.records.record import read_record
from euchre_tutor.engine.reveal import deal_the_rest
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.view import View, view_to_act

SIMULATIONS = 1000
RULES = replace(PRESETS["north-american"], stick_the_dealer=True)
_SUITS = {suit.word.title(): suit for suit in SUITS}
_TRIES = 50


def searcher(seed: int) -> Any:
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.ISMCTSBot(seed, rollouts, 2.0, SIMULATIONS, -1, most_visited, False, False)


def choose(view: View, rng: Random) -> Action:
    if replace(view.rules, stick_the_dealer=True, target=RULES.target) != RULES:
        raise IllegalError("OpenSpiel plays only North American rules.")
    state = state_for(view, rng) if len(view.moves) > 1 else None
    if state is None:
        return view.moves[0]
    search = searcher(rng.getrandbits(31))
    step = search.step(state)
    name = state.action_to_string(step)
    if view.phase in (Phase.DISCARD, Phase.PLAY):
        card = Card(name[::-1])
        return discard(card) if view.phase is Phase.DISCARD else Action(card)
    if name == "Pass":
        return PASS
    state.apply_action(step)
    if view.phase is Phase.ROUND_ONE:  # OpenSpiel asks about going alone after the discard
        own = view.seat is view.dealer
        state.apply_action(search.step(state) if own else rng.choice(state.legal_actions()))
    alone = state.action_to_string(search.step(state)) == "Alone"
    if view.phase is Phase.ROUND_ONE:
        return ORDER_ALONE if alone else ORDER
    return call(_SUITS[name], alone)


def state_for(view: View, rng: Random) -> Any:
    """OpenSpiel's state for a deal that fits the view. The search deals the hidden cards anew.

    None if the dealer must have discarded the upcard, which OpenSpiel does not allow.
    """
    deals = (deal_the_rest(view, rng) for _ in range(_TRIES))
    hand = next((each for each in deals if each.discard != each.upcard), None)
    if hand is None:
        return None
    game = pyspiel.load_game("euchre", {"stick_the_dealer": hand.rules.stick_the_dealer})
    state = game.new_initial_state()
    state.apply_action(SEATS.index(hand.dealer))
    for name in _names(hand):
        (step,) = (a for a in state.legal_actions() if state.action_to_string(a) == name)
        state.apply_action(step)
    return state


def _names(hand: Hand) -> list[str]:
    """The deal and the actions in OpenSpiel's words and order. It writes cards suit first."""
    rounds = zip(*(hand.dealt[seat] for seat in hand.dealer.clockwise()), strict=True)
    names = [card[::-1] for cards in (*rounds, [hand.upcard]) for card in cards]
    names += ["Pass" for bid in hand.bids if bid.action.kind is Kind.PASS]
    if hand.trump:
        names.append(hand.trump.word.title())
    if hand.phase is Phase.PLAY:
        if not hand.turned_down:  # there, even a dealer who will sit out discards
            names.append((hand.discard or hand.dealt[hand.dealer][0])[::-1])
        names.append("Alone" if hand.loners else "Partner")
    return names + [play.card[::-1] for play in hand.plays]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_seed(parser)
    seed = parser.parse_args().seed
    try:
        for line in sys.stdin:
            rng = Random(f"{seed} {line}")  # the same answer, however a match is shared out
            print(choose(view_to_act(read_record(line)), rng), flush=True)
    except EuchreError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
