"""Why a move is right, or what is wrong with it, in one or two sentences for a learner."""

from collections.abc import Iterator

from ..actions import PASS, Action
from ..errors import IllegalError
from ..position import Phase
from ..view import View
from .values import Evaluation
from .words.bid_facts import Needs
from .words.bids import best_call, bid_reasons
from .words.facts import Equals, OnlyOne, TricksTaken
from .words.faults import fault_reasons
from .words.follows import follow_reasons
from .words.leads import lead_reasons
from .words.phrases import doing, sentences, the
from .words.playouts import PLAYED_OUT, chances_in_words, comparison
from .words.reason import Choice, Reason, first_true
from .words.throws import discard_reasons


def reason_for(view: View, action: Action, evaluation: Evaluation) -> str:
    """Why to make a move. The coach never argues for a clearly worse one: it gives its fault."""
    choice = _choice(view, action, evaluation)
    if not _is_good(choice):
        return fault_of(view, action, evaluation)
    rule = rule_behind(choice)
    if rule is None:
        played_out = f"{PLAYED_OUT}, {comparison(view, choice.option, choice.rivals[0])}."
        return sentences(played_out, _postscript(choice))
    return sentences(rule.words(view), _postscript(choice))


def fault_of(view: View, action: Action, evaluation: Evaluation) -> str:
    """Why a move is worse than the best one."""
    choice = _choice(view, action, evaluation)
    best = evaluation.of(evaluation.best)
    if action == evaluation.best:
        return sentences(f"nothing is wrong with {doing(action)}: it is the coach's choice too.")
    if _is_good(choice):
        return sentences(f"{doing(action)} is about as good as {doing(best.action)}.")
    rule = rule_against(choice)
    figures = f"{PLAYED_OUT}, {comparison(view, best, choice.option)}."
    return sentences(rule.words(view) if rule else "", figures)


def rule_behind(choice: Choice) -> Reason | None:
    """The rule of thumb that explains a good move; None if only the play-outs do."""
    return first_true(_candidates(choice), choice.view)


def rule_against(choice: Choice) -> Reason | None:
    """The rule of thumb that a worse move breaks; None if only the play-outs tell against it."""
    best = Choice(choice.view, choice.evaluation.best, choice.evaluation)
    return first_true(fault_reasons(choice, best), choice.view)


def _choice(view: View, action: Action, evaluation: Evaluation) -> Choice:
    if action not in view.moves:
        raise IllegalError(view.why_illegal(action) or f"{action} is not one of your moves.")
    return Choice(view, Action(action), evaluation)


def _is_good(choice: Choice) -> bool:
    best = choice.evaluation.best
    return choice.action == best or choice.option.tied or choice.same_as(best)


def _candidates(choice: Choice) -> Iterator[Reason]:
    view = choice.view
    if view.phase is Phase.DISCARD:
        yield from discard_reasons(choice)
    elif view.phase is not Phase.PLAY:
        yield from bid_reasons(choice)
    else:
        yield from _no_real_choice(choice)
        yield from follow_reasons(choice) if view.trick else lead_reasons(choice)


def _no_real_choice(choice: Choice) -> Iterator[Reason]:
    sight, card = choice.sight, choice.card
    if len(sight.cards) == 1:
        yield Reason("because it was the last card", f"{the(card)} is your last card, so play it")
    if len(sight.playable) == 1:
        yield Reason(
            "because it was the only card that followed suit",
            "you must follow suit, and ",
            OnlyOne(card),
        )
    gist, tricks = "when the result was already settled", TricksTaken(sight.won, sight.lost)
    if _is_settled(choice):
        yield Reason(gist, tricks, ", so the points for this hand are settled and any card will do")
    if sight.won >= 3:
        enough = Needs(sight.seat.side, 1 if sight.making else 2)
        yield Reason(gist, enough, " and has the three tricks for that, so any card will do")
    if not choice.others:
        equals = Equals(tuple(reversed(sight.playable)))
        yield Reason(
            "because the other cards were no different", equals, f", so {the(card)} will do"
        )


def _is_settled(choice: Choice) -> bool:
    """Is the score for the hand the same, whoever takes the tricks that are left?"""
    sight, view = choice.sight, choice.view
    makers, defenders = (sight.won, sight.lost) if sight.making else (sight.lost, sight.won)
    if makers >= 3:
        return defenders > 0
    lone_defence = any(seat.side is not sight.maker.side for seat in view.loners)
    return defenders >= 3 and (makers > 0 or lone_defence or not view.rules.super_euchre)


def _postscript(choice: Choice) -> str:
    """A second sentence: a bid's chances, and any near tie."""
    view = choice.view
    tied = [option.action for option in choice.others if option.tied]
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.ALONE):
        return _odds(choice, tied)
    if not tied or view.phase is Phase.BLIND_CALL:
        return ""
    rule = rule_behind(choice)
    if rule is None or "any card will do" in rule.words(view):
        return ""
    if len(tied) > 1 and len(tied) == len(choice.others):
        return "your other cards do about as well."
    return f"{doing(tied[0])} is about as good."


def _odds(choice: Choice, tied: list[Action]) -> str:
    view = choice.view
    call = best_call(choice) if choice.action == PASS else choice.option
    if call.chances is None:
        return ""
    whose = "your"
    if view.maker and view.maker.side is not view.seat.side:
        whose = "the makers'"
    opening = f"{whose} chances are"
    if choice.action == PASS:
        opening = f"the chances after {doing(call.action)} would be"
    close = f"it is a close call against {doing(tied[0])}; " if tied else ""
    return f"{close}{opening} {chances_in_words(call.chances)}."
