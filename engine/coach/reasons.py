"""Why a move is right, or what is wrong with it, in one or two sentences for a learner."""

from collections.abc import Iterator

from ..actions import PASS, Action
from ..errors import IllegalError
from ..position import Phase
from ..text.actions import beside, doing
from ..text.prose import sentences
from ..view import View
from .values import Evaluation, Option
from .words.bid_faults import bid_faults
from .words.bids import best_call, bid_reasons, chances_of, defends
from .words.card_faults import card_faults
from .words.follows import follow_reasons
from .words.leads import lead_reasons
from .words.no_choice import no_choice_reasons
from .words.playouts import chances_in_words, comparison, plain_comparison
from .words.reason import MoveChoice, Reason, first_true
from .words.throws import discard_reasons

SMALL_LOSS = 0.10
"""In points. A move that gives away less is not called a fault."""
LONGEST = 260
"""In characters: about what a phone can show beside the cards."""


def reason_for(view: View, action: Action, evaluation: Evaluation, plain: bool = False) -> str:
    """Why to make a move. The coach never argues for a clearly worse one: it gives its fault.

    A `plain` reason has no figures.
    """
    choice = _choice(view, action, evaluation, plain)
    if not choice.is_good:
        if choice.option.lost >= SMALL_LOSS:
            return fault_of(view, action, evaluation, plain)
        move, best = doing(view, choice.action), doing(view, evaluation.best)
        return sentences(f"{move} is fine, though the coach slightly prefers {best}.")
    if forced := _no_choice(choice):
        return sentences(forced.words(view))
    rule = rule_behind(choice)
    why = rule.words(view) if rule else _compared(choice, choice.option, choice.rivals[0])
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.ALONE) and not plain:
        return _fitted(why, *_chances(choice))
    tie = _near_tie(choice) if rule or not choice.rivals[0].tied else ""
    return _fitted(why, f"{tie}.", "it is a near tie.") if tie else sentences(why)


def fault_of(view: View, action: Action, evaluation: Evaluation, plain: bool = False) -> str:
    """Why a move is worse than the best one."""
    choice, best = _choice(view, action, evaluation, plain), evaluation.best
    if action == best:
        return f"Nothing is wrong with {doing(view, best)}: it is the coach's choice too."
    if choice.is_good:
        return sentences(f"{doing(view, choice.action)} is about as good as {doing(view, best)}.")
    rule = rule_against(choice)
    figures = _compared(choice, evaluation.of(best), choice.option)
    return _fitted(rule.words(view), figures, "") if rule else sentences(figures)


def rule_behind(choice: MoveChoice) -> Reason | None:
    """The rule of thumb that explains a good move; None if only the play-outs do."""
    return _no_choice(choice) or first_true(_rules_of_thumb(choice), choice.view)


def rule_against(choice: MoveChoice) -> Reason | None:
    """The rule of thumb that a worse move breaks; None if only the play-outs tell against it."""
    best = MoveChoice(choice.view, choice.evaluation.best, choice.evaluation)
    if choice.action.card is None:
        return first_true(bid_faults(choice, best), choice.view)
    return first_true(card_faults(choice.sight, choice.card, best.card), choice.view)


def _choice(view: View, action: Action, evaluation: Evaluation, plain: bool) -> MoveChoice:
    if action not in view.moves:
        raise IllegalError(view.why_illegal(action) or f"{action} is not one of your moves.")
    return MoveChoice(view, Action(action), evaluation, plain)


def _compared(choice: MoveChoice, better: Option, worse: Option) -> str:
    return (plain_comparison if choice.plain else comparison)(choice.view, better, worse)


def _fitted(first: str, *seconds: str) -> str:
    """A sentence, then the first of the `seconds` that there is room for, or else the last."""
    texts = [sentences(first, second) for second in seconds]
    return next((text for text in texts if len(text) <= LONGEST), texts[-1])


def _no_choice(choice: MoveChoice) -> Reason | None:
    return first_true(no_choice_reasons(choice), choice.view)


def _rules_of_thumb(choice: MoveChoice) -> Iterator[Reason]:
    if choice.view.phase is Phase.DISCARD:
        return discard_reasons(choice)
    if choice.view.phase is not Phase.PLAY:
        return bid_reasons(choice)
    return follow_reasons(choice) if choice.view.trick else lead_reasons(choice)


def _near_tie(choice: MoveChoice) -> str:
    if not choice.ties:
        return ""
    if choice.plain:
        return f"{beside(choice.view, choice.ties[0], choice.action)} is about as good"
    if choice.action.card and len(choice.ties) == len(choice.others) > 1:
        return "it is a near tie with the other cards that you could choose"
    return f"it is a near tie with {beside(choice.view, choice.ties[0], choice.action)}"


def _chances(choice: MoveChoice) -> Iterator[str]:
    """How the hand would end after a bid, or the best bid that a pass gives up. Longest first."""
    view = choice.view
    call = best_call(choice) if choice.action == PASS else choice.option
    full, brief = (chances_in_words(chances_of(call), explained) for explained in (True, False))
    if choice.action == PASS:
        plain, joiner = f"{doing(view, call.action)} would bring", ", which would bring"
    else:
        plain = f"{'the makers' if defends(view) else 'you'} can expect"
        joiner = f", and {plain}"
    is_close = bool(choice.ties) and call.tied
    opening = _near_tie(choice) + joiner if is_close else plain
    yield from (f"{opening} {full}.", f"{opening} {brief}.")
    if is_close:
        yield from (f"it is a near tie, and {plain} {brief}.", f"{plain} {brief}.")
