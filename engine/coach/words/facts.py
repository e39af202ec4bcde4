"""The things that the coach may state about the cards in play.

A fact is a clause that can check itself against a view. A reason is given only if every fact in
it holds, so a rule of thumb has to decide only what is relevant, never what is true.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ...bots.sight import Sight
from ...cards import Card, Suit, beats
from ...seats import Seat
from ...view import View
from .phrases import counted, listed, suit_noun, the, the_cards, who


class Fact(ABC):
    @abstractmethod
    def holds(self, view: View) -> bool: ...

    @abstractmethod
    def words(self, view: View) -> str: ...


def opponents(view: View) -> str:
    """`the opponents`, or the one of them who is playing."""
    seats = Sight(view).opponents
    return "the opponents" if len(seats) == 2 else who(seats[0], view.seat)


@dataclass(frozen=True)
class PartnerAhead(Fact):
    """Partner's card is the best so far, whatever may follow it."""

    def holds(self, view: View) -> bool:
        return Sight(view).partner_winning

    def words(self, view: View) -> str:
        top = Sight(view).top
        assert top is not None
        return f"your partner is winning so far with {the(top.card)}"


@dataclass(frozen=True)
class PartnerHasIt(Fact):
    """Partner's card is the best so far, and no opponent can beat it."""

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        if sight.top is None or not sight.partner_winning:
            return False
        return not sight.threats(sight.top.card, sight.opponents_to_come)

    def words(self, view: View) -> str:
        top = Sight(view).top
        assert top is not None
        return f"your partner has already won this trick for your side with {the(top.card)}"


@dataclass(frozen=True)
class CannotWin(Fact):
    def holds(self, view: View) -> bool:
        sight = Sight(view)
        return not any(map(sight.heads, sight.playable))

    def words(self, view: View) -> str:
        sight = Sight(view)
        assert sight.top is not None and view.led is not None
        top = the(sight.top.card, sight.trump)
        if any(map(sight.heads, sight.cards)):
            return f"you must follow suit, and no {view.led.singular} of yours beats {top}"
        return f"you cannot beat {top}"


@dataclass(frozen=True)
class Beats(Fact):
    """A card beats the best one played to this trick so far."""

    card: Card

    def holds(self, view: View) -> bool:
        return bool(view.trick) and Sight(view).heads(self.card)

    def words(self, view: View) -> str:
        sight = Sight(view)
        assert sight.top is not None
        verb = "beats" if sight.suit(self.card) is sight.suit(sight.top.card) else "trumps"
        return f"{the(self.card, sight.trump)} {verb} {the(sight.top.card)}"


@dataclass(frozen=True)
class SureTrick(Fact):
    """If this card is played now, no opponent can win the trick."""

    card: Card

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        return sight.heads(self.card) and not sight.threats(self.card, sight.opponents_to_come)

    def words(self, view: View) -> str:
        return f"{the(self.card, view.trump)} is sure to win this trick"


@dataclass(frozen=True)
class Beatable(Fact):
    """An opponent who has yet to play may hold a higher card of the same suit."""

    card: Card

    def holds(self, view: View) -> bool:
        return bool(self._by(view))

    def words(self, view: View) -> str:
        seats = self._by(view)
        player = who(seats[0], view.seat) if len(seats) == 1 else "an opponent"
        sight = Sight(view)
        higher = f"a higher {suit_noun(sight.suit(self.card), sight.trump)}"
        return f"{player} could beat {the(self.card)} with {higher}"

    def _by(self, view: View) -> list[Seat]:
        sight = Sight(view)
        higher = sight.higher_out(self.card)
        return [s for s in sight.opponents_to_come if any(sight.may_hold(s, c) for c in higher)]


@dataclass(frozen=True)
class Highest(Fact):
    """No other seat can hold a higher card of this card's suit."""

    card: Card

    def holds(self, view: View) -> bool:
        return Sight(view).is_boss(self.card)

    def words(self, view: View) -> str:
        sight = Sight(view)
        suit = sight.suit(self.card)
        card, noun = the(self.card, sight.trump), suit_noun(suit, sight.trump)
        if any(beats(other, self.card, sight.trump) for other in sight.in_suit(suit)):
            return f"nobody else has a higher {noun} than {card}"
        return f"{card} is the highest {noun} still in play"


@dataclass(frozen=True)
class Outranked(Fact):
    """An opponent may hold a higher card of this card's suit."""

    card: Card

    def holds(self, view: View) -> bool:
        return bool(self._by(view))

    def words(self, view: View) -> str:
        higher = self._by(view)
        noun = suit_noun(Sight(view).suit(self.card), view.trump)
        what = the_cards(higher, "or") if len(higher) <= 2 else f"a higher {noun}"
        return f"{opponents(view)} may hold {what}"

    def _by(self, view: View) -> list[Card]:
        sight = Sight(view)
        threats = sight.threats(self.card, sight.opponents)
        return [card for card in reversed(threats) if sight.suit(card) is sight.suit(self.card)]


@dataclass(frozen=True)
class TrumpsAgainst(Fact):
    """An opponent may still hold a trump. The unseen ones may also be with partner, or buried."""

    def holds(self, view: View) -> bool:
        return Sight(view).opponents_may_trump

    def words(self, view: View) -> str:
        sight = Sight(view)
        out = sight.out(sight.trump)
        seats = [seat for seat in sight.opponents if sight.may_follow(seat, sight.trump)]
        holder = who(seats[0], view.seat) if len(seats) == 1 else "the opponents"
        what = f"the last unseen trump, {the(out[0])}" if len(out) == 1 else "trumps"
        return f"{holder} may still hold {what}"


@dataclass(frozen=True)
class OpponentsOut(Fact):
    """No opponent in play holds a card of this suit."""

    suit: Suit

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        return not any(sight.may_follow(seat, self.suit) for seat in sight.opponents)

    def words(self, view: View) -> str:
        verb = "have" if len(Sight(view).opponents) == 2 else "has"
        return f"{opponents(view)} {verb} no {suit_noun(self.suit, view.trump)}s left"


@dataclass(frozen=True)
class ShownVoid(Fact):
    seat: Seat
    suit: Suit

    def holds(self, view: View) -> bool:
        return self.suit in view.voids[self.seat]

    def words(self, view: View) -> str:
        return f"{who(self.seat, view.seat)} has run out of {suit_noun(self.suit, view.trump)}s"


@dataclass(frozen=True)
class OnlyOne(Fact):
    """This is the seat's only card of its suit."""

    card: Card

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        return sight.in_suit(sight.suit(self.card)) == [self.card]

    def words(self, view: View) -> str:
        noun = suit_noun(Sight(view).suit(self.card), view.trump)
        return f"{the(self.card, view.trump)} is your only {noun}"


@dataclass(frozen=True)
class AllTrumps(Fact):
    def holds(self, view: View) -> bool:
        return not Sight(view).side_cards

    def words(self, view: View) -> str:
        return "you hold nothing but trumps"


@dataclass(frozen=True)
class Equals(Fact):
    """Cards of one suit with nothing between them that another seat has played or can play."""

    cards: tuple[Card, ...]

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        low, *_, high = sight.low_to_high(self.cards)
        live = (*sight.unseen, *([sight.top.card] if sight.top else []))
        between = (c for c in live if beats(c, low, sight.trump) and beats(high, c, sight.trump))
        return len(set(map(sight.suit, self.cards))) == 1 and not any(between)

    def words(self, view: View) -> str:
        return f"your {listed(card.label for card in self.cards)} are equally strong here"


@dataclass(frozen=True)
class PartnerToPlay(Fact):
    """Partner has yet to play, and may hold a card that beats the best so far."""

    def holds(self, view: View) -> bool:
        sight, partner = Sight(view), view.seat.partner
        if sight.top is None or partner not in sight.to_come:
            return False
        return bool(sight.threats(sight.top.card, [partner]))

    def words(self, view: View) -> str:
        return "your partner has yet to play and may win this trick"


@dataclass(frozen=True)
class LastToPlay(Fact):
    def holds(self, view: View) -> bool:
        return not Sight(view).to_come

    def words(self, view: View) -> str:
        return "you play last"


@dataclass(frozen=True)
class MadeTrump(Fact):
    """A seat chose trump freely: with its cards in sight, and not as a stuck dealer."""

    seat: Seat

    def holds(self, view: View) -> bool:
        passes = sum(bid.action == "pass" for bid in view.bids)
        stuck = view.rules.stick_the_dealer and passes == 7
        return view.maker is self.seat and not stuck and view.upcard.suit is not None

    def words(self, view: View) -> str:
        return f"{who(self.seat, view.seat)} chose trump"


@dataclass(frozen=True)
class TricksTaken(Fact):
    ours: int
    theirs: int

    def holds(self, view: View) -> bool:
        sight = Sight(view)
        return (sight.won, sight.lost) == (self.ours, self.theirs)

    def words(self, view: View) -> str:
        theirs = counted(self.theirs, "trick").split()[0] if self.theirs else "none"
        return f"your side has {counted(self.ours, 'trick')} and the other side has {theirs}"
