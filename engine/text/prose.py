"""Lists, counts and sentences."""

import re
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str) -> str:
    """`0 games`, `1 game`, `1,200 games`."""
    return f"{count:,} {_plural(count, noun)}"


def spelled(count: int, noun: str) -> str:
    """`no trumps`, `one trump`, `two trumps`."""
    if count >= len(_NUMBERS):
        return counted(count, noun)
    return f"{_NUMBERS[count]} {_plural(count, noun)}"


def _plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*texts: str) -> str:
    """Texts joined into a paragraph, with a capital at the start of each sentence."""
    paragraph = " ".join(filter(None, texts))
    return re.sub(r"(?:^|(?<=[.?] ))[a-z]", lambda letter: letter[0].upper(), paragraph)
