"""The score as players give it: `9-6`, `us 9, them 6`, `down 6-9`, `8 all`."""

import re
from typing import NamedTuple

from ...errors import UnreadableError
from ...seats import Seat, Side, Tally
from ..nodes import quoted
from .words import END, Words

_SIDES = {
    "us": "ours|our (?:side|team)|my (?:side|team)|us|we|me|you",
    "them": "theirs|their (?:side|team)|them|they|opponents?|opps?",
    "NS": "north[ ,/-]{0,3}south|n[ ,/-]?s",
    "EW": "east[ ,/-]{0,3}west|e[ ,/-]?w",
}
_SIDE = f"(?:{'|'.join(_SIDES.values())}){END}"
_AHEAD, _BEHIND = "up|ahead|lead(?:ing)?|winning", "down|behind|trail(?:ing)?|losing"
_POINTS = r"(?:[0-9]{1,2}|nil|zero)"
_PAIR = rf"(?P<a>{_POINTS})(?: ?[:/-] ?| to | vs? )(?P<b>{_POINTS}){END}"
_HAS = r"(?: (?:have|has|are|at|on)){0,2}[ :-]{0,3}"
_NEXT = r"(?:[ ,/-]{1,3}(?:(?:and|to|vs?)[ ,])?)"
_LABEL = re.compile(r"(?:the )?(?:scores?|points)(?: is| was)?[ :,-]{0,4}")
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<first>{_SIDE}){_HAS}(?P<a>{_POINTS}){_NEXT}"
        rf"(?P<second>{_SIDE}){_HAS}(?P<b>{_POINTS}){END}",
        rf"(?P<a>{_POINTS}) (?:for |to )?(?P<first>{_SIDE}){_NEXT}"
        rf"(?P<b>{_POINTS}) (?:for |to )?(?P<second>{_SIDE})",
        rf"(?:(?P<leader>we|they|i)(?:re|m| are| were| am| was)? )?"
        rf"(?:(?P<ahead>{_AHEAD})|(?P<behind>{_BEHIND}))[ :]{{1,2}}{_PAIR}",
        rf"{_PAIR}[ ,](?:to |for )?(?P<leader>us|them|ns|ew){END}",
        rf"{_PAIR} (?:(?P<ahead>ahead)|(?P<behind>behind)|(?P<behind_too>down(?=,|$))"
        r"|(?P<ahead_too>up(?=,|$)))",
        rf"(?:tied(?: at)? )?{_PAIR}",
        rf"(?P<a>{_POINTS})[ -](?:all|each|apiece){END}",
        rf"tied(?: at)? (?P<a>{_POINTS})s?{END}",
    )
]
_AFTER_A_LABEL = re.compile(rf"(?P<a>{_POINTS})[ ,](?P<b>{_POINTS}){END}")
_COULD_BE_CARDS = re.compile("9[ /-]{1,3}10|10[ /-]{1,3}9")


class Score(NamedTuple):
    first: int
    second: int
    whose: str | None
    """Whose is the first number: `us`, `them`, `NS` or `EW`, or None if that is not said."""
    typed: str

    def tally(self, ours: Side) -> Tally:
        """With the first number ours, if it is not said whose it is."""
        sides = {"NS": Side.NS, "EW": Side.EW, "them": ours.other}
        first = sides.get(self.whose or "us", ours)
        return Tally.only(first, self.first).plus(Tally.only(first.other, self.second))

    def told(self, ours: Side, readings: list[str]) -> Tally:
        tally = self.tally(ours)
        if self.whose not in ("NS", "EW"):
            readings.append(f"The score is taken as {in_words(tally)}.")
        return tally

    def refuse_if_in_doubt(self, holder: Seat) -> None:
        """For a hand of East's or West's, where the writer could be on either side."""
        if holder.side is Side.EW and self.first != self.second:
            one, other = self.tally(Side.NS), self.tally(Side.EW)
            raise UnreadableError(
                f"with {holder.word}'s cards, the score {quoted(self.typed)} could be "
                f"{in_words(one)}, or {in_words(other)}. Write {{NS: {one.NS}, EW: {one.EW}}} "
                f"or {{NS: {other.NS}, EW: {other.EW}}}."
            )


def in_words(tally: Tally) -> str:
    return f"North–South {tally.NS}, East–West {tally.EW}"


def side_named(text: str) -> str | None:
    text = Words.of(text).text
    return next((side for side, words in _SIDES.items() if re.fullmatch(words, text)), None)


def score_at(words: Words, at: int, labelled: bool = False) -> tuple[Score, int] | None:
    if label := _LABEL.match(words.text, at):
        at, labelled = label.end(), True
    if not labelled and _COULD_BE_CARDS.match(words.text, at):
        return None
    for form in [*_FORMS, _AFTER_A_LABEL] if labelled else _FORMS:
        if match := form.match(words.text, at):
            return _score(match.groupdict(), words.of_match(match)), match.end()
    return None


def read_score(text: str) -> Score:
    words = Words.of(text)
    found = score_at(words, 0, labelled=True)
    if not found or found[1] < len(words.text):
        raise UnreadableError(
            f"{quoted(text)} is not a score. Write it as in 9-6, or us 9, them 6."
        )
    return found[0]


def _score(parts: dict[str, str | None], typed: str) -> Score:
    first = _points(parts["a"])
    second = _points(parts.get("b") or parts["a"])
    if named := parts.get("first"):
        sides = side_named(named), side_named(parts["second"] or "")
        if set(sides) not in ({"us", "them"}, {"NS", "EW"}):
            raise UnreadableError(f"{quoted(typed)} needs both sides, as in us 9, them 6.")
        return Score(first, second, sides[0], typed)
    behind = parts.get("behind") or parts.get("behind_too")
    if not (behind or parts.get("ahead") or parts.get("ahead_too") or parts.get("leader")):
        return Score(first, second, None, typed)
    side = side_named(parts.get("leader") or "us") or "us"
    low, high = sorted((first, second))
    if behind:
        return Score(low, high, side, typed)
    if first < second and not parts.get("ahead") and side != "them":
        raise UnreadableError(
            f"{quoted(typed)} could give that side {low} or {high}. "
            f"Write us {low}, them {high} or us {high}, them {low}."
        )
    return Score(high, low, side, typed)


def _points(text: str | None) -> int:
    return int(text) if text and text.isdigit() else 0
