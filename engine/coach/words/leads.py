"""Why a card is led."""

from collections.abc import Iterator

from ...bots.sight import Sight
from ...cards import Card
from .facts import (
    Highest,
    MadeTrump,
    OnlyOne,
    OpponentsOut,
    Outranked,
    ShownVoid,
    SureTrick,
    TrumpsAgainst,
)
from .follows import at_stake
from .phrases import the
from .reason import Choice, Reason
from .throws import can_win_later, empties_a_suit

DRAW = "to draw out the other side's trumps"


def lead_reasons(choice: Choice) -> Iterator[Reason]:
    sight, card, rivals = choice.sight, choice.card, choice.rival_cards
    if sight.won == 2 and sight.lost:
        yield Reason("to take the third trick", SureTrick(card), *at_stake(sight))
    if card in sight.trumps:
        yield from _trump_leads(sight, card, rivals)
    elif sight.is_boss(card):
        yield from _winner_leads(sight, card, rivals)
    else:
        yield from _low_leads(sight, card, rivals)


def _trump_leads(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    side = [rival for rival in rivals if rival not in sight.trumps]
    higher = [rival for rival in rivals if sight.strength(rival) > sight.strength(card)]
    if not side:
        if not higher:
            yield Reason(
                "to win the trick for certain",
                SureTrick(card),
                ", but ",
                Outranked(rivals[-1]),
                f", which would beat {the(rivals[-1])}",
            )
        else:
            force = (
                f", so lead a low trump, {the(card)}, and save {the(higher[-1])} for a later trick"
            )
            yield Reason("to force out a high trump cheaply", Outranked(higher[-1]), force)
        return
    if not sight.opponents_may_trump:
        if losers := [rival for rival in side if not SureTrick(rival).holds(sight.view)]:
            hope = f", so lead {the(card)} first: they may throw away the card that would beat {the(losers[-1])}"
            yield Reason("to make the other side throw cards away", OpponentsOut(sight.trump), hope)
        return
    aces = [rival for rival in sight.side_cards if sight.is_boss(rival)]
    safer = f" before they can trump your {aces[-1].label}" if aces else ""
    if sight.is_boss(card):
        draw = f": lead it to win the trick and pull out any trumps against you{safer}"
        yield Reason(DRAW, Highest(card), draw)
    support = f" and probably has high ones, so lead {the(card, sight.trump)} to help pull out the opponents' trumps"
    yield Reason("to lead trump to partner's call", MadeTrump(sight.seat.partner), support)
    if sight.making or aces:
        keeping = f", and keep {the(higher[-1])} for later" if higher and not aces else ""
        draw = f", so lead {the(card, sight.trump)} to pull trumps out{safer}{keeping}"
        yield Reason(DRAW, TrumpsAgainst(), draw)


def _winner_leads(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    gist, suit = "to take a trick with a high card", sight.suit(card)
    keeps_trumps = any(rival in sight.trumps for rival in rivals)
    yield Reason(gist, OpponentsOut(sight.trump), " and ", Highest(card), ", so it is a sure trick")
    yield from _leads_to_be_trumped(sight, card)
    shown_out = any(
        suit in sight.view.voids[seat] and sight.may_follow(seat, sight.trump)
        for seat in sight.opponents
    )
    if shown_out or OpponentsOut(suit).holds(sight.view):
        force = f", so it takes a trump to beat {the(card)}"
        yield Reason(
            "to make the other side spend a trump",
            Highest(card),
            ", so they must either spend a trump on it or let it win",
        )
        return
    for other in rivals:
        scarcer = len(sight.out(sight.suit(other))) < len(sight.out(suit))
        if other not in sight.trumps and sight.is_boss(other) and scarcer:
            safer = (
                f", and it is less likely to be trumped than {the(other)}, because more "
                f"{suit.word} than {sight.suit(other).word} are unseen"
            )
            yield Reason(gist, Highest(card), safer)
    also = (
        f", and leading it saves your trump{'s' * (len(sight.trumps) > 1)}" if keeps_trumps else ""
    )
    yield Reason(gist, Highest(card), f", so it wins unless someone trumps it{also}")


def _leads_to_be_trumped(sight: Sight, card: Card) -> Iterator[Reason]:
    partner, suit = sight.seat.partner, sight.suit(card)
    if sight.may_follow(partner, sight.trump) and not sight.is_boss(card):
        chance = f", so leading {the(card)} may let them win the trick with a trump"
        yield Reason("to let partner trump", ShownVoid(partner, suit), chance)


def _low_leads(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    suit, lead = sight.suit(card), f"lead {the(card)}"
    trumps = [rival for rival in rivals if rival in sight.trumps]
    side = [rival for rival in rivals if rival not in trumps]
    yield Reason("to take a sure trick", OpponentsOut(suit), " and no trumps, so ", SureTrick(card))
    yield from _leads_to_be_trumped(sight, card)
    aces = [rival for rival in side if can_win_later(sight, rival)]
    if sight.against_loner and aces and not sight.won:
        wait = f"{lead} and keep {the(aces[-1])}: it may stop the lone player's last card, and your partner gets a chance at this trick"
        if not sight.view.sits_out(sight.seat.partner):
            yield Reason("to keep an ace for the lone player's last card", wait)
    if empties_a_suit(sight, card) and any(sight.suit(rival) is not suit for rival in side):
        later = f": lead it now, and you can trump {suit.word} later"
        yield Reason("to empty a suit and trump it later", OnlyOne(card), later)
    if trumps:
        yield from _keeping_trumps(sight, card, trumps)
    if side and all(sight.suit(rival) is suit for rival in side):
        if sight.strength(side[-1]) < sight.strength(card):
            yield Reason(
                "to lead the card with the best chance",
                f"{lead}, your best {suit.singular}: fewer cards can beat it",
            )
    elif (
        side
        and all(len(sight.higher_out(r)) > len(sight.higher_out(card)) for r in side)
        and len(sight.higher_out(card)) == 1
    ):
        yield Reason(
            "to lead the card with the best chance",
            f"{lead}: only one {suit.singular}, {the(sight.higher_out(card)[0])}, can beat it, and that may not be against you",
        )
    if side and all(sight.strength(rival) > sight.strength(card) for rival in side):
        yield Reason(
            "to keep the better cards",
            f"{lead}, a card that you can spare, and keep {the(side[-1])} for a later trick",
        )


def _keeping_trumps(sight: Sight, card: Card, trumps: list[Card]) -> Iterator[Reason]:
    gist, best = "to keep trumps for later", sight.trumps[-1]
    yours = f"your trump{'s' * (len(sight.trumps) > 1)}"
    lead = f"lead {the(card)} and keep {yours}"
    if not sight.alone and sight.may_follow(sight.seat.partner, sight.trump):
        yield Reason(
            gist,
            OpponentsOut(sight.trump),
            f", so a trump lead could pull only your partner's: {lead}",
        )
    if not sight.making and len(sight.cards) >= 4:
        yield Reason(gist, f"leading trump usually helps the side that chose it, so {lead}")
    yield Reason(
        gist,
        Outranked(best),
        f", so rather than lead {the(best)} into it, {lead} to win a trick later",
    )
    if not sight.view.sits_out(sight.seat.partner):
        yield Reason(
            gist,
            Highest(best),
            f" and will win a trick whenever you play it, so lead {the(card)} and give your partner a chance at this one",
        )
    yield Reason(gist, Highest(best), f", so {lead} to win the lead back")
