"""What is wrong with a move, beside the best one."""

from collections.abc import Iterator

from ...actions import PASS, Kind
from ...position import Phase
from .bid_facts import Holding, Needs, UpcardGoesTo
from .bids import RISKY, euchre_chance, march_chance, trump_of
from .facts import (
    Beatable,
    Beats,
    Highest,
    MadeTrump,
    OnlyOne,
    OpponentsOut,
    Outranked,
    PartnerAhead,
    PartnerHasIt,
    PartnerToPlay,
    SureTrick,
    TrumpsAgainst,
)
from .phrases import doing, percent, the
from .reason import Choice, Reason
from .throws import can_win_later, empties_a_suit, guarded_by


def fault_reasons(worse: Choice, best: Choice) -> Iterator[Reason]:
    """Each gist completes `It ...`."""
    view = worse.view
    if view.phase is Phase.DISCARD:
        return _bad_throws(worse, best)
    if view.phase is Phase.PLAY:
        return _bad_follows(worse, best) if view.trick else _bad_leads(worse, best)
    return _bad_bids(worse, best)


def _bad_bids(worse: Choice, best: Choice) -> Iterator[Reason]:
    view, us = worse.view, worse.view.seat.side
    if view.phase is Phase.FARMER:
        if worse.action.kind is Kind.KEEP:
            yield Reason(
                "kept a hand of nines and tens",
                "nines and tens seldom win tricks, and a redeal would cost nothing",
            )
        return
    if worse.action == PASS:
        holding = Holding(trump_of(view, best.action))
        if euchre_chance(best.option) <= 0.5:
            makes = percent(1 - euchre_chance(best.option))
            yield Reason(
                "passed a hand worth a call",
                "passing wastes a good chance: ",
                holding,
                f", and {doing(best.action)} takes three tricks or more {makes} of the time",
            )
        elif (
            worse.option.points > best.option.points
            and view.rules.target - view.score.of(us.other) > 2
        ):
            yield Reason(
                "left the other side free to go alone",
                Needs(us.other, 4),
                ", and passing leaves them free to go alone for four",
            )
        return
    trump, risk = trump_of(view, worse.action), euchre_chance(worse.option)
    euchred = (
        f"{doing(worse.action)} is euchred (takes under three tricks) {percent(risk)} of the time"
    )
    if best.action == PASS:
        if risk >= RISKY:
            gist = "called on too little"
            yield Reason(
                gist, Holding(trump), " and ", UpcardGoesTo(partner=False), f", so {euchred}"
            )
            yield Reason(gist, Holding(trump), f", so {euchred}")
    elif trump is not trump_of(view, best.action):
        if risk > euchre_chance(best.option) + 0.02:
            against = f", against {percent(euchre_chance(best.option))} for {doing(best.action)}"
            yield Reason("named the wrong suit", euchred, against)
    elif worse.action.alone:
        gist = "went alone without good cause"
        yield Reason(
            gist, Needs(us, 2), ", so going alone gives up your partner's help for nothing"
        )
        if view.maker is None or view.maker.side is us:
            if risk > euchre_chance(best.option) + 0.02:
                yield Reason(
                    gist,
                    f"alone you take all five tricks only {percent(march_chance(worse.option))} of the time, and the risk of a euchre rises from {percent(euchre_chance(best.option))} to {percent(risk)}",
                )
        else:
            yield Reason(
                gist,
                f"alone you take the three tricks that you need only {percent(risk)} of the time, and you lose your partner's help",
            )
    elif view.maker is None or view.maker.side is us:
        yield Reason(
            "missed a chance to go alone",
            f"with your partner you can score two at most, but alone you take all five tricks, for four points, {percent(march_chance(best.option))} of the time",
        )


def _bad_follows(worse: Choice, best: Choice) -> Iterator[Reason]:
    sight, card, better = worse.sight, worse.card, best.card
    assert sight.top is not None
    if sight.heads(card) and sight.heads(better):
        if sight.strength(card) > sight.strength(better):
            spent = f", so {the(card)} is more than you need to spend"
            yield Reason("spent a higher card than the trick needed", SureTrick(better), spent)
            yield Reason(
                "spent a higher card than the trick needed",
                Beats(better),
                f" too, and would save {the(card)} for a later trick",
            )
        else:
            yield Reason("played too low", Beatable(card), ", but ", SureTrick(better))
            yield Reason("played too low", Beatable(card), f", and {the(better)} is harder to beat")
    elif sight.heads(card):
        gist = "spent a good card on a trick that partner was winning"
        yield Reason(gist, PartnerHasIt(), f", so {the(card)} is wasted on it")
        yield Reason(gist, PartnerAhead(), f", so {the(card)} is better saved for a later trick")
        yield Reason(
            "spent a good card too soon",
            PartnerToPlay(),
            f", so {the(card)} is better saved for a later one",
        )
    elif sight.heads(better):
        if sight.partner_winning:
            yield Reason(
                "left partner's card open to be beaten",
                f"{the(card)} does not help your partner: ",
                Beatable(sight.top.card),
            )
        else:
            gist, gives_up = "let a trick go", f"{the(card)} cannot win this trick, while "
            yield Reason(gist, gives_up, SureTrick(better))
            yield Reason(gist, gives_up, Beats(better))
    else:
        yield from _bad_throws(worse, best)


def _bad_throws(worse: Choice, best: Choice) -> Iterator[Reason]:
    sight, card, better = worse.sight, worse.card, best.card
    would_do = f", when {the(better)} could go instead"
    if card in sight.trumps and better not in sight.trumps:
        yield Reason(
            "threw a trump away", f"this gives up a trump, {the(card, sight.trump)}{would_do}"
        )
    if can_win_later(sight, card) and not sight.is_boss(better):
        yield Reason(
            "threw a winner away", Highest(card), ", so this gives up a card that could win a trick"
        )
    if sight.suit(card) is not sight.suit(better):
        if sight.against_loner and not OpponentsOut(sight.suit(card)).holds(sight.view):
            yield Reason(
                "kept the wrong suit",
                OpponentsOut(sight.suit(better)),
                f", so {the(better)} is the card that you can spare",
            )
        if empties_a_suit(sight, better) and not empties_a_suit(sight, card):
            suit = sight.suit(better).word
            yield Reason(
                "missed a chance to empty a suit",
                OnlyOne(better),
                f": by keeping it you have to follow {suit}, when you could have trumped them",
            )
        if high := guarded_by(sight, card):
            ace = the(sight.higher_out(high)[0])
            yield Reason(
                "left a high card unprotected",
                f"without {the(card)}, your {high.label} stands alone and falls if {ace} is led",
            )
    if len(sight.higher_out(card)) < len(sight.higher_out(better)) and sight.strength(
        card
    ) > sight.strength(better):
        yield Reason(
            "threw the better card away",
            f"{the(card)} has more chance than {the(better)} of winning a later trick, so it is the one to keep",
        )


def _bad_leads(worse: Choice, best: Choice) -> Iterator[Reason]:
    sight, card, better = worse.sight, worse.card, best.card
    if better in sight.trumps and card not in sight.trumps:
        if sight.making:
            gist = "left the other side's trumps undrawn"
            if sight.is_boss(card):
                yield Reason(
                    gist,
                    TrumpsAgainst(),
                    f", so {the(card)} could be trumped: pull trumps out first",
                )
            if sight.opponents_may_trump:
                yield Reason(
                    gist,
                    MadeTrump(sight.seat.partner),
                    f" and would like one led: {the(card)} leaves the opponents' trumps in their hands",
                )
            yield Reason(
                gist, TrumpsAgainst(), f", and leading {the(card)} does nothing to pull trumps out"
            )
    elif card in sight.trumps and better not in sight.trumps:
        gist = "led a trump that was better kept"
        yield Reason(
            gist,
            OpponentsOut(sight.trump),
            f", so leading {the(card)} spends a trump and pulls none of theirs",
        )
        if not sight.making and not sight.is_boss(card):
            yield Reason(
                gist, f"leading {the(card)} pulls trumps out, which is just what the makers want"
            )
        yield Reason(
            gist,
            Outranked(card),
            f", so {the(card)} could lose if you lead it, when it might win by trumping later",
        )
        yield Reason(
            gist,
            Highest(card),
            ", so it wins whenever you play it, and leading it now spends it too soon",
        )
    gist = "passed up a better lead"
    if sight.suit(card) is sight.suit(better) or not sight.is_boss(card):
        yield Reason(gist, Beatable(card), ", while ", SureTrick(better))
        yield Reason(gist, Beatable(card), ", while ", Highest(better))
