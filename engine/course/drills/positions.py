"""Positions to ask about, as they arise when four club players play."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ...actions import Action
from ...bots import club
from ...hand import Hand, deal
from ...position import Phase
from ...rules import Rules
from ...seats import NIL, SEATS, Seat, Side, Tally
from ...view import View, view_of, view_to_act
from ..disguise import seen_from_south
from ..skills import Skill, skill_of
from .themes import MOST_POINTS

_USUAL_POINTS = (1, 1, 1, 2, 2)
_RASH = 0.3


def views_in_a_deal(skill: Skill, rules: Rules, rng: Random) -> list[View]:
    """The views in a fresh deal that might hold a question on a skill, in no order."""
    hands = _played(skill, rules, rng)
    asked = [(hand, seat) for hand in hands for seat in _asked(skill, hand, rng)]
    rng.shuffle(asked)
    return [view_of(replace(hand, rules=rules), seat) for hand, seat in asked]


def from_south(view: View) -> View:
    return view_of(seen_from_south(view, view.seat), Seat.S)


def _played(skill: Skill, rules: Rules, rng: Random) -> Iterator[Hand]:
    """One deal after each action, for as long as it can be of use to a skill.

    The score leaves room for any hand, so that the right move seldom hangs on the end of the
    game. A very short game is played as a longer one, or nobody would ever go alone.
    """
    roomy = replace(rules, target=max(rules.target, MOST_POINTS + 1))
    score = _some_score(roomy, rng)
    hand = deal(roomy, rng.choice(SEATS), rng, score)
    yield hand
    while not hand.over and not _is_past(skill, hand):
        hand = hand.after(_move(skill, hand, rng))
        yield hand


def _some_score(rules: Rules, rng: Random) -> Tally:
    if not rules.deals:
        return Tally(*(rng.randrange(rules.target - MOST_POINTS) for _ in range(2)))
    score = NIL
    for _ in range(rng.randrange(rules.deals)):
        score = score.plus(Tally.only(rng.choice(list(Side)), rng.choice(_USUAL_POINTS)))
    return score


def _move(skill: Skill, hand: Hand, rng: Random) -> Action:
    """A club player's loner is seldom euchred, so where that has its own score some are rash."""
    move = club.choose(view_to_act(hand), rng)
    may_be_rash = skill is Skill.SCORE and hand.rules.loner_euchre == MOST_POINTS
    if may_be_rash and (alone := f"{move}-alone") in (hand.legal or ()) and rng.random() < _RASH:
        return Action(alone)
    return move


def _is_past(skill: Skill, hand: Hand) -> bool:
    if hand.phase is not Phase.PLAY:
        return False
    if skill is Skill.DEFEND_LONER:
        return not hand.loners
    return skill in (Skill.BID, Skill.DISCARD, Skill.CARD_ORDER)


def _asked(skill: Skill, hand: Hand, rng: Random) -> tuple[Seat, ...]:
    """The seats that could be asked now."""
    match skill:
        case Skill.SCORE:
            return (rng.choice(SEATS),) if hand.over else ()
        case Skill.CARD_ORDER | Skill.TRICK_WINNER | Skill.COUNT_TRUMPS:
            between_tricks = hand.phase is Phase.PLAY and not hand.trick
            return hand.in_play(Seat.N) if between_tricks else ()
    fits = bool(hand.trick) if skill is Skill.FOLLOW_SUIT else skill_of(hand) is skill
    return (hand.to_act,) if hand.to_act and fits else ()
