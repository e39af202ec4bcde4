"""Why a seat bids, passes, or goes alone."""

from collections.abc import Iterator

from ...actions import ORDER, PASS, Action, Kind
from ...bots.club_bidding import place
from ...cards import Suit
from ...position import Phase
from ...view import View
from ..values import Option
from .bid_facts import Holding, Needs, TurnedDown, UpcardGoesTo, trumps_held
from .phrases import colour, counted
from .reason import Choice, Part, Reason

RISKY = 0.33
"""A chance of being euchred at which a call about breaks even."""
SAFE = 0.2
LONE_HOPE = 0.15
"""A chance of all five tricks that makes a loner worth a thought."""


def trump_of(view: View, action: Action) -> Suit:
    """The suit that is trump after a bid other than a pass."""
    trump = view.trump or action.suit or view.upcard.suit
    assert trump is not None
    return trump


def best_call(choice: Choice) -> Option:
    """The best way to make trump."""
    return next(option for option in choice.evaluation.options if option.action != PASS)


def euchre_chance(option: Option) -> float:
    return option.chances.euchre if option.chances else 0.0


def march_chance(option: Option) -> float:
    return option.chances.march if option.chances else 0.0


def bid_reasons(choice: Choice) -> Iterator[Reason]:
    match choice.view.phase:
        case Phase.FARMER:
            return _farmers(choice)
        case Phase.BLIND_CALL:
            blind = (
                "you must name trump before you see your cards, so any suit is as good as another"
            )
            return iter([Reason("because a suit had to be named unseen", blind)])
        case Phase.ALONE:
            return _alone_or_together(choice)
    if choice.action == PASS:
        return _passes(choice)
    return _lone_calls(choice) if choice.action.alone else _calls(choice)


def _farmers(choice: Choice) -> Iterator[Reason]:
    if choice.action.kind is Kind.REDEAL:
        fresh = "nines and tens seldom win tricks, and a redeal costs nothing: ask for new cards"
        yield Reason("to swap a hand of nines and tens", fresh)


def _calls(choice: Choice) -> Iterator[Reason]:
    view, option = choice.view, choice.option
    trump, us = trump_of(view, choice.action), view.seat.side
    holding, risk = Holding(trump), euchre_chance(option)
    call = _verb(view, choice.action)
    if view.stuck:
        best = f", and {trump.word} are your {'best' if risk < 0.5 else 'least bad'} choice: "
        yield Reason(
            "because the dealer was stuck", "as dealer you have to name a suit", best, holding
        )
    passing = choice.evaluation.of(PASS)
    if risk > 0.5 and passing.points > option.points:
        block = f", so {call} even on poor cards: a euchre gives them two, but going alone could give them four"
        if view.rules.target - view.score.of(us.other) > 2:
            yield Reason("to stop the other side from going alone", Needs(us.other, 4), block)
    if march_chance(option) >= 2 * LONE_HOPE:
        safe = f", so {call} and keep your partner in: going alone would add only risk"
        yield Reason("to win the game without needless risk", Needs(us, 2), safe)
    modest = risk > SAFE or len(trumps_held(view, trump)) < 3
    if view.phase is Phase.ROUND_TWO and modest:
        is_next = trump.next is view.upcard.suit
        if is_next and view.dealer.side is not us:
            yield Reason(
                "to call the other suit of the turned-down colour",
                TurnedDown(),
                f", so {call}, the other {colour(trump)} suit: ",
                holding,
            )
        if not is_next and view.dealer.side is us:
            yield Reason(
                "to try the colour that partner had not turned down",
                TurnedDown(),
                f", so try a {colour(trump)} suit: ",
                holding,
            )
    gist = "because the hand was worth a call"
    if risk >= RISKY:
        thin = f", which is thin, but passing tends to cost you {'as much' if passing.tied else 'more'}"
        yield Reason("because passing looked no better", holding, thin)
    yield Reason(gist, holding, " and ", UpcardGoesTo(partner=True), f", so {call}")
    if view.phase is Phase.ROUND_ONE and view.upcard.rank in "JA":
        yield Reason(gist, holding, f", enough to {call} even though ", UpcardGoesTo(partner=False))
    yield Reason(gist, holding, f", enough to {call} with your partner's help")


def _lone_calls(choice: Choice) -> Iterator[Reason]:
    view = choice.view
    holding = Holding(trump_of(view, choice.action))
    if view.phase is Phase.ROUND_ONE and ORDER not in view.moves:
        only = ", enough to order it up, which the dealer's partner may do only by going alone"
        yield Reason("because the dealer's partner may order only alone", holding, only)
    yield from _going_alone(choice, holding)


def _going_alone(choice: Choice, holding: Holding) -> Iterator[Reason]:
    if march_chance(choice.option) > 0:
        prize = ", so go alone: all five tricks would score four points, and three still score one"
        yield Reason("to try for four points", holding, prize)


def _passes(choice: Choice) -> Iterator[Reason]:
    view, call = choice.view, best_call(choice)
    trump, risk = trump_of(view, call.action), euchre_chance(call)
    holding = Holding(trump)
    gist = "because the hand was too weak to call"
    if view.phase is Phase.ROUND_TWO:
        if risk >= RISKY:
            yield Reason(gist, "no suit is strong enough to call: even ", holding)
        if view.rules.stick_the_dealer and view.dealer.side is not view.seat.side:
            stuck = "pass, and an opponent may have to name trump on poor cards, because the dealer cannot pass again"
            yield Reason("to leave the dealer stuck", stuck)
    else:
        if ORDER not in view.moves:
            only = "as the dealer's partner you can order it up only by going alone, so pass: "
            yield Reason("because the dealer's partner may order only alone", only, holding)
        if place(view) == 0 and risk < 0.5 and (other := _longer_suit(view, trump)):
            count = counted(len(trumps_held(view, other)), "trump")
            wait = f"pass for now: if the dealer turns it down you speak first, and {other.word} would give you {count}"
            yield Reason("to wait for a better suit", wait)
        if risk >= RISKY:
            weak: tuple[Part, ...] = (holding, f", too little to {_verb(view, ORDER)}")
            if trumps_held(view, trump):
                yield Reason(gist, *weak, " when ", UpcardGoesTo(partner=False))
            yield Reason(gist, *weak)
    if choice.option.points < call.points - 0.1:
        risky = ", so a euchre would lose it: pass"
        yield Reason(
            "because a euchre would have lost the game", Needs(view.seat.side.other, 2), risky
        )
    fair = f", a fair hand, but passing tends to do {'as well' if call.tied else 'better'}"
    yield Reason("because passing looked no worse", holding, fair)


def _longer_suit(view: View, trump: Suit) -> Suit | None:
    """A suit for round two that gives three trumps or more, and no fewer than this one."""
    longest = max((s for s in Suit if s is not trump), key=lambda s: len(trumps_held(view, s)))
    enough = max(3, len(trumps_held(view, trump)))
    return longest if len(trumps_held(view, longest)) >= enough else None


def _alone_or_together(choice: Choice) -> Iterator[Reason]:
    view = choice.view
    assert view.trump is not None and view.maker is not None
    holding, making = Holding(view.trump), view.maker.side is view.seat.side
    if choice.action.alone:
        if making:
            yield from _going_alone(choice, holding)
        else:
            prize = ", so defend alone: three tricks by yourself would score four points, not two"
            yield Reason("to try for four points", holding, prize)
        return
    gist = "to keep partner's help"
    if len(trumps_held(view, view.trump)) >= 3:
        yield Reason(gist, Needs(view.seat.side, 2), ", so going alone would add only risk")
    if view.maker is view.seat.partner:
        yield Reason(
            gist,
            "your partner named trump, so play together unless you could take all five tricks by yourself: ",
            holding,
        )
    goal = "all five tricks" if making else "three tricks"
    yield Reason(
        gist, holding, f", too little to count on {goal} by yourself, so keep your partner in"
    )


def _verb(view: View, action: Action) -> str:
    if action.suit:
        return f"call {action.suit.word}"
    return "take it as trump" if view.seat is view.dealer else "order it up"
