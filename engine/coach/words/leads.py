"""Why a card is led."""

from collections.abc import Iterator

from ...bots.sight import Sight
from ...cards import Card
from ...text.cards import the, your_trumps
from .card_facts import (
    AllHighest,
    Highest,
    LongShots,
    MadeTrump,
    NearTheTop,
    OnlyOne,
    OpponentsOut,
    Outranked,
    ShownVoid,
    TrumpsAgainst,
)
from .follows import at_stake
from .loners import leads_against
from .reason import NO_MATTER, MoveChoice, Reason
from .throws import EMPTY_A_SUIT, empties_a_suit
from .trick_facts import Beatable, SureTrick

_DRAW = "to draw out the other side's trumps"


def lead_reasons(choice: MoveChoice) -> Iterator[Reason]:
    sight, card, rivals = choice.sight, choice.card, choice.rival_cards
    trumps = [rival for rival in rivals if rival in sight.trumps]
    side = [rival for rival in rivals if rival not in trumps]
    if sight.won == 2 and sight.lost:
        yield Reason("to take the third trick", SureTrick(card), at_stake(sight))
    if choice.hardly_matters:
        yield from _any_lead(sight, card)
    yield from leads_against(sight, card)
    if card in sight.trumps:
        yield from _trump_lead(sight, card, side) if side else _which_trump(sight, card, trumps)
    elif sight.is_boss(card):
        yield from _side_winner(sight, card, side, bool(trumps))
    else:
        yield from _purposeful_lead(sight, card, side)
        yield from _keeping_trumps(choice) if trumps else _which_loser(sight, card, side)


def _any_lead(sight: Sight, card: Card) -> Iterator[Reason]:
    lead = f"lead {the(card)}. It hardly matters here: "
    if not any(map(sight.is_boss, sight.cards)):
        yield Reason(NO_MATTER, lead, LongShots())
    yield Reason(NO_MATTER, lead, AllHighest())


def _trump_lead(sight: Sight, card: Card, side: list[Card]) -> Iterator[Reason]:
    lead = f"lead {the(card, sight.trump)}"
    if not sight.opponents_may_trump:
        for loser in reversed([rival for rival in side if not sight.is_boss(rival)]):
            hope = f", so {lead} first: they may throw away the card that would beat {the(loser)}"
            yield Reason("to make the other side throw cards away", OpponentsOut(sight.trump), hope)
        return
    aces = [rival for rival in sight.side_cards if sight.is_boss(rival)]
    safer = f", which makes your {aces[-1].label} safer" if aces else ""
    if sight.is_boss(card):
        draw = f": lead it to win the trick and draw out the other side's trumps{safer}"
        yield Reason(_DRAW, Highest(card), draw)
    if not sight.led_before(sight.trump) and sight.may_follow(sight.seat.partner, sight.trump):
        support = f", so {lead} to help them draw out the other side's trumps"
        yield Reason("to support their partner's call", MadeTrump(sight.seat.partner), support)
    if sight.alone and sight.making and not sight.lost and not aces:
        last = f"you are alone and want all five tricks, so {lead} and leave {the(side[-1])} till "
        hope = "last: by then the opponents may have thrown away the cards that beat it"
        yield Reason("to make the other side throw cards away", last + hope)
    if sight.making or aces:
        forces = f", so {lead}: even if it loses, it draws a trump from anyone who has one"
        yield Reason(_DRAW, TrumpsAgainst(), forces, safer)


def _which_trump(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    best = rivals[-1]
    if sight.strength(best) > sight.strength(card):
        low = f", so lead a low trump, {the(card)}, and save {the(best)} for a later trick"
        yield Reason("to force out a high trump cheaply", Outranked(best), low)
    else:
        yield Reason("to make sure of the trick", Beatable(best), ", but ", SureTrick(card))
        higher = f", so lead {the(card, sight.trump)}, which is harder to beat"
        yield Reason("to lead the trump with the best chance", Beatable(best), higher)


def _side_winner(sight: Sight, card: Card, side: list[Card], not_trump: bool) -> Iterator[Reason]:
    gist, suit = "to take a trick with a high card", sight.suit(card)
    sure = ", so the trick is sure to be your side's"
    yield Reason(gist, OpponentsOut(sight.trump), " and ", Highest(card), sure)
    force = f", so lead {the(card)}: they must either spend a trump on it or let it go"
    yield Reason("to make the other side spend a trump", OpponentsOut(suit), force)
    for other in side:
        if sight.is_boss(other) and len(sight.out(sight.suit(other))) < len(sight.out(suit)):
            safer = (
                f", and it is less likely to be trumped than {the(other)}, because more "
                f"{suit.word} than {sight.suit(other).word} are unseen"
            )
            yield Reason(gist, Highest(card), safer)
    if not_trump or not all(map(sight.is_boss, side)):
        keep = f", and you keep {your_trumps(len(sight.trumps))} for later" if not_trump else ""
        yield Reason(gist, Highest(card), f", so it wins unless someone trumps it{keep}")


def _purposeful_lead(sight: Sight, card: Card, side: list[Card]) -> Iterator[Reason]:
    """A side card that is not the highest, led for what it sets up."""
    suit, partner = sight.suit(card), sight.seat.partner
    yield Reason("to take a sure trick", OpponentsOut(suit), " and no trumps, so ", SureTrick(card))
    if sight.may_follow(partner, sight.trump):
        chance = f", so leading {the(card)} may let them win the trick with a trump"
        yield Reason("to let their partner trump", ShownVoid(partner, suit), chance)
    if empties_a_suit(sight, card) and any(len(sight.in_suit(sight.suit(r))) > 1 for r in side):
        then = f": lead it now, and you can trump {suit.word} later"
        yield Reason(EMPTY_A_SUIT, OnlyOne(card), then)


def _keeping_trumps(choice: MoveChoice) -> Iterator[Reason]:
    sight, card = choice.sight, choice.card
    gist, partner = "to keep trumps for later", sight.seat.partner
    closest = next(other for other in choice.other_cards if other in sight.trumps)
    lead = f"lead {the(card)} and keep {your_trumps(len(sight.trumps))}"
    if sight.may_follow(partner, sight.trump):
        only = f", so a trump lead could draw out only your partner's: {lead}"
        yield Reason(gist, OpponentsOut(sight.trump), only)
    if not sight.view.sits_out(partner):
        wait = f" and will win later anyway, so lead {the(card)} and give your partner a chance"
        yield Reason("to give their partner a chance at the trick", Highest(closest), wait)
    if not sight.making and len(sight.cards) >= 4:
        yield Reason(gist, f"leading trump usually helps the side that chose it, so {lead}")
    risk = f", which would beat your {closest.label} if you led it, so {lead} for a later trick"
    yield Reason(gist, Outranked(closest), risk)
    yield Reason(gist, Highest(closest), f" and will win later anyway, so {lead}")


def _which_loser(sight: Sight, card: Card, side: list[Card]) -> Iterator[Reason]:
    above = sight.higher_out(card)
    if all(len(sight.higher_out(rival)) > len(above) for rival in side):
        gist = "to lead the card with the best chance"
        lead = f"lead {the(card)}, which has a better chance of winning than {the(side[-1])}: "
        yield Reason(gist, lead, NearTheTop(card))
        yield Reason(gist, lead, "fewer unseen cards outrank it")
    if all(sight.strength(r) > sight.strength(card) and not sight.is_boss(r) for r in side):
        spare = f"lead {the(card)}, a card that you can spare, and keep {the(side[-1])} for later"
        yield Reason("to keep the better cards", spare)
    for rival in reversed(side):
        if sight.opponents_may_trump and not OpponentsOut(sight.suit(card)).holds(sight.view):
            instead = f" and could trump {the(rival)}, so lead {the(card)} instead"
            yield Reason("to keep from being trumped", OpponentsOut(sight.suit(rival)), instead)
