"""The errors that bad input can raise. Each message is written for a person."""

from collections.abc import Iterator
from contextlib import contextmanager


class EuchreError(ValueError):
    """Input that cannot be used. Every error of ours is one of these."""


class UnreadableError(EuchreError):
    """Text that does not say a card, an action, a rule or a record."""


class IllegalError(EuchreError):
    """A deal or a move that can be read, and that the rules do not allow."""


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Put the place where it happened before the message of any error raised inside."""
    try:
        yield
    except EuchreError as error:
        raise type(error)(f"{place}: {error}") from None
