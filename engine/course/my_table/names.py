"""The names that learners give their tables."""

from collections.abc import Iterable, Iterator

from ...text.lines import checked_line

LONGEST_NAME = 40
_MOST_COPIES = 99


def checked_name(text: str) -> str:
    return checked_line(text, "a table's name", LONGEST_NAME)


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    """`Tuesday`, or else `Tuesday (2)`."""
    in_use = {other.casefold() for other in taken}
    return next(copy for copy in _copies(name, len(in_use) + 1) if copy.casefold() not in in_use)


def is_copy_of(copy: str, name: str) -> bool:
    return any(same_name(copy, numbered) for numbered in _copies(name, _MOST_COPIES))


def _copies(name: str, count: int) -> Iterator[str]:
    yield name
    for number in range(2, count + 1):
        ending = f" ({number})"
        yield name[: LONGEST_NAME - len(ending)].rstrip() + ending
