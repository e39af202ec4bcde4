"""Homework on the home page."""

from euchre_tutor.engine.text.prose import capital, counted, spelled
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons
from euchre_tutor.ui.parts.homework.homework import Homework, held_homework
from euchre_tutor.ui.parts.homework.ways import next_button
from euchre_tutor.ui.parts.homework.words import dotted, due_in_words, minutes_for
from euchre_tutor.ui.parts.journey_blocks import Caption, Doors, Landmark, Milestones
from euchre_tutor.ui.runtime.visit import Visit

ART = "homework"
_MOST_NAMED = 3


def homework_to_do(visit: Visit) -> list[Block]:
    """Nothing, unless some is open. The most pressing is then the learner's one next step."""
    if not (to_do := [it for it in held_homework(visit) if it.is_open]):
        return []
    first, *others = to_do
    above = dotted("Homework", due_in_words(first.assignment.due, visit.today))
    blocks = [
        steps_taken(first),
        Caption(above, first.assignment.title, _left_by_name(first)),
        Buttons([next_button(first)]),
        Buttons([Button("See all of it", first.address, tone="quiet")]),
    ]
    doors = [Doors([homework_door(it) for it in others])] if others else []
    return [Landmark(ART, blocks), *doors]


def homework_door(homework: Homework) -> Button:
    due = due_in_words(homework.assignment.due, homework.visit.today)
    state = dotted(due, what_is_left(homework) if homework.left else "Ready to hand in")
    detail = "Handed in" if homework.is_handed_in else state
    return Button(homework.assignment.title, homework.address, detail=detail)


def steps_taken(homework: Homework) -> Milestones:
    """Handing in is the last."""
    done = [it.finished for it in homework.tasks if not it.is_missing] + [homework.is_handed_in]
    marks = "".join("d" if it else "-" for it in done).replace("-", "h", 1)
    return Milestones(f"{sum(done[:-1])} of {counted(len(done) - 1, 'task')} done", marks)


def what_is_left(homework: Homework) -> str:
    minutes = sum(
        minutes_for(homework.visit, task) * (1 - count / max(task.size, 1))
        for task, count, *_ in homework.left
    )
    tasks = spelled(len(homework.left), "task")
    return capital(f"{tasks} to do, in about {counted(max(round(minutes), 1), 'minute')}")


def _left_by_name(homework: Homework) -> str:
    titles = [it.task.title for it in homework.left]
    if not titles:
        return "All done! Now send it to your teacher."
    more = f" · and {len(titles) - _MOST_NAMED} more" * (len(titles) > _MOST_NAMED)
    return f"Left to do: {dotted(*titles[:_MOST_NAMED])}{more}"
