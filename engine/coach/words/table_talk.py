"""What another seat's move suggests, to someone who cannot see its cards."""

from ...actions import Action, Kind
from ...bots.sight import Sight
from ...cards import Card
from ...position import Phase
from ...seats import Seat
from ...view import View
from .phrases import colour, sentences, suit_noun, the, who

_DEEDS = {
    Kind.REDEAL: "asked for a redeal",
    Kind.KEEP: "kept a hand of nines and tens",
    Kind.PASS: "passed",
    Kind.ALONE: "went alone",
    Kind.TOGETHER: "chose not to go alone",
}


def did(view: View, action: Action) -> str:
    """A move in the past tense, given the view before it."""
    alone = " alone" if action.alone else ""
    if action.kind is Kind.ORDER:
        verb = "picked up" if view.to_act is view.dealer else "ordered up"
        return f"{verb} {the(view.upcard)}{alone and ' and went alone'}"
    if action.suit:
        return f"called {action.suit.word}{alone}"
    if action.card is None:
        return _DEEDS.get(action.kind, "discarded")
    verb = "discarded" if action.kind is Kind.DISCARD else "played" if view.trick else "led"
    return f"{verb} {the(action.card, view.trump)}"


def seen_from_the_table(view: View, action: Action, level: str) -> str:
    """`view` is the asker's, from just before the move."""
    if action.kind is Kind.REDEAL:
        return "That hand held only nines and tens, which may be thrown in for a new deal."
    mover = view.to_act
    assert mover is not None
    player = who(mover, view.seat)
    if action.kind is Kind.DISCARD:
        return sentences(
            f"{player} picked up {the(view.upcard)} and discarded face down.",
            "A dealer usually lets a low card go, often to empty a suit.",
        )
    if action.card:
        meaning = (
            _follow(view, mover, action.card) if view.trick else _lead(view, mover, action.card)
        )
    else:
        meaning = _bid(view, mover, action, level)
    caution = (
        "A beginner bot may have no such plan."
        if level == "beginner" and action.card and not view.trick
        else ""
    )
    return sentences(f"{player} {did(view, action)}{meaning}.", caution)


def _bid(view: View, mover: Seat, action: Action, level: str) -> str:
    if view.phase is Phase.BLIND_CALL:
        return " as a guess: with the Benny turned up, the dealer names trump before looking"
    if action.kind is Kind.TOGETHER:
        return ", as players do with all but the very strongest hands"
    if action.alone:
        if view.maker and view.maker.side is not mover.side:
            return ", hoping to take three tricks without help, for four points"
        if (
            view.phase is Phase.ROUND_ONE
            and view.rules.canadian_loner
            and mover is view.dealer.partner
        ):
            return ": the dealer's partner may order it up in no other way. Expect strong trumps"
        return ", hoping to take all five tricks for four points. Expect strong trumps"
    if action.kind is Kind.PASS:
        if level == "beginner":
            return ". The beginner bot is timid, so it may have passed a good hand"
        if view.phase is Phase.ROUND_TWO:
            return " again, which suggests a hand with no strong suit"
        assert view.upcard.suit is not None
        if view.rules.canadian_loner and mover is view.dealer.partner:
            return ", which says little: the dealer's partner may order it up only by going alone"
        return f", which suggests too few good {view.upcard.suit.word} to count on three tricks"
    if view.stuck:
        return " because the dealer may not pass twice, so the hand may be weak"
    is_next = action.suit is not None and action.suit.next is view.upcard.suit
    if is_next and action.suit and mover is view.dealer.left and level != "beginner":
        return (
            f", the other {colour(action.suit)} suit. Good players do that on modest cards, "
            f"because a dealer who turns one {colour(action.suit)} suit down seldom has a {colour(action.suit)} jack"
        )
    return ", hoping for three tricks or more. That usually means three trumps, or two good ones"


def _lead(view: View, mover: Seat, card: Card) -> str:
    sight = Sight(view)
    making, suit = mover.side is sight.maker.side, sight.suit(card)
    if len(view.tricks) == 4:
        return ", the last card in that hand"
    if suit is sight.trump:
        if making:
            return ". The makers often lead trump, to pull out the trumps that could beat their other cards"
        return (
            ". A defender who leads trump usually has strong trumps, or nothing else worth leading"
        )
    higher = [
        c
        for c in (*sight.unseen, *sight.cards)
        if sight.suit(c) is suit and sight.strength(c) > sight.strength(card)
    ]
    if not higher:
        return f", the highest {suit.singular} still in play, which only a trump can beat"
    return (
        ". A lead like that often saves better cards for later, or empties a suit so as to trump it"
    )


def _follow(view: View, mover: Seat, card: Card) -> str:
    sight = Sight(view)
    top, led = sight.top, view.led
    assert top is not None and led is not None
    if len(view.tricks) == 4:
        return ", the last card in that hand"
    follows, noun = sight.suit(card) is led, suit_noun(led, sight.trump)
    partners = top.seat is mover.partner
    if follows:
        if sight.heads(card) and partners:
            return f", following suit above their partner's {top.card.label}, perhaps for want of a lower {noun}"
        if sight.heads(card):
            return f", following suit and beating {the(top.card)}"
        if partners:
            return f", following suit under their partner's {top.card.label}, which was winning"
        return (
            f" because a player must follow suit, even with a card that cannot beat {the(top.card)}"
        )
    void = f", so they have no {noun}s"
    if sight.heads(card):
        whose = f"their partner's {top.card.label}" if partners else the(top.card)
        return f"{void}, and used a trump to beat {whose}"
    if partners:
        return f"{void}. Their partner was winning the trick, so they let a card go"
    return f"{void}. They could not beat {the(top.card)}, or chose not to"
