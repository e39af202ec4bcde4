"""The bank's file. Loading it decodes no position and needs no NumPy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from ....actions import Action
from ....errors import UnreadableError
from ....rules import PRESETS, Rules
from ....seats import Tally
from ....view import View
from ...skills import Difficulty, Skill, skill_of
from ..ratings import STEP, difficulty_at
from ..themes import STRATEGY, Theme
from ..theming import has_theme
from .differences import rules_differ, score_differs
from .puzzle import Puzzle, to_actions, to_bytes

FILE = "positions.bin"
HEADING = b"euchre-tutor drill bank 1"
TABLES = {
    "tutorial": PRESETS["tutorial"],
    "north-american": PRESETS["north-american"],
    "stick-the-dealer": Rules.preset("north-american", stick_the_dealer=True),
    "british": PRESETS["british"],
}
"""The rules that positions are checked under beforehand. `progressive` comes to the third."""


@dataclass(frozen=True)
class BankEntry:
    puzzle: Puzzle
    kind: Skill
    theme: Theme
    rating: int
    right: bytes
    figures: Mapping[str, bytes]
    """For each table that it was tried under, its own first. Empty where it failed."""

    @cached_property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_at(self.rating)

    @property
    def answers(self) -> tuple[Action, ...]:
        return to_actions(self.right)

    @property
    def home(self) -> Rules:
        """The rules that it was found under."""
        return TABLES[next(iter(self.figures))]

    @cached_property
    def has_benny(self) -> bool:
        """Was it found with the Benny in the pack?"""
        return self.home.benny

    def figures_for(self, view: View) -> bytes | None:
        """Empty if it is not to be asked under the view's rules. None if the coach must say.

        Under rules like those of one of the tables, nobody waits for the coach.
        """
        if score_differs(view, self.puzzle.needs):
            return None
        tables = dict.fromkeys((*self.figures, *TABLES))
        alike = (table for table in tables if not rules_differ(view, TABLES[table]))
        return next((self.figures.get(table, b"") for table in alike), None)

    def is_checked(self, rules: Rules) -> bool:
        view = self.view(rules)
        return bool(view and self.figures_for(view))

    def may_be_asked(self, rules: Rules) -> bool:
        view = self.view(rules)
        return view is not None and self.figures_for(view) != b""

    def view(self, rules: Rules) -> View | None:
        """None unless, under these rules, it is legal and asks the same sort of question."""
        view, answers = self.puzzle.view(rules), self.answers
        if view is None or skill_of(view) is not self.kind or not set(answers) < set(view.moves):
            return None
        return view if has_theme(view, answers[0], self.theme) else None


@cache
def entries() -> dict[str, BankEntry]:
    """By id."""
    return {entry.id: entry for entry in read_bank((files(__package__) / FILE).read_bytes())}


def entry_of(name: str) -> BankEntry | None:
    return entries().get(name)


def write_bank(bank: Iterable[BankEntry]) -> bytes:
    """Three lines of text, which name the themes and tables, and then the entries."""
    lines = (HEADING, " ".join(Theme).encode(), " ".join(TABLES).encode())
    return b"\n".join((*lines, b"".join(map(_written, bank))))


def read_bank(data: bytes) -> Iterator[BankEntry]:
    if not data.startswith(HEADING + b"\n"):
        raise UnreadableError("The bank of drills is of another version, or damaged.")
    _, theme_names, table_names, body = data.split(b"\n", 3)
    themes, tables = [*map(Theme, theme_names.decode().split())], table_names.decode().split()
    parts = _parts(body)
    for kind, theme, rating, ours, theirs, *checked in parts:
        puzzle, right = Puzzle(next(parts), Tally(ours, theirs)), next(parts)
        figures = {tables[table]: next(parts) for table in checked}
        yield BankEntry(puzzle, STRATEGY[kind], themes[theme], rating * STEP, right, figures)


def _written(entry: BankEntry) -> bytes:
    about = (STRATEGY.index(entry.kind), [*Theme].index(entry.theme), entry.rating // STEP)
    head = bytes((*about, *entry.puzzle.needs, *map([*TABLES].index, entry.figures)))
    parts = (head, entry.puzzle.code, to_bytes(entry.answers), *entry.figures.values())
    return b"".join(bytes((len(part),)) + part for part in parts)


def _parts(body: bytes) -> Iterator[bytes]:
    """Each begins with its length."""
    at = 0
    while at < len(body):
        start, at = at + 1, at + 1 + body[at]
        yield body[start:at]
