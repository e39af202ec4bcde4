"""A learner's work on a set of drills: the first answers, which stay, and the try under way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from euchre_tutor.engine.course.drills.sets import SET_SIZE, DrillSet
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.runtime.storage.browser import Browser, Format
from euchre_tutor.ui.runtime.storage.pupils import for_pupil
from euchre_tutor.ui.runtime.storage.rounds import LONGEST_KEY, Round

SETS_KEPT = 200


@dataclass(frozen=True)
class SetWork:
    round: Round
    firsts: tuple[FirstAnswer, ...] = ()
    attempt: int = 1

    def fields(self) -> dict[str, object]:
        return {**vars(self), "round": self.round.fields()}

    @classmethod
    def read(cls, fields: dict[str, Any]) -> SetWork:
        match fields:
            case {"round": dict(saved), "firsts": list(firsts), "attempt": int(attempt)}:
                round = Round.read(saved)
                answered = len(round.results) if attempt == 1 else SET_SIZE
                if len(firsts) == answered and len(round.levels) == len(round.items) == SET_SIZE:
                    return cls(round, tuple(map(_first_answer, firsts)), attempt)
        raise UnreadableError("This is not the work on a set of drills.")


SETS = Format("set", 1, SetWork.read, SetWork.fields, most=SETS_KEPT)


def saved_work(browser: Browser, drill_set: DrillSet) -> SetWork | None:
    return browser.open(SETS, for_pupil(browser, drill_set.key))


def save_work(browser: Browser, drill_set: DrillSet, work: SetWork) -> None:
    browser.save(SETS, work, for_pupil(browser, drill_set.key))


def first_answers(browser: Browser, drill_set: DrillSet) -> tuple[FirstAnswer, ...]:
    """In order, as far as the learner has come."""
    work = saved_work(browser, drill_set)
    return work.firsts if work else ()


def _first_answer(row: object) -> FirstAnswer:
    match row:
        case [str(given), bool(right), str(name)] if max(len(given), len(name)) <= LONGEST_KEY:
            return FirstAnswer(given, right, name)
    raise UnreadableError("This is not an answer to a question.")
