"""Handing in: a name, then a link or a file, which the pupil sends."""

from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.course.homework.finding import hand_in_file
from euchre_tutor.engine.course.homework.hand_in import LONGEST_PUPIL_NAME, HandIn, Pupil, TaskWork
from euchre_tutor.engine.course.homework.tasks import DealsTask, LessonTask, Task
from euchre_tutor.engine.course.my_table.names import same_name
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.progress import LAST_MOMENT, Moment
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.course.set_deals.plays import write_plays
from euchre_tutor.ui.homework import sharing
from euchre_tutor.ui.homework.deals import try_at
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Heading,
    Section,
    Terms,
    Text,
)
from euchre_tutor.ui.parts.homework.homework import Homework, TaskSoFar, answers_to
from euchre_tutor.ui.parts.homework.ways import BACK
from euchre_tutor.ui.parts.my_table_blocks import Field
from euchre_tutor.ui.parts.reach import Reach, reach_of
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.blocks import ShareText
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.pupils import whose_turn

_CONTENTS = (
    "Your name, the time, your first answer to each question, and the cards that you played, "
    "for this homework only. Mistakes help your teacher to plan the next class."
)
_FILE_ONLY = "A link from here opens only on this computer, so send your teacher the file."


@dataclass(frozen=True)
class Naming:
    again: bool = False
    """The name is being changed."""
    other: str = ""
    """A name that was typed, and is not that of the pupil whose turn it is."""


def hand_in_screen(homework: Homework) -> Screen:
    visit, made, naming = homework.visit, homework.workbook.hand_in, homework.visit.state(Naming)
    now = _hand_in(homework, made.at if made else 0)
    if naming.other:
        stage, blocks = "who", _who(homework, now.pupil.name, naming.other)
    elif now == made and not naming.again:
        stage, blocks = "send", _send(homework, now)
    else:
        stage, blocks = "name", _ask_the_name(homework, now.pupil.name)
    lines = zip(now.assignment.tasks, now.work, strict=True)
    terms = {f"{n}. {task.title}": _in_words(task, work) for n, (task, work) in enumerate(lines, 1)}
    blocks.append(Section("What is in it", [Text(_CONTENTS), Terms(terms)]))
    back = Buttons([Button(BACK, homework.address, tone="quiet")])
    return Screen([*blocks, back], view=f"hand in {stage} {whose_turn(visit.browser)[0]}")


def _ask_the_name(homework: Homework, name: str) -> list[Block]:
    blocks: list[Block] = [Heading("Hand it in", homework.assignment.title)]
    if homework.left:
        blocks.append(Text("It is not all done, and that is fine. You can hand in again later."))
    elif homework.workbook.hand_in:
        blocks.append(Text("A new link takes the place of any that you sent before."))
    named = partial(_named, homework)
    return [*blocks, Field("Your name", name, "Make my link", named, LONGEST_PUPIL_NAME)]


def _named(homework: Homework, text: str) -> None:
    name, (_, pupil) = sharing.typed_name(text), whose_turn(homework.visit.browser)
    if pupil.name and not same_name(name, pupil.name):
        homework.visit.set_state(Naming(other=name))
    else:
        _make(homework, name)


def _who(homework: Homework, was: str, name: str) -> list[Block]:
    """The teacher tells pupils apart by an id, which must not pass from one to another."""

    def someone_else(with_the_work: bool) -> None:
        sharing.hand_over(homework, name, with_the_work)
        if with_the_work:
            _make(replace(homework), name)
        else:
            homework.visit.go(homework.address, in_place=True)

    ways = [Button(f"Yes: call me {name}", partial(_make, homework, name))]
    if homework.workbook.hand_in is None:
        ways.append(Button("No, but this work is mine", partial(someone_else, True)))
    ways.append(Button("No: let me do it myself", partial(someone_else, False)))
    return [Heading(f"Are you {was}?", f"{was} has done homework on this device."), Buttons(ways)]


def _make(homework: Homework, name: str) -> None:
    sharing.rename(homework.visit, name)
    before = homework.workbook.hand_in
    at = min(max(changes.now(), before.at + 1 if before else 0), LAST_MOMENT)
    homework.save(replace(homework.workbook, hand_in=_hand_in(homework, at), sent=False))
    homework.visit.set_state(Naming())


def _send(homework: Homework, hand_in: HandIn) -> list[Block]:
    visit, name = homework.visit, hand_in.pupil.name
    link = address("teach", roster="new").carrying(hand_in.packed())
    save = Button("Save it as a file", lambda: visit.send_file(*hand_in_file(hand_in)))
    rename = Button("Change my name", partial(visit.set_state, Naming(again=True)), tone="quiet")
    sent = Button("I have sent it", homework.address, also=partial(_sent, homework))
    words = f"Euchre homework from {name}: {hand_in.assignment.title}"
    blocks: list[Block] = [
        Heading("Send this to your teacher", "Copy it into an email or a text message."),
        ShareText("Your hand-in", words, link),
        Buttons([replace(sent, action="next"), save, rename]),
    ]
    if reach_of(visit) is Reach.THIS_COMPUTER:
        blocks.insert(1, Text(_FILE_ONLY, "hint"))
    return blocks


def _sent(homework: Homework) -> None:
    homework.save(replace(homework.workbook, sent=True))


def _hand_in(homework: Homework, at: Moment) -> HandIn:
    tag, sharer = whose_turn(homework.visit.browser)
    pupil = Pupil(homework.visit.seed("pupil", tag)[:8], sharer.name)
    assignment = replace(homework.assignment, tasks=tuple(it.task for it in homework.tasks))
    work = tuple(_work(homework, it) for it in homework.tasks)
    return HandIn(assignment.outline, pupil, at, work)


def _work(homework: Homework, so_far: TaskSoFar) -> TaskWork:
    task = so_far.task
    if isinstance(task, DealsTask):
        hands = try_at(homework, task).played
        points = tuple(points_for(hand, task.deals.seat) for hand in hands)
        return TaskWork({}, write_plays(hands), points, len(hands) == task.size)
    answers = homework.answers(task)
    if isinstance(task, LessonTask):
        lesson = homework.lesson(task)
        answers = answers_to(lesson, answers) if lesson else {}
    # A position's name is long, and the teacher needs it only for what was missed.
    short = {at: it._replace(question="") if it.right else it for at, it in answers.items()}
    return TaskWork(short, finished=so_far.finished)


def _in_words(task: Task, work: TaskWork) -> str:
    if not work.count:
        return "Read" if work.finished else "Not begun"
    if isinstance(task, DealsTask):
        return f"{work.count} of {task.size} played"
    counts = {"right first time": work.right, "missed": work.wrong, "shown to you": work.shown}
    counts["not done"] = task.size - work.count
    return ", ".join(f"{count} {what}" for what, count in counts.items() if count)
