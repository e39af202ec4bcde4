"""From a place in a task to the question that was asked there, and its answers in words."""

from collections import Counter
from typing import NamedTuple

from euchre_tutor.engine.course.drills.planned import drill_for, name_of, needs_the_coach, set_drill
from euchre_tutor.engine.course.drills.sets import plans_of
from euchre_tutor.engine.course.homework.tasks import DrillTask, LessonTask, task_row
from euchre_tutor.engine.course.lessons.lesson import Lesson, Step
from euchre_tutor.engine.course.question import Form, Question
from euchre_tutor.engine.course.roster.missed import MissedQuestion
from euchre_tutor.engine.course.roster.roster import Roster
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts.lesson_links import find_lesson
from euchre_tutor.ui.parts.lesson_question import answer_in_words
from euchre_tutor.ui.parts.roster_blocks import QuestionLine
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.places import roster_address

WAITING = "The coach is setting this question up…"
_NO_LESSON = "This version of the lesson is not in this browser, so its question cannot be shown."
_NO_DRILL = "This question can no longer be shown."
_LONGEST_ANSWER = 80


class Posed(NamedTuple):
    step: Step
    question: Question
    target: int

    @property
    def solution(self) -> str:
        words = dict.fromkeys(answer_in_words(self.step, it) for it in self.question.answers)
        if self.question.form is Form.ORDER:
            return ", ".join(words)
        return listed(words, "and" if self.question.form is Form.PICK else "or")

    def slip_in(self, given: str) -> str:
        """The tap that made an answer wrong."""
        takes_several = self.question.form in (Form.PICK, Form.ORDER)
        return given.rpartition(" ")[2] if takes_several else given

    def in_words(self, wrong: str) -> str:
        taps = wrong.split() if self.question.form is Form.ORDER else [self.slip_in(wrong)]
        return _short(", ".join(answer_in_words(self.step, tap) for tap in taps))


def posed(visit: Visit, task: LessonTask | DrillTask, at: int, position: str) -> Posed | str:
    """Or why there is none to show."""
    if isinstance(task, DrillTask):
        return _drill(visit, task, at, position)
    lesson = _lesson(visit, task)
    step = lesson.steps[at] if lesson and at < len(lesson.steps) else None
    if lesson and step and step.question:
        return Posed(step, step.question, lesson.rules.target)
    return _NO_LESSON


def _lesson(visit: Visit, task: LessonTask) -> Lesson | None:
    try:
        return task.shared.lesson if task.shared else find_lesson(visit, task.id)
    except EuchreError:
        return None


def _drill(visit: Visit, task: DrillTask, at: int, position: str) -> Posed | str:
    try:
        plan = plans_of(task.drill_set)[at]
        drill = None if needs_the_coach(plan) else drill_for(plan)
        if drill is None or position not in ("", name_of(drill)):
            drill = visit.work.later(set_drill, task.drill_set, at, position, is_search=True)
    except EuchreError:
        return _NO_DRILL
    return Posed(drill.step, drill.question, task.drill_set.rules.target) if drill else WAITING


def wrong_answers(missed: MissedQuestion, asked: Posed | str) -> list[tuple[str, int]]:
    """In words, the commonest first."""
    counts: Counter[str] = Counter()
    for given, count in sorted(missed.wrong.items()):
        counts[asked.in_words(given) if isinstance(asked, Posed) else _short(given)] += count
    return counts.most_common()


def place_in_words(task: LessonTask | DrillTask, at: int) -> str:
    return f"{task.title}, {'question' if isinstance(task, DrillTask) else 'step'} {at + 1}"


def question_key(task: LessonTask | DrillTask, at: int, position: str) -> str:
    """It stays the same when more hand-ins change the order."""
    return digest(task.id if isinstance(task, LessonTask) else task_row(task), at, position)


def question_address(roster: Roster, missed: MissedQuestion) -> Address:
    return roster_address(roster.assignment.id, question=question_key(*missed[:3]))


def missed_line(
    visit: Visit, roster: Roster, missed: MissedQuestion, with_answer: bool = False
) -> QuestionLine:
    asked = posed(visit, *missed[:3])
    answers = [f"{count} chose {words}" for words, count in wrong_answers(missed, asked)]
    answers += [f"{missed.shown} asked to be shown"] * (missed.shown > 0)
    answers += [f"Answer: {asked.solution}"] if with_answer and isinstance(asked, Posed) else []
    return QuestionLine(
        f"{missed.missed} of {missed.tried}",
        "missed",
        "wrong" if 2 * missed.missed > missed.tried else "hint",
        place_in_words(missed.task, missed.at),
        prompt_of(asked),
        " · ".join(answers),
        question_address(roster, missed) if isinstance(asked, Posed) else None,
    )


def prompt_of(asked: Posed | str) -> str:
    return asked.question.prompt.replace("**", "") if isinstance(asked, Posed) else asked


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_ANSWER else f"{text[: _LONGEST_ANSWER - 1]}…"
