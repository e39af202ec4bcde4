"""A teacher's YAML read with its words whole, or refused if saving has damaged them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...records.events import unwrapped
from ...records.nodes import Node, documents, quoted
from .hashes import PROSE_KEYS, PROSE_WITHIN, with_hashes_kept

_RANK = r"(?<![\w.%-])(?:10|[9JQKA])"
_LOST_SUIT = re.compile(rf"{_RANK}\?(?:[?.,;:]| (?=[a-z]))|(?<=\*\*){_RANK}\?(?=\*\*)|^{_RANK}\?$")
_RANK_AND_MARK = re.compile(rf"{_RANK}\?")
_ENDS_WITH_A_CARD = re.compile(rf"(?:(?i:\b(?:the|your|an?) )\**{_RANK}|\b[JQKA]|\? {_RANK})\?\W*$")
_A_QUESTION = re.compile(
    r"\b(?:wh(?:at|ich|o|y|en|ere)|how|not)\b|^\W*(?:is|are|was|were|do|does|did|has|have|can|could"
    r"|should|shall|would|will|or|and|so)\b",
    re.IGNORECASE,
)
_GARBLED = re.compile("\ufffd|â[™€]|Ã[\xa0-\xbf]|\u201a[ôÄ]|(?<=[a-z])Õ(?=[a-z])")
_SAVE_AS_UTF_8 = "Type it again, and save the file as UTF-8."


class Script(NamedTuple):
    documents: list[Node]
    doubts: tuple[str, ...]
    """Places that were read in one way, and might have been meant in another."""


def read_script(text: str, source: str) -> Script:
    """A lesson's or a course's YAML, with its words whole."""
    text, doubts = with_hashes_kept(unwrapped(text), source)
    found = list(documents(text, source))
    has_suits = bool(re.search("[♠♥♦♣]", text))
    for key, node in (words for document in found for words in _prose_in(document, "")):
        doubts += _check_encoding(key, node, has_suits)
    return Script(found, tuple(doubts))


def refuse_garbled(node: Node) -> None:
    """For words that never stood in a file, and that no file could hold either."""
    for key, words in _prose_in(node, ""):
        _check_encoding(key, words, has_suits=True)


def _prose_in(node: Node, key: str) -> Iterator[tuple[str, Node]]:
    if isinstance(node.value, dict):
        for name, value in node.value.items():
            yield from _prose_in(value, key if key in PROSE_WITHIN else name.lower())
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _prose_in(item, key)
    elif key in PROSE_KEYS | PROSE_WITHIN:
        yield key, node


def _check_encoding(key: str, node: Node, has_suits: bool) -> list[str]:
    """Refuses words that are plainly damaged. A `?` for a suit may also be a question's."""
    text = " ".join(node.text(key).split())
    if garbled := _GARBLED.search(text):
        word = quoted(_word_at(text, garbled.start()))
        raise node.error(f"{word} was garbled when this file was saved. {_SAVE_AS_UTF_8}")
    marked = None if has_suits else _RANK_AND_MARK.search(text)
    if not marked:
        return []
    lost = _LOST_SUIT.search(text)
    word = quoted(_word_at(text, (lost or marked).start()))
    if not lost and _A_QUESTION.search(re.split("[.!?] ", text[: marked.end()])[-1]):
        return []
    if lost or (key not in ("ask", "hint") and _ENDS_WITH_A_CARD.search(text[-40:])):
        raise node.error(
            f"{word} seems to have lost its suit symbol when this file was saved. {_SAVE_AS_UTF_8}"
        )
    return [f"{node.place}: if {word} has lost its suit symbol, save the file as UTF-8."]


def _word_at(text: str, at: int) -> str:
    return text[text.rfind(" ", 0, at) + 1 :].partition(" ")[0]
