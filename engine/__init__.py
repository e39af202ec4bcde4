"""Euchre's rules as a library. Only the names in `__all__` are public."""

if __name__ == "engine":
    from .alias import redirect

    redirect()

from .errors import EuchreError, IllegalError, UnreadableError
from .hand import Hand
from .records.record import read_record, to_record

__all__ = ["EuchreError", "Hand", "IllegalError", "UnreadableError", "read_record", "to_record"]
