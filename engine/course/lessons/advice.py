"""What a lesson says about good play, gathered as it is read, for the coach to check later."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...actions import Action
from ...cards import Card
from ...hand import Hand
from ...records.nodes import Node, quoted
from ...seats import Seat
from .claims import actions_from, derive
from .scene import Scene

AMOUNTS = ("points", "lost", "tricks")
CHANCES = ("win", "euchre", "point", "march")
_AMOUNT = re.compile(r"[-+]?[0-9]{1,2}(\.[0-9]{1,3})?")
_CHANCE = re.compile(r"[0-9]{1,3}(\.[0-9])?%")
_QUOTED = re.compile(r"(?<![0-9])[0-9]{1,9}(?:(?:\.[0-9]+)? ?%|\.[0-9]+)")


@dataclass(frozen=True)
class Verdict:
    """The moves that a lesson calls right and wrong for the seat to act."""

    place: str
    hand: Hand
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    asked: bool = False
    """In a question, every other move is turned down too."""


@dataclass(frozen=True)
class Figure:
    """A number that a lesson quotes."""

    place: str
    text: str

    @property
    def value(self) -> float:
        return float(self.text[:-1]) / 100 if self.is_chance else float(self.text)

    @property
    def is_chance(self) -> bool:
        return self.text.endswith("%")

    @property
    def digits(self) -> str:
        return self.text.lstrip("+-")


@dataclass(frozen=True)
class MoveFigure(Figure):
    hand: Hand
    action: Action
    measure: str


@dataclass(frozen=True)
class CardFigure(Figure):
    """The chance that a seat holds a card, as `you` see it. No seat means out of play."""

    hand: Hand
    you: Seat
    card: Card
    holder: Seat | None


Advice = Verdict | Figure


def move_figures(node: Node, scene: Scene) -> Iterator[MoveFigure]:
    """`figures`. They speak of the learner's latest turn at which all their moves are legal."""
    hand = derive(lambda s: s.deal, "figures", node, scene)
    entries = node.mapping("figures")
    for turn in reversed([past for past in hand.history() if past.to_act is scene.you]):
        then = Scene(rules=scene.rules, hand=turn)
        named = [
            (action, entry)
            for key, entry in entries.items()
            for action in actions_from(replace(entry, value=key), "figures", then)
        ]
        if all(action in (turn.legal or ()) for action, _ in named):
            break
    else:
        raise node.error("figures: the learner has had no turn at which these moves are all legal.")
    for action, entry in named:
        for measure, field in entry.fields(f"figures for {action}", (*AMOUNTS, *CHANCES)).items():
            text = _number(field, measure, chance=measure in CHANCES)
            yield MoveFigure(field.place, text, turn, action, measure)


def card_figures(node: Node, scene: Scene) -> Iterator[CardFigure]:
    """`whereabouts`: for a card that the learner cannot see, the chance of each place."""
    hand, you = derive(lambda s: s.deal, "whereabouts", node, scene), scene.you
    derive(lambda s: s.held(you), "whereabouts", node, scene)
    holders = {"left": you.left, "partner": you.partner, "right": you.right, "nobody": None}
    for key, entry in node.mapping("whereabouts").items():
        for card in scene.cards_from(replace(entry, value=key), "whereabouts"):
            for name, field in entry.fields(f"whereabouts of {card}", holders).items():
                text = _number(field, name, chance=True)
                yield CardFigure(field.place, text, hand, you, card, holders[name])


def quoted_figures(node: Node) -> Iterator[Figure]:
    """Every percentage and decimal in a text, or in a list or mapping of texts."""
    if isinstance(node.value, str):
        yield from (Figure(node.place, n.replace(" ", "")) for n in _QUOTED.findall(node.value))
    else:
        for part in node.value if isinstance(node.value, list) else node.value.values():
            yield from quoted_figures(part)


def _number(node: Node, what: str, chance: bool) -> str:
    text = node.text(what).replace("−", "-").replace(" ", "")
    if not (_CHANCE if chance else _AMOUNT).fullmatch(text):
        example = "a percentage such as 25%" if chance else "a number such as 0.4"
        raise node.error(f"{what} must be {example}, not {quoted(text)}.")
    return text
