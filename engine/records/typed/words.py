"""A player's words made ready to be matched, and the patterns' common parts."""

import re
from typing import NamedTuple

from ..nodes import quoted
from ..spelling import lowered, plain

EXAMPLE = "Jh Jd Ah 9c 10s, up Qh, S3"
HOW_TO_WRITE = f"Write your five cards, the upcard and your seat, as in: {EXAMPLE}"
END = "(?![a-z0-9])"
_GAP = re.compile(rf"(?:[ ,:/?-]|(?:and|then){END})*+")
_APOSTROPHE = re.compile("(?<=[A-Za-z])['\u2019](?=(?:m|s|re|ve|d|ll|t)\\b)", re.IGNORECASE)
_SPACE = re.compile("[\\s\"'*`~\u2018\u2019\u201c\u201d]+")
_PAUSE = re.compile(r" ?[][(){}<>,;|.!&+•·→][][(){}<>,;|.!&+•·→ ]*+")
_A_CARD = re.compile(
    r"\b(?!(?:as|ad|ah)\b)(?i:(?:(?:10|[9tjqka]){1,5}[shdc]){1,5})\b|[♠♥♦♣]"
    r"|(?i:\bof (?:spades|hearts|diamonds|clubs)|\b(?:upcard|benny|joker)\b)"
)


def has_a_card(text: str) -> bool:
    """Does the start of a text seem to speak of a card?"""
    return bool(_A_CARD.search(plain(text[:1000])))


class Words(NamedTuple):
    """One space between words, a comma for any pause, and no apostrophes."""

    typed: str
    text: str
    """The same in small letters."""

    @classmethod
    def of(cls, text: str) -> "Words":
        text = _APOSTROPHE.sub("", plain(text).replace("=", ":"))
        typed = _PAUSE.sub(",", _SPACE.sub(" ", text)).strip(" ,")
        return cls(typed, lowered(typed))

    def next(self, at: int) -> int:
        """Where the next word starts."""
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at

    def quoted_at(self, at: int) -> str:
        return quoted(re.split("[ ,]", self.typed[at : at + 50])[0])

    def of_match(self, match: re.Match[str], group: int | str = 0) -> str:
        return self.typed[match.start(group) : match.end(group)].replace(",", ", ").strip(" :,")
