"""One assignment, as a pupil sees it."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.homework.tasks import DealsTask, LessonTask
from euchre_tutor.ui.homework.sharing import sharing_fold
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Heading,
    Quote,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.homework.home import ART, steps_taken, what_is_left
from euchre_tutor.ui.parts.homework.homework import Homework, TaskSoFar, held_homework
from euchre_tutor.ui.parts.homework.ways import hand_in_button, next_button, task_button
from euchre_tutor.ui.parts.homework.words import (
    class_rules,
    dotted,
    due_in_words,
    kind_in_words,
    minutes_for,
)
from euchre_tutor.ui.parts.journey_blocks import Landmark
from euchre_tutor.ui.parts.options import rules_param
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.pupils import whose_turn


def homework_screen(homework: Homework) -> Screen:
    visit, assignment = homework.visit, homework.assignment
    _, pupil = whose_turn(visit.browser)
    whose = f"Homework for {pupil.name}" if pupil.name else "Homework"
    due = "" if homework.is_handed_in else due_in_words(assignment.due, visit.today)
    top: list[Block] = [Heading(assignment.title, dotted(whose, due)), steps_taken(homework)]
    if assignment.note:
        top.append(Quote("From your teacher", assignment.note))
    tiles = [_tile(homework, number, it) for number, it in enumerate(homework.tasks, 1)]
    blocks = [
        Landmark(ART, [*top, *_way_on(homework)]),
        Tiles(tiles),
        *_small_print(homework),
        sharing_fold(homework),
    ]
    return Screen(blocks, view=f"homework {assignment.id} {pupil.at}")


def _way_on(homework: Homework) -> list[Block]:
    if homework.is_handed_in:
        onward = Button("Go on learning", address("home"), primary=True)
        return [Text("**Done, and handed in.** Well done!", "right"), Buttons([onward])]
    button = Buttons([replace(next_button(homework), action="next")])
    if homework.left:
        return [Text(f"{what_is_left(homework)}. You can stop at any time."), button]
    return [Text("**All done!** Now send it to your teacher.", "right"), button]


def _tile(homework: Homework, number: int, so_far: TaskSoFar) -> Button:
    task, count, finished, is_missing = so_far
    if is_missing:
        return Button(task.title, None, detail="This lesson cannot be opened here.", badge="–")
    button, kind = task_button(homework, task), kind_in_words(task)
    if finished:
        return replace(button, detail=dotted(kind, "Done"), badge="✓", tone="right")
    state = f"About {minutes_for(homework.visit, task)} min"
    if count:
        state = f"{count} of {task.size} {'played' if isinstance(task, DealsTask) else 'done'}"
    elif isinstance(task, LessonTask) and task.id in homework.visit.progress.done:
        state = "Go through it once more, for your teacher"
    return replace(button, detail=dotted(kind, state), badge=str(number))


def _small_print(homework: Homework) -> list[Block]:
    assignment, buttons = homework.assignment, []
    if homework.is_handed_in:
        buttons.append(hand_in_button(homework, "Send it again"))
    elif homework.left and any(it.done for it in homework.tasks):
        buttons.append(hand_in_button(homework, "Hand in what I have done"))
    if homework.is_open:
        buttons.append(Button("Put this away", partial(_put_away, homework), tone="quiet"))
    if not all(isinstance(task, LessonTask) for task in assignment.tasks):
        rules = address("rules", rules=rules_param(assignment.rules))
        buttons.append(Button(f"Read the {class_rules(assignment)}", rules, tone="quiet"))
    if any(it.address != homework.address for it in held_homework(homework.visit)):
        buttons.append(Button("All homework", address("homework"), tone="quiet"))
    return [Buttons(buttons)]


def _put_away(homework: Homework) -> None:
    homework.put_away()
    homework.visit.go(address("homework"))
    homework.visit.notice = "It is off your home page. To bring it back, go on with any of it."
