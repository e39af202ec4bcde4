"""An assignment and its tasks in words, for the teacher and the pupil alike."""

from datetime import date

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.tasks import DealsTask, DrillTask, LessonTask, Task
from euchre_tutor.engine.course.lessons.minutes import minutes_of
from euchre_tutor.engine.text.prose import capital, counted, listed, spelled
from euchre_tutor.ui.parts.options import preset_rules_name
from euchre_tutor.ui.runtime.visit import Visit

_MINUTES_A_SET = 4


def day_in_words(day: date, today: date | None = None) -> str:
    """`Tuesday 5 January`, with the year only if it is far off."""
    year = f" {day.year}" if today and abs((day - today).days) > 180 else ""
    return f"{day:%A} {day.day} {day:%B}{year}"


def due_in_words(due: date | None, today: date) -> str:
    if due is None:
        return ""
    near = {0: "Due today", 1: "Due tomorrow", -1: "Was due yesterday"}.get((due - today).days)
    return near or f"{'Due' if due > today else 'Was due'} {day_in_words(due, today)}"


def class_rules(assignment: Assignment) -> str:
    if assignment.table:
        return f"“{assignment.table}” rules"
    return preset_rules_name(assignment.rules)


def tasks_in_words(assignment: Assignment) -> str:
    """`Two lessons, 10 questions and four deals`."""
    tasks = assignment.tasks
    counts = {
        "lesson": sum(isinstance(it, LessonTask) for it in tasks),
        "question": sum(it.size for it in tasks if isinstance(it, DrillTask)),
        "deal": sum(it.size for it in tasks if isinstance(it, DealsTask)),
    }
    parts = [spelled(count, noun) for noun, count in counts.items() if count]
    return capital(listed(parts)) if parts else "Nothing to do yet"


def kind_in_words(task: Task) -> str:
    if isinstance(task, LessonTask):
        return "Your teacher's own lesson" if task.shared else "Lesson"
    return counted(task.size, "question") if isinstance(task, DrillTask) else "At the table"


def minutes_for(visit: Visit, task: Task) -> int:
    """A deal takes a minute. A teacher's own lesson is not replayed to be timed."""
    if isinstance(task, LessonTask):
        lesson = visit.catalogue.lessons.get(task.id)
        return minutes_of(lesson) if lesson else 2 + task.size // 3
    return _MINUTES_A_SET if isinstance(task, DrillTask) else task.size


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
