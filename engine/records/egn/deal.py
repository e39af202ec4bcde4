"""One EGN deal played through the rules, and filled in with what its tricks reveal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from ...actions import (
    ALONE,
    ORDER,
    ORDER_ALONE,
    PASS,
    TOGETHER,
    UNSEEN_DISCARD,
    Action,
    call,
    discard,
)
from ...cards import BENNY, Card, Suit
from ...errors import EuchreError, IllegalError, UnreadableError, blame
from ...hand import Hand, begin
from ...position import Phase
from ...reveal import revealed
from ...rules import Rules
from ...seats import SEATS, Seat, Tally
from ...text.prose import capital
from ...tricks import TRICKS
from ...unseen import shown_by
from ..actions import by_whom
from ..entry import Entry
from ..nodes import quoted
from ..spelling import read_suit
from .comments import comments_in
from .scenario import in_real_suits
from .terms import ORDERS, folded, meanings
from .transcript import Transcript


def play_deal(told: Transcript, rules: Rules, score: Tally) -> Entry:
    if not (scenario := in_real_suits(told)):
        return _played(told, rules, score)
    try:
        entry = _played(scenario[0], rules, score)
    except EuchreError as error:
        with suppress(EuchreError):  # `Jt` and `Kg` can also be cards that were half seen
            return _played(told, rules, score)
        raise type(error)(f"{error} ({capital(scenario[1])})") from None
    return replace(entry, notes=(scenario[1], *entry.notes))


def _played(told: Transcript, rules: Rules, score: Tally) -> Entry:
    named = next((_suit_called(word) for word in told.calls if _names_a_suit(word)), None)
    upcard = _upcard(told, named, rules)
    ordered = any(folded(word) in ORDERS for word in told.calls)
    given = _given_cards(told, named or (upcard.suit if ordered else None), rules)
    whole = {seat: cards for seat, cards in given.items() if len(cards) >= TRICKS}
    hand = begin(rules, told.dealer, upcard, whole, score)
    hand = _pick_up(told, _answer_alone(told, _bid(told, hand)))
    hand, notes = _play(told, hand)
    hand = revealed(hand, _completed(hand, given))
    return Entry(hand, comments=comments_in(told, hand), notes=notes)


def _names_a_suit(word: str) -> bool:
    return folded(word) not in ("pass", *ORDERS)


def _suit_called(word: str) -> Suit:
    if folded(word) in ("n", "x"):
        cause = "no trump, which we do not play" if folded(word) == "n" else "an unknown suit"
        raise UnreadableError(f"the call {quoted(word)} names {cause}.")
    try:
        return read_suit(word)
    except UnreadableError:
        raise UnreadableError(
            f"{quoted(word)} is not a call. Use Pass, Order, s, h, d or c."
        ) from None


def _upcard(told: Transcript, trump: Suit | None, rules: Rules) -> Card:
    with blame("upCard"):
        cards = meanings(told.upcard, trump, rules.benny)
        if len(cards) != 1:
            raise UnreadableError(f"{quoted(told.upcard)} does not say which card was turned up.")
    return cards[0]


def _given_cards(told: Transcript, trump: Suit | None, rules: Rules) -> dict[Seat, list[Card]]:
    """The cards that `playerCards` names outright."""
    given = {}
    for seat, words in told.hands.items():
        with blame(f"{seat.word}'s hand"):
            if len(words) > TRICKS:
                raise IllegalError(f"a seat is dealt five cards, not {len(words)}.")
            readings = [meanings(word, trump, rules.benny) for word in words]
        given[seat] = [cards[0] for cards in readings if len(cards) == 1]
    return given


def _bid(told: Transcript, hand: Hand) -> Hand:
    calls = told.calls
    to_the_dealer = len(calls) in (4, 8) and all(folded(word) == "pass" for word in calls[:-1])
    if hand.upcard == BENNY and to_the_dealer:
        calls = calls[-1:]  # there is no bidding: these passes only bring the turn round
    for number, word in enumerate(calls, 1):
        with blame(f"call {number}, {by_whom(quoted(word), hand)}"):
            hand = hand.apply(_call(word, hand, told.alone))
    return hand


def _call(word: str, hand: Hand, alone: bool) -> Action:
    if _names_a_suit(word):
        return call(_suit_called(word), alone and hand.upcard != BENNY)
    if folded(word) == "pass":
        return PASS
    return ORDER_ALONE if alone else ORDER


def _answer_alone(told: Transcript, hand: Hand) -> Hand:
    """`aloneDefender` counts only against a loner under `defend_alone`, as the format has it."""
    defender = told.lone_defender if told.alone and hand.rules.alone == "defender" else None
    if defender and hand.maker and defender.side is hand.maker.side:
        raise IllegalError(f"aloneDefender is {defender.word}, whose side made trump.")
    while hand.phase is Phase.ALONE:
        alone = told.alone if hand.to_act is hand.maker else hand.to_act is defender
        hand = hand.apply(ALONE if alone else TOGETHER)
    return hand


def _pick_up(told: Transcript, hand: Hand) -> Hand:
    cards = meanings(told.discard, hand.trump, hand.rules.benny) if told.discard else []
    needless = hand.sits_out(hand.dealer) or (cards == [hand.upcard] and not hand.picked_up)
    if len(cards) == 1 and not needless:
        with blame(f"the discard, {cards[0]}"):
            return hand.apply(discard(cards[0]))
    if hand.phase is Phase.DISCARD and (cards or any(told.tricks)):
        return hand.apply(UNSEEN_DISCARD)
    return hand


def _play(told: Transcript, hand: Hand) -> tuple[Hand, tuple[str, ...]]:
    """The hand after its tricks, or as far as its cards are known, with a note if it stops."""
    leader = hand.to_act if hand.phase is Phase.PLAY and not hand.loners else None
    if leader and told.leader and told.leader is not leader and any(told.tricks):
        raise IllegalError(f"initialLead is {told.leader.word}, but {leader.word} must lead.")
    for number, word in _plays(told, hand):
        with blame(f"trick {number}, {by_whom(quoted(word), hand)}"):
            cards = meanings(word, hand.trump, hand.rules.benny)
            if len(cards) == 1:
                hand = hand.apply(cards[0])
                continue
            fitting = [card for card in cards if not hand.why_illegal(card)]
            if not fitting:
                raise IllegalError("no such card can have been played here.")
        if len(fitting) > 1:
            return hand, (f"it stops in trick {number}, where {quoted(word)} is not a known card.",)
        hand = hand.apply(fitting[0])
    return hand, ()


def _plays(told: Transcript, hand: Hand) -> Iterator[tuple[int, str]]:
    size = len(hand.in_play(hand.dealer))
    last = max((number for number, trick in enumerate(told.tricks, 1) if trick), default=0)
    for number, trick in enumerate(told.tricks[:last], 1):
        if len(trick) > size or (len(trick) < size and number < last):
            raise IllegalError(f"trick {number} has {len(trick)} cards, but {size} seats play.")
        yield from ((number, word) for word in trick)


def _completed(hand: Hand, given: Mapping[Seat, list[Card]]) -> dict[Seat, tuple[Card, ...]]:
    """The hands that are whole once the cards given and the cards played are put together."""
    known = {
        seat: tuple(dict.fromkeys((*given.get(seat, ()), *shown_by(hand, seat)))) for seat in SEATS
    }
    everywhere = Counter((hand.upcard, *chain(*known.values())))
    for seat, cards in given.items():
        may_have_thrown = seat is hand.dealer and hand.picked_up
        if len(known[seat]) > TRICKS:
            raise IllegalError(f"{seat.word}'s cards, given and played, come to more than five.")
        for card in cards:
            if everywhere[card] > 1 or cards.count(card) > 1:
                raise IllegalError(f"{seat.word} is given the {card.label}, which is there twice.")
            kept = card not in hand.played_by(seat) and not may_have_thrown
            if kept and hand.has_shown_void(seat, card):
                raise IllegalError(f"{seat.word} held the {card.label}, and did not follow suit.")
    return {seat: cards for seat, cards in known.items() if len(cards) == TRICKS}
