"""The rule sets: three presets, and options that combine freely."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from .errors import UnreadableError

Alone = Literal["maker", "defender", "anyone"]
LoneLead = Literal["left-of-dealer", "left-of-loner"]

MAX_TARGET = 21
SWITCHES = ("benny", "stick_the_dealer", "farmers_hand", "super_euchre", "canadian_loner")
CHOICES: dict[str, tuple[str, ...]] = {"alone": get_args(Alone), "lone_lead": get_args(LoneLead)}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One rule set. `Rules()` is the `tutorial` preset."""

    target: int = 10
    benny: bool = False
    stick_the_dealer: bool = True
    farmers_hand: bool = True
    super_euchre: bool = True
    canadian_loner: bool = False
    alone: Alone = "maker"
    lone_lead: LoneLead = "left-of-dealer"

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise UnreadableError(f"target must be a whole number from 1 to {MAX_TARGET}.")
        for option in SWITCHES:
            if not isinstance(getattr(self, option), bool):
                raise UnreadableError(f"{option} must be true or false.")
        for option, values in CHOICES.items():
            if getattr(self, option) not in values:
                raise UnreadableError(f"{option} must be one of: {', '.join(values)}.")

    @classmethod
    def preset(cls, name: str, **options: Any) -> Rules:
        """A preset, with any options changed."""
        if name not in PRESETS:
            raise UnreadableError(f"{name!r} is not a preset. Use one of: {', '.join(PRESETS)}.")
        return replace(PRESETS[name], **options)


_NORTH_AMERICAN = Rules(stick_the_dealer=False, farmers_hand=False, super_euchre=False)
PRESETS = {
    "tutorial": Rules(),
    "north-american": _NORTH_AMERICAN,
    "british": replace(
        _NORTH_AMERICAN,
        target=11,
        benny=True,
        canadian_loner=True,
        alone="anyone",
        lone_lead="left-of-loner",
    ),
}


def nearest_preset(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The shortest way to name a rule set: a preset, and the options that differ from it."""
    options = vars(rules)
    changes = {
        name: {key: value for key, value in options.items() if value != getattr(preset, key)}
        for name, preset in PRESETS.items()
    }
    return min(changes.items(), key=lambda named: len(named[1]))
