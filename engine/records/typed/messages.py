"""A message or a file in a player's words, cut into its hands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...errors import UnreadableError, blame
from ..entry import Entry
from .hands import entry_from
from .phrases import CardRun, Dealer, Phrase, Sign, phrases_in
from .score import Score
from .seats import Origin, RelativeSeat
from .talk import Utterance
from .words import HOW_TO_WRITE

LONGEST_LINE, MOST_PHRASES, _MOST_IDLE_LINES = 1000, 200, 1000
_LINE = re.compile("^.*$", re.MULTILINE)
_COMMENT = re.compile(r"^#(?![0-9]).*|\s#(?![0-9]| [1-4]\b).*|^//.*")
_RULED = re.compile(r"[-=_*. ]*")
_NUMBERED = re.compile(
    r"(?:(?:hand|deal|problem|question) ?#?[0-9]{1,4}(?:[.):]|\s-|$)|#[0-9]{1,4}[.):]?"
    r"|\(?[0-9]{1,4}[.)])(?![0-9a-z♠♥♦♣])",
    re.IGNORECASE,
)


@dataclass
class _Lines:
    """Lines that speak of one hand."""

    first: int = 0
    phrases: list[Phrase] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)

    def add(self, other: "_Lines") -> "_Lines":
        first = self.first or other.first
        return _Lines(first, self.phrases + other.phrases, self.subjects | other.subjects)

    @property
    def whole(self) -> bool:
        return {"upcard", "cards"} <= self.subjects


def read_message(text: str, source: str, first_line: int = 1) -> Iterator[Entry]:
    """Each hand in turn. One ends where a line says again what has been said of it."""
    for lines in _hands(text, source, first_line):
        with blame(f"{source}, line {lines.first}"):
            yield entry_from(lines.phrases)


def _hands(text: str, source: str, first_line: int) -> Iterator[_Lines]:
    hand, loose = _Lines(), None  # `loose` lines follow a gap, and may belong to the next hand
    idle = 0
    for number, match in enumerate(_LINE.finditer(text), first_line):
        with blame(f"{source}, line {number}"):
            gap, line = _read_line(match[0], number)
            idle = 0 if line.phrases else idle + 1
            so_far = hand.add(loose or _Lines())
            if len(so_far.phrases) > MOST_PHRASES or idle > _MOST_IDLE_LINES:
                raise UnreadableError(f"this goes on too long for one hand. {HOW_TO_WRITE}")
        if gap and hand.whole:
            loose = loose or _Lines()
        again = line.subjects & so_far.subjects
        if again & {"upcard", "cards"} or (again and hand.whole):
            yield hand
            hand, loose = (loose or _Lines()).add(line), None
        elif loose is not None:
            loose = loose.add(line)
        else:
            hand = hand.add(line)
    if hand.phrases:
        yield hand.add(loose or _Lines())


def _read_line(line: str, number: int) -> tuple[bool, _Lines]:
    """Whether a line makes a gap between hands, and what it says."""
    if len(line := line.strip()) > LONGEST_LINE:
        raise UnreadableError(f"this line is too long to be a hand. {HOW_TO_WRITE}")
    if _RULED.fullmatch(line):
        return True, _Lines()
    line = _COMMENT.sub("", line)
    numbered = _NUMBERED.match(line)
    phrases = phrases_in(line[numbered.end() :] if numbered else line)
    return bool(numbered), _Lines(number if phrases else 0, phrases, set(_subjects(phrases)))


def _subjects(phrases: list[Phrase]) -> Iterator[str]:
    """What a line tells that a hand has only one of."""
    cards = [phrase for phrase in phrases if isinstance(phrase, CardRun)]
    moves = Sign.MOVES in phrases or (bool(phrases) and isinstance(phrases[0], Utterance))
    count = 0 if moves and Sign.UP not in phrases else sum(len(run.named) for run in cards)
    if Sign.UP in phrases or count == 6:
        yield "upcard"
    owner = phrases[0] if len(phrases) == 2 and isinstance(phrases[0], RelativeSeat) else None
    if count >= 5:
        yield f"cards of {owner.origin} {owner.steps}" if owner and not owner.is_you else "cards"
    if any(isinstance(phrase, Score) for phrase in phrases):
        yield "score"
    if any(isinstance(phrase, Dealer) for phrase in phrases):
        yield "dealer"
    if not cards and any(
        isinstance(p, RelativeSeat) and p.origin is Origin.DEALER for p in phrases
    ):
        yield "seat"
