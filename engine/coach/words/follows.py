"""Why a card is played to a trick that another seat has led."""

from collections.abc import Iterator

from ...bots.sight import Sight
from ...cards import Card
from .facts import (
    AllTrumps,
    Beatable,
    Beats,
    CannotWin,
    Highest,
    LastToPlay,
    PartnerAhead,
    PartnerHasIt,
    PartnerToPlay,
    ShownVoid,
    SureTrick,
)
from .phrases import the
from .reason import Choice, Part, Reason
from .throws import throw_reasons


def follow_reasons(choice: Choice) -> Iterator[Reason]:
    sight, card, rivals = choice.sight, choice.card, choice.rival_cards
    if not sight.heads(card):
        return _staying_low(sight, card, rivals)
    if sight.partner_winning:
        return _overtaking(sight, card, rivals)
    return _winning(sight, card, rivals)


def _staying_low(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    verb = "play" if sight.suit(card) is sight.view.led else "throw"
    winners = [rival for rival in rivals if sight.heads(rival)]
    losers = [rival for rival in rivals if rival not in winners]
    if winners:
        trumping = winners[0] in sight.trumps and sight.view.led is not sight.trump
        saved = f"your trump{'s' * (len(sight.trumps) > 1)}" if trumping else the(winners[-1])
        stay_low = f", so {verb} {the(card)} and keep {saved} for later"
        yield Reason("to leave the trick to partner", PartnerHasIt(), stay_low)
        yield Reason("to leave the trick to partner", PartnerAhead(), stay_low)
        gist = "to give partner a chance at the trick"
        if winners[0] in sight.trumps and sight.is_boss(winners[0]):
            wait = f", so {verb} {the(card)}: {the(winners[0])} is sure of a trick later anyway"
            yield Reason(gist, PartnerToPlay(), wait)
        yield Reason(gist, PartnerToPlay(), stay_low)
        return
    for throw in throw_reasons(sight, card, losers, verb):
        for state in (PartnerHasIt(), PartnerAhead(), CannotWin()):
            yield Reason(throw.gist, state, ", so ", *throw.parts)


def _overtaking(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    assert sight.top is not None
    partners = sight.top.card
    if all(map(sight.heads, sight.playable)):
        if all(sight.strength(card) < sight.strength(rival) for rival in rivals):
            cheaply = f" your partner's {partners.label}: use a low one, {the(card)}"
            gist = "to spend as little as possible on a trick that had to be taken"
            yield Reason(gist, AllTrumps(), ", so you have to beat", cheaply)
            yield Reason(gist, "every card that you may play beats", cheaply)
        else:
            yield from _going_high(sight, card, rivals)
        return
    gist = "to strengthen a trick that partner might have lost"
    if _shuts_out_more(sight, card, partners):
        take_over = f", so take over from your partner with {the(card, sight.trump)}"
        yield Reason(gist, Beatable(partners), take_over)
        for seat in sight.opponents_to_come if card in sight.trumps and sight.view.led else ():
            risk = f" and could trump your partner's {partners.label}, so get in first with {the(card)}"
            if partners not in sight.trumps:
                yield Reason(gist, ShownVoid(seat, sight.suit(partners)), risk)


def _winning(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    winners = [rival for rival in rivals if sight.heads(rival)]
    if any(sight.strength(rival) < sight.strength(card) for rival in winners):
        yield from _going_high(sight, card, winners)
        return
    if winners:
        gist, keep = "to win as cheaply as possible", f"keep {the(winners[-1])} for later"
        yield Reason(gist, LastToPlay(), " and ", Beats(card), f", so win cheaply and {keep}")
        yield Reason(gist, SureTrick(card), f", so you can {keep}")
        yield Reason("to try for the trick cheaply", Beats(card), f", so try that and {keep}")
        return
    gist = "to win the trick"
    yield Reason(gist, LastToPlay(), " and ", Beats(card), ", so take the trick", *at_stake(sight))
    yield Reason(gist, SureTrick(card), ", so take it", *at_stake(sight))
    gist = "to try for the trick"
    if card not in sight.trumps:
        yield Reason(gist, Highest(card), ", so it wins this trick unless someone trumps it")
    higher = "trump" if card in sight.trumps else "card"
    yield Reason(
        gist, Beats(card), f", and it will take a higher {higher} to win the trick from you"
    )


def _going_high(sight: Sight, card: Card, rivals: list[Card]) -> Iterator[Reason]:
    lower = [rival for rival in rivals if sight.strength(rival) < sight.strength(card)]
    for low in reversed(lower):
        if _shuts_out_more(sight, card, low):
            gist = "to shut out the next player"
            yield Reason(gist, Beatable(low), ", but ", SureTrick(card))
            yield Reason(gist, Beatable(low), f", so go higher with {the(card, sight.trump)}")


def _shuts_out_more(sight: Sight, card: Card, than: Card) -> bool:
    seats = sight.opponents_to_come
    return len(sight.threats(card, seats)) < len(sight.threats(than, seats))


def at_stake(sight: Sight) -> tuple[Part, ...]:
    """What winning this trick would settle, as the end of a sentence."""
    if sight.won == 2:
        gain = "which makes sure of a point" if sight.making else "which euchres the makers"
        return (f": it is your side's third, {gain}",)
    if sight.making:
        return (" and stay on course for all five",) if sight.won >= 3 and not sight.lost else ()
    return (" and stop the makers from winning all five",) if not sight.won else ()
