"""Cards, suits, seats and actions as people type them."""

import re
from collections.abc import Iterator

from ..actions import Action, call, discard
from ..cards import BENNY, RANK_WORDS, SUITS, Card, Suit
from ..errors import UnreadableError
from ..seats import SEATS, Seat
from .nodes import quoted

_SUITS = {
    spelling: suit
    for suit, outline in zip(SUITS, "♤♡♢♧", strict=True)
    for spelling in (suit.word, suit.singular, suit.lower(), suit.symbol, outline)
}
_RANKS = {
    **{spelling: rank for rank, word in RANK_WORDS.items() for spelling in (word, rank.lower())},
    "10": "T",
    "n": "9",
}
_SEATS = {spelling: seat for seat in SEATS for spelling in (seat.lower(), seat.word.lower())}

_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_LONG_SUIT = "|".join(f"{suit.singular}s?" for suit in SUITS)
_CARD = re.compile(
    r"(?P<benny>(?:the[ -])?(?:benny|joker)|🃏|b)"
    rf"|(?P<rank>{_RANK})(?:[ -]of[ -]|[ -](?={_LONG_SUIT}))?(?P<suit>{_SUIT})"
    rf"|(?P<suit_first>{_SUIT})(?P<rank_last>{_RANK})"
)
_END = r"(?= |$)"
_CALL = re.compile(rf"call[ -](?P<suit>{_SUIT})(?P<alone>-alone)?{_END}")
_WORD = re.compile(rf"(?:pass|order-alone|order|alone|together|redeal|keep|discard){_END}")
_EMOJI_MARKS = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff"))


def _tidied(text: str) -> str:
    """Lower case, with single spaces between words and plain hyphens within them."""
    text = re.sub("[_\u2010-\u2015]", "-", text.translate(_EMOJI_MARKS).lower())
    return re.sub("[\\s,;|\"'\u2018\u2019\u201c\u201d]+", " ", text).strip()


def _card_of(match: re.Match[str]) -> Card:
    if match["benny"]:
        return BENNY
    rank, suit = match["rank"] or match["rank_last"], match["suit"] or match["suit_first"]
    return Card(_RANKS[rank] + _SUITS[suit])


def _word_at(text: str, at: int) -> str:
    end = text.find(" ", at)
    return quoted(text[text.rfind(" ", 0, at) + 1 : end if end >= 0 else None])


def read_suit(text: str) -> Suit:
    if (suit := _SUITS.get(_tidied(text))) is None:
        raise UnreadableError(f"{quoted(text)} is not a suit. Use S, H, D or C.")
    return suit


def read_seat(text: str) -> Seat:
    if (seat := _SEATS.get(_tidied(text))) is None:
        raise UnreadableError(f"{quoted(text)} is not a seat. Use N, E, S or W.")
    return seat


def read_cards(text: str) -> tuple[Card, ...]:
    text, at, cards = _tidied(text), 0, []
    while at < len(text):
        if not (match := _CARD.match(text, at)):
            raise UnreadableError(
                f"{_word_at(text, at)} is not a card. "
                "Write a rank (9, T, J, Q, K, A) and a suit (S, H, D, C), as in JH."
            )
        cards.append(_card_of(match))
        at = match.end() + text.startswith(" ", match.end())
    return tuple(cards)


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise UnreadableError(f"{quoted(text)} should be one card, as in JH.")
    return cards[0]


def read_actions(text: str) -> Iterator[Action]:
    """Each action in a text. `discard 9C` and `order alone` are two actions each."""
    text, at = _tidied(text), 0
    while at < len(text):
        if match := _WORD.match(text, at):
            yield Action(match[0])
        elif match := _CALL.match(text, at):
            yield call(_SUITS[match["suit"]], alone=bool(match["alone"]))
        elif text.startswith("discard-", at) and (match := _CARD.match(text, at + len("discard-"))):
            yield discard(_card_of(match))
        elif match := _CARD.match(text, at):
            yield Action(_card_of(match))
        else:
            raise UnreadableError(
                f"{_word_at(text, at)} is not an action. Write a card such as JH, or one of: pass, "
                "order, order-alone, call-S, call-S-alone, discard-9C, alone, together, "
                "redeal, keep."
            )
        at = match.end() + text.startswith(" ", match.end())
