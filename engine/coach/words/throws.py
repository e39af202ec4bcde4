"""Which card to let go: in a trick that the seat will not win, or as the dealer's discard."""

from collections.abc import Iterator

from ...bots.sight import Sight
from ...cards import Card
from .facts import AllTrumps, Highest, OnlyOne, OpponentsOut
from .phrases import suit_noun, the, the_cards
from .reason import Choice, Reason


def throw_reasons(sight: Sight, card: Card, rivals: list[Card], verb: str) -> Iterator[Reason]:
    """Why this card goes and the rivals stay. Each is a clause that starts with the verb."""
    suit, let_go = sight.suit(card), f"{verb} {the(card)}"
    side = [rival for rival in rivals if rival not in sight.trumps]
    elsewhere = [rival for rival in side if sight.suit(rival) is not suit]
    if suit is sight.trump:
        for ace in filter(sight.is_boss, elsewhere):
            yield Reason("to keep a side winner", f"{let_go} and keep {the(ace)}: ", Highest(ace))
    else:
        if (
            elsewhere
            and sight.against_loner
            and not OpponentsOut(sight.suit(side[-1])).holds(sight.view)
        ):
            gist = "to throw a suit that the lone player cannot lead"
            yield Reason(gist, f"{let_go}: ", OpponentsOut(suit))
        if empties_a_suit(sight, card) and not all(map(sight.is_boss, elsewhere)):
            later = f", and without it you can trump {suit.word}"
            yield Reason(
                "to empty a suit and trump it later",
                f"{let_go}: it is your only {suit.singular}{later}",
            )
        for guard in elsewhere:
            if (high := guarded_by(sight, guard)) and sight.strength(guard) <= sight.strength(card):
                ace = the(sight.higher_out(high)[0])
                keep = f"{let_go} and keep {the(guard)} to play under {ace}"
                yield Reason(
                    "to keep a high card protected", f"{keep}, so that {the(high)} can win later"
                )
        winners = [rival for rival in side if can_win_later(sight, rival)]
        if winners and not sight.is_boss(card):
            keep = f"{let_go} and keep {the(winners[-1])}, which no other {sight.suit(winners[-1]).singular} can beat"
            yield Reason("to keep a winner for later", keep)
    if card == sight.playable[0] or all(sight.strength(card) < sight.strength(r) for r in rivals):
        yield Reason("to keep the better cards", f"{let_go} and keep {_better(sight, rivals)}")


def discard_reasons(choice: Choice) -> Iterator[Reason]:
    sight, card = choice.sight, choice.card
    gist = "to keep the best five cards"
    if card in sight.trumps:
        yield Reason(gist, AllTrumps(), f", so discard a low one, {the(card)}")
    elif sight.side_cards == [card]:
        yield Reason(gist, f"discard {the(card)}, your only card that is not a trump")
    if empties_a_suit(sight, card):
        suit = sight.suit(card)
        then = f": discard it, and you can trump when {suit.word} are led"
        yield Reason("to empty a suit and trump it later", OnlyOne(card), then)
    yield from throw_reasons(sight, card, choice.rival_cards, "discard")


def empties_a_suit(sight: Sight, card: Card) -> bool:
    """Does letting this card go open a suit to be trumped, with a choice of cards to play to it?"""
    suit = sight.suit(card)
    can_be_led = any(sight.may_follow(seat, suit) for seat in sight.view.in_play(sight.seat)[1:])
    alone_in_suit = suit is not sight.trump and sight.in_suit(suit) == [card]
    return alone_in_suit and can_be_led and bool(sight.trumps) and len(sight.cards) >= 3


def guarded_by(sight: Sight, low: Card) -> Card | None:
    """The second-highest card left in a suit, if `low` is all that protects it from the highest."""
    held = sight.in_suit(sight.suit(low))
    if len(held) != 2 or held[0] != low or len(sight.cards) < 3:
        return None
    above = sight.higher_out(held[1])
    return (
        held[1]
        if len(above) == 1 and sight.threats(held[1], sight.opponents).count(above[0])
        else None
    )


def can_win_later(sight: Sight, card: Card) -> bool:
    """Is this the best card of a side suit, with others of that suit still about to be beaten?"""
    return card not in sight.trumps and sight.is_boss(card) and bool(sight.out(sight.suit(card)))


def _better(sight: Sight, rivals: list[Card]) -> str:
    if len(rivals) <= 2:
        return f"{the_cards(reversed(rivals))} for later"
    suits = set(map(sight.suit, rivals))
    noun = suit_noun(sight.suit(rivals[0]), sight.trump) if len(suits) == 1 else "card"
    return f"your better {noun}s for later"
