"""Simulated learners at South: our bots, two that know nothing, and the expert with one habit."""

from collections.abc import Callable
from random import Random

from euchre_tutor.engine.actions import ORDER, PASS, Action, Kind, discard
from euchre_tutor.engine.bots.club_bidding import place
from euchre_tutor.engine.bots.learnt.choice import with_partner
from euchre_tutor.engine.bots.sight import Sight
from euchre_tutor.engine.bots.worth import cards_to_play
from euchre_tutor.engine.cards import suit_of
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.view import View

Habit = Callable[[View, Action], Action]
"""From the sound move to the one that is made. No habit looks at the coach's figures."""

CLUELESS: dict[str, Callable[[View, Random], Action]] = {
    "random": lambda view, rng: rng.choice(view.moves),
    "first legal move": lambda view, rng: view.moves[0],
}


def _trumps(view: View, bid: Action) -> int:
    trump = bid.suit or view.upcard.suit
    assert trump is not None
    return sum(suit_of(card, trump) is trump for card in cards_to_play(view, trump))


def _waits_for_three_trumps(phase: Phase, seat: int) -> Habit:
    def habit(view: View, sound: Action) -> Action:
        here = view.phase is phase and place(view) == seat
        return PASS if here and sound != PASS and _trumps(view, sound) < 3 else sound

    return habit


def _orders_on_two_in_third_seat(view: View, sound: Action) -> Action:
    here = view.phase is Phase.ROUND_ONE and place(view) == 2
    return ORDER if here and sound == PASS and _trumps(view, ORDER) >= 2 else sound


def _goes_alone_on_three(view: View, sound: Action) -> Action:
    calls = sound.kind in (Kind.ORDER, Kind.CALL) and not sound.alone
    return Action(f"{sound}-alone") if calls and _trumps(view, sound) >= 3 else sound


def _discards_the_lowest(view: View, sound: Action) -> Action:
    return discard(Sight(view).cards[0]) if view.phase is Phase.DISCARD else sound


def _leads_trump_on_defence(view: View, sound: Action) -> Action:
    if view.phase is not Phase.PLAY or view.trick:
        return sound
    sight = Sight(view)
    return Action(sight.trumps[-1]) if sight.trumps and not sight.making else sound


def _never_draws_trump(view: View, sound: Action) -> Action:
    if view.phase is not Phase.PLAY or view.trick or view.maker is not view.seat:
        return sound
    sight = Sight(view)
    draws_trump = sound.card in sight.trumps
    return Action(sight.side_cards[-1]) if sight.side_cards and draws_trump else sound


def _takes_partners_trick(view: View, sound: Action) -> Action:
    if view.phase is not Phase.PLAY:
        return sound
    sight = Sight(view)
    winners = [card for card in sight.playable if sight.heads(card)]
    holds_back = sight.partner_winning and winners and sound.card not in winners
    return Action(winners[0]) if holds_back else sound


HABITS: dict[str, Habit] = {
    "pass-2-1": _waits_for_three_trumps(Phase.ROUND_TWO, 0),
    "pass-1-2": _waits_for_three_trumps(Phase.ROUND_ONE, 1),
    "pass-1-4": _waits_for_three_trumps(Phase.ROUND_ONE, 3),
    "call-1-3": _orders_on_two_in_third_seat,
    "missed-loner": with_partner,
    "rash-loner": _goes_alone_on_three,
    "discard": _discards_the_lowest,
    "defender-trump": _leads_trump_on_defence,
    "maker-no-trump": _never_draws_trump,
    "overtake": _takes_partners_trick,
}
"""By the name of the leak that each should be found as."""
