"""What /learn does for a lesson that is homework, however the pupil came to it."""

from dataclasses import replace

from euchre_tutor.engine.course.homework.tasks import LessonTask
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.ui.parts.homework.homework import Homework, held_homework
from euchre_tutor.ui.parts.question import Attempt
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.visit import Visit


def note_first_answer(visit: Visit, lesson: Lesson, step: int, after: Attempt, shown: bool) -> None:
    """After a tap, or Show me. A first answer is never changed."""
    taps = after.taps
    if not (after.done or taps.wrong):
        return
    given = " ".join(filter(None, (*taps.found, taps.wrong)))
    answer = FirstAnswer("", False) if shown else FirstAnswer(given, not taps.wrong)
    if taps.misses and taps.misses[0] != taps.wrong:  # it was missed before the homework came
        answer = FirstAnswer(taps.misses[0], False)
    for homework in _homework_with(visit, lesson):
        workbook = homework.workbook
        if step not in (answers := workbook.lessons.get(lesson.id, {})):
            lessons = {**workbook.lessons, lesson.id: {**answers, step: answer}}
            homework.save(replace(workbook, lessons=lessons))


def way_to_homework(visit: Visit, lesson: Lesson) -> Address | None:
    return next((it.address for it in _homework_with(visit, lesson) if it.is_open), None)


def _homework_with(visit: Visit, lesson: Lesson) -> list[Homework]:
    task = LessonTask(lesson.id, "", 0)
    return [it for it in held_homework(visit) if task in it.assignment.tasks]
