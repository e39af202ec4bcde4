"""The bots by name, weakest first."""

from importlib import import_module
from random import Random

from ..actions import Action
from ..errors import IllegalError, UnreadableError
from ..view import View

LEVELS = ("beginner", "club", "expert")
DEFAULT_LEVEL = "club"


def choose(level: str, view: View, rng: Random) -> Action:
    """The move that a level makes, on the turn of the view's seat."""
    if level not in LEVELS:
        raise UnreadableError(f"{level!r} is not a level. Use one of: {', '.join(LEVELS)}.")
    if not view.moves:
        raise IllegalError(f"{view.seat.word} has no move to choose.")
    bot = import_module(f".{level}", __package__)  # on demand: only the expert needs NumPy
    action: Action = bot.choose(view, rng)
    return action
