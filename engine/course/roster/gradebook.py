"""All that a teacher keeps about her classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from ..homework.assignment import Assignment
from ..homework.hand_in import HandIn
from .names import Renaming, told_apart
from .roster import Roster, latest


@dataclass(frozen=True)
class Gradebook:
    assignments: Sequence[Assignment] = ()
    hand_ins: Sequence[HandIn] = ()
    """In any order. Some may have been replaced by others."""
    renamings: Mapping[str, Renaming] = field(default_factory=dict)
    """By the pupil's id."""

    @cached_property
    def standing(self) -> list[HandIn]:
        """Those that nothing has replaced, the oldest first."""
        return sorted(latest(self.hand_ins).values(), key=lambda it: (it.at, it.assignment.id))

    @cached_property
    def own_names(self) -> dict[str, str]:
        """By id: the name that each pupil last gave."""
        return dict(hand_in.pupil for hand_in in self.standing)

    @cached_property
    def plain_names(self) -> dict[str, str]:
        """With the teacher's in their place, where she has given one."""
        given = {id: it.name for id, it in self.renamings.items()}
        return {id: given.get(id) or name for id, name in self.own_names.items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """By id, in alphabetical order. No two are alike, and each is the same in every roster."""
        return told_apart(self.plain_names)

    def has_namesake(self, pupil: str) -> bool:
        return self.names[pupil] != self.plain_names[pupil]

    @cached_property
    def rosters(self) -> dict[str, Roster]:
        """By id, for each assignment that has a hand-in, in the order in which they were due."""
        place = {id: at for at, id in enumerate(self.names)}
        groups: dict[str, dict[str, HandIn]] = {}
        for hand_in in sorted(self.standing, key=lambda it: place[it.pupil.id]):
            groups.setdefault(hand_in.assignment.id, {})[hand_in.pupil.id] = hand_in
        own = {it.id: it for it in self.assignments}
        rosters = (Roster(own.get(id) or _as_last_set(it), it) for id, it in groups.items())
        return {it.assignment.id: it for it in sorted(rosters, key=_when)}

    def roster(self, id: str) -> Roster | None:
        """It is empty for an assignment of hers that nobody has handed in."""
        empty = (Roster(it, {}) for it in self.assignments if it.id == id)
        return self.rosters.get(id) or next(empty, None)


def _as_last_set(hand_ins: Mapping[str, HandIn]) -> Assignment:
    return max((it.assignment for it in hand_ins.values()), key=lambda it: it.at)


def _when(roster: Roster) -> tuple[date, int, str]:
    assignment = roster.assignment
    return assignment.due or date.max, assignment.at, assignment.id
