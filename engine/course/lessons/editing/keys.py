"""Reading and changing the keys of a step, whose values may be of any shape."""

from collections.abc import Collection
from typing import Any

from ..plain import Plain
from ..staging import ASIDE_KEYS


def text_of(step: Plain, key: str) -> str:
    value = step.get(key)
    return value if isinstance(value, str) else ""


def mapping_of(step: Plain, key: str) -> Plain:
    value = step.get(key)
    return value if isinstance(value, dict) else {}


def parts_of(step: Plain, key: str) -> list[str]:
    """Of a value that may be one text or a list of them."""
    value: Any = step.get(key, [])
    return [part for part in (value if isinstance(value, list) else [value]) if type(part) is str]


def only(step: Plain, keys: Collection[str]) -> Plain:
    return {key: value for key, value in step.items() if key in keys}


def without(step: Plain, *keys: str) -> Plain:
    return {key: value for key, value in step.items() if key not in keys}


def is_aside(step: Plain) -> bool:
    """Does it put the deal aside?"""
    return any(key in step for key in ASIDE_KEYS)
