"""A hand's title, names and comments as YAML comment lines, which every reader passes over."""

import re
from collections.abc import Iterator

from .description import move_in_words
from .entry import Entry

_REFUSED_BY_YAML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def remarks(entry: Entry, before: Entry | None) -> str:
    """The lines to put above a record. A title or name is not repeated from the entry `before`."""
    said = (f"{label}: {text}" for label, text in _labelled(entry, before))
    lines = (_REFUSED_BY_YAML.sub(" ", line) for text in said for line in text.splitlines())
    return "".join(f"# {line}\n" for line in lines)


def _labelled(entry: Entry, before: Entry | None) -> Iterator[tuple[str, str]]:
    if entry.title and not (before and before.title == entry.title):
        yield "Title", entry.title
    if not (before and before.names == entry.names):
        yield from ((seat.word, name) for seat, name in entry.names.items())
    moves = zip(entry.hand.history(), entry.hand.actions, strict=False) if entry.comments else ()
    for at, (hand, action) in enumerate(moves):
        if at in entry.comments:
            yield f"Move {at + 1}, {move_in_words(hand, action)}", entry.comments[at]
