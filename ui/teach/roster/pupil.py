"""One pupil's hand-in: what was missed, the hands that were played, and the pupil's name."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.homework.hand_in import LONGEST_PUPIL_NAME, HandIn, TaskWork
from euchre_tutor.engine.course.homework.tasks import DealsTask, DrillTask, LessonTask, Task
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.question import FirstAnswer
from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.marks import Marks
from euchre_tutor.engine.course.roster.names import Renaming
from euchre_tutor.engine.course.roster.roster import Roster
from euchre_tutor.engine.course.set_deals.plays import read_plays
from euchre_tutor.engine.errors import EuchreError, blame
from euchre_tutor.engine.text.prose import capital
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Section, Text, Tiles
from euchre_tutor.ui.parts.homework.words import dotted
from euchre_tutor.ui.parts.my_table_blocks import Field
from euchre_tutor.ui.parts.pupils_hand import pupils_review
from euchre_tutor.ui.parts.roster_blocks import QuestionLine, Receipt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.comparison import Showing, deal_tiles
from euchre_tutor.ui.runtime.storage.roster import keep_renaming, remove_hand_ins
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.grid import cell_of, handed_in_at
from euchre_tutor.ui.teach.roster.places import roster_address
from euchre_tutor.ui.teach.roster.questions import (
    Posed,
    place_in_words,
    posed,
    prompt_of,
    question_key,
)


def pupil_screen(visit: Visit, gradebook: Gradebook, roster: Roster, hand_in: HandIn) -> Screen:
    id, pupil = roster.assignment.id, hand_in.pupil.id
    name, pupils = gradebook.names[pupil], list(roster.hand_ins)
    about = dotted(roster.assignment.title, f"handed in {handed_in_at(visit, roster, hand_in)}")
    hers = {task: task for task in roster.assignment.tasks}  # only these hold her own lessons
    tasks = [
        _task_section(visit, hand_in, name, hers.get(task, task), Marks.of(task, work))
        for task, work in zip(hand_in.assignment.tasks, hand_in.work, strict=True)
    ]
    naming = _naming(visit, gradebook, pupil)
    blocks = [*naming, *tasks] if gradebook.has_namesake(pupil) else [*tasks, *naming]
    warning = Text("Its link or its file brings it back.")
    remove = Button("Remove it", partial(_remove, visit, hand_in, name), tone="wrong")
    following = pupils[pupils.index(pupil) + 1 :]
    footer = [
        Button("Back to the roster", roster_address(id)),
        Button("Next pupil", roster_address(id, pupil=following[0]) if following else None),
    ]
    return Screen(
        [Heading(name, about), *blocks, Fold("Remove this hand-in", [warning, Buttons([remove])])],
        footer=footer,
        view=f"pupil {pupil}",
    )


def _task_section(visit: Visit, hand_in: HandIn, name: str, task: Task, marks: Marks) -> Section:
    work, (figure, rest, _) = hand_in.work_on(task), cell_of(marks)
    if isinstance(task, DealsTask):
        blocks = _hands(hand_in, name, task, work)
    else:
        misses = ((at, answer) for at, answer in sorted(work.answers.items()) if not answer.right)
        blocks = [_miss(visit, hand_in, task, at, answer) for at, answer in misses]
    return Section(task.title, blocks, capital(dotted(figure, rest)))


def _hands(hand_in: HandIn, name: str, task: DealsTask, work: TaskWork) -> list[Block]:
    try:
        hands = read_plays(task.deals, work.plays)
    except EuchreError as error:
        return [Receipt([str(error)], "wrong")]
    seat, showing = task.deals.seat, Showing.of(name, task.deals, hands)
    showing = showing._replace(review=lambda deal: pupils_review(hand_in, hands[deal], seat))
    tiles = [replace(it, badge="›") for it in deal_tiles(showing, seat)]
    return [Text("Open a hand to review it.", "quiet"), Tiles(tiles)] if hands else []


def _miss(
    visit: Visit, hand_in: HandIn, task: LessonTask | DrillTask, at: int, answer: FirstAnswer
) -> QuestionLine:
    asked, to = posed(visit, task, at, answer.question), None
    said = "" if answer.shown else f"Chose {answer.given}"
    if isinstance(asked, Posed):
        chose = "" if answer.shown else f"Chose {asked.in_words(answer.given)}"
        said = dotted(chose, f"Answer: {asked.solution}")
        to = roster_address(hand_in.assignment.id, question=question_key(task, at, answer.question))
    title = capital(place_in_words(task, at).removeprefix(f"{task.title}, "))
    if answer.shown:
        return QuestionLine("?", "shown", "hint", title, prompt_of(asked), said, to)
    return QuestionLine("✕", "wrong", "wrong", title, prompt_of(asked), said, to)


def _naming(visit: Visit, gradebook: Gradebook, pupil: str) -> list[Block]:
    def rename(text: str) -> None:
        old = gradebook.renamings.get(pupil)
        at = max(changes.now(), old.at + 1 if old else 0)  # whatever the clock says
        with blame("The name was not changed"):
            keep_renaming(visit.browser, pupil, Renaming.read({"at": at, "name": text}))
        visit.notice = "The name is changed in every roster."

    own, called = gradebook.own_names[pupil], gradebook.plain_names[pupil]
    field = Field("Your name for this pupil", called, "Rename", rename, LONGEST_PUPIL_NAME, own)
    if gradebook.has_namesake(pupil):
        words = (
            "The time above may match one of your emails. If it is one person on two devices, "
            "remove the hand-in that you do not want."
        )
        return [Section("Another pupil has this name", [field], words)]
    signed = [Receipt([f"The pupil signs as {own}."], "quiet")] if own != called else []
    return [Fold("Rename this pupil", [*signed, field])]


def _remove(visit: Visit, hand_in: HandIn, name: str) -> None:
    remove_hand_ins(visit.browser, [hand_in])
    visit.notice = f"{name}'s hand-in is removed."
    visit.go(roster_address(hand_in.assignment.id), in_place=True)
