"""What is wrong with a bid, beside the best one. Each gist completes a sentence after `They`."""

from collections.abc import Iterator

from ...actions import KEEP, ORDER, PASS
from ...position import Phase
from ...text.actions import doing
from ...text.cards import the
from ...text.figures import estimate, how_often, roughly_how_often
from .bid_facts import Needs, Stopper, TrumpCount, UpcardGoesTo
from .bids import (
    LONE_HOPE,
    RISKY,
    blocks_a_loner,
    chance_of_four,
    chances_of,
    defends,
    is_time_to_block,
    trump_of,
)
from .reason import MoveChoice, Reason

_EUCHRE = "ends in a euchre (under three tricks)"


def bid_faults(worse: MoveChoice, best: MoveChoice) -> Iterator[Reason]:
    view = worse.view
    if worse.action == KEEP:
        poor = "nines and tens seldom win tricks, and a redeal would cost nothing"
        yield Reason("kept a hand of nines and tens", poor)
    elif view.phase in (Phase.FARMER, Phase.BLIND_CALL):
        return
    elif worse.action == PASS:
        yield from _timid(worse, best)
    elif best.action == PASS:
        yield from _rash(worse)
    elif trump_of(view, worse.action) is not trump_of(view, best.action):
        yield from _wrong_suit(worse, best)
    elif worse.action.alone:
        yield from _needless_loner(worse, best)
    else:
        four = _you_take_them(worse, chance_of_four(view, best.option))
        goal = "three" if defends(view) else "all five"
        missed = f"this hand is worth going alone: {goal} tricks score four points, and {four}"
        yield Reason("missed a chance to go alone", missed)


def _timid(worse: MoveChoice, best: MoveChoice) -> Iterator[Reason]:
    view, risk = worse.view, chances_of(best.option).euchre
    if blocks_a_loner(view, best.option, worse.option):
        free = ", and passing leaves them free to go alone for four"
        yield Reason("left the other side free to go alone", Needs(view.seat.side.other, 4), free)
    if risk <= 0.5:
        brings = _how_often(worse, "brings three tricks or more", 1 - risk)
        yield Reason(
            "passed a hand worth a call",
            f"passing wastes a good chance: {doing(view, best.action)}",
            TrumpCount(trump_of(view, best.action)),
            f" {brings}",
        )


def _rash(worse: MoveChoice) -> Iterator[Reason]:
    if is_time_to_block(worse.view):
        stopper = Stopper(trump_of(worse.view, worse.action))
        gist = "blocked a loner that they could have stopped"
        yield Reason(gist, _euchred(worse), ", and no block is needed, as ", stopper)
    if chances_of(worse.option).euchre >= RISKY:
        gist, count = "called on too little", TrumpCount(trump_of(worse.view, worse.action))
        ends = _how_often(worse, _EUCHRE, chances_of(worse.option).euchre)
        call = (doing(worse.view, worse.action), count, f" {ends}")
        if worse.view.upcard.rank in "JA":
            gift = f", and it hands the other side {the(worse.view.upcard)}"
            yield Reason(gist, *call, gift, given=UpcardGoesTo(partner=False))
        yield Reason(gist, *call)
    if worse.action == ORDER and worse.view.dealer is worse.view.seat.partner:
        hasty = "after a pass your partner can still pick it up, or turn it down with a poor hand"
        yield Reason("took the choice from their partner", hasty)


def _wrong_suit(worse: MoveChoice, best: MoveChoice) -> Iterator[Reason]:
    risk = chances_of(best.option).euchre
    if chances_of(worse.option).euchre > risk + 0.02:
        other = doing(best.view, best.action)
        plain, figure = f", and {other} is safer", f", against {estimate(risk)} for {other}"
        against = plain if worse.plain else figure
        yield Reason("named the wrong suit", _euchred(worse), against)


def _needless_loner(worse: MoveChoice, best: MoveChoice) -> Iterator[Reason]:
    view, gist = worse.view, "went alone without good cause"
    four = chance_of_four(view, worse.option)
    if four >= LONE_HOPE:
        yield Reason(gist, Needs(view.seat.side, 2), ", so going alone adds risk for nothing")
    goal = "three" if defends(view) else "all five"
    bonus = f"going alone pays only with {goal} tricks, and {_you_take_them(worse, four)}"
    risks = [chances_of(choice.option).euchre for choice in (best, worse)]
    if not defends(view) and risks[1] > risks[0] + 0.02:
        rises = ", while the risk of a euchre rises from " + " to ".join(map(estimate, risks))
        yield Reason(gist, bonus, ", while the risk of a euchre rises" if worse.plain else rises)
    yield Reason(gist, bonus, " without your partner's help")


def _how_often(choice: MoveChoice, deed: str, chance: float) -> str:
    return (roughly_how_often if choice.plain else how_often)(deed, chance)


def _you_take_them(choice: MoveChoice, chance: float) -> str:
    return f"you {_how_often(choice, 'take them', chance)}"


def _euchred(choice: MoveChoice) -> str:
    risk = chances_of(choice.option).euchre
    ends = _how_often(choice, _EUCHRE, risk)
    return f"{doing(choice.view, choice.action)} {ends}"
