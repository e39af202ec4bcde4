"""Hand-ins from simulated pupils, for the roster's tests and its benchmark."""

from collections.abc import Mapping
from functools import cache
from random import Random

from euchre_tutor.engine.course.drills.planned import name_of, set_drill
from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.hand_in import HandIn, Pupil, TaskWork
from euchre_tutor.engine.course.homework.tasks import DealsTask, DrillTask, LessonTask, Task
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.lessons.lesson import Step
from euchre_tutor.engine.course.question import FirstAnswer, Form
from euchre_tutor.engine.course.set_deals.deals import points_for
from euchre_tutor.engine.course.set_deals.plays import write_plays
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import SEATS

START = 1_800_000_000_000
_WAYS_TO_PLAY = 5
_lessons = cache(lambda: load_catalogue().lessons)


def an_assignment(id: str = "week3", title: str = "Week 3") -> Assignment:
    """Two lessons, two sets and four deals."""
    lessons = (LessonTask.of(_lessons()[it]) for it in ("bowers", "bidding"))
    rows: list[object] = [["lesson", it.id, it.title, it.size] for it in lessons]
    rows += [["drills", "bid", ""], ["drills", "trick-winner", ""], ["deals", 4]]
    return Assignment(id, START, title).with_tasks(rows)


def a_class(assignment: Assignment, size: int, seed: int = 0) -> list[HandIn]:
    """Some are better than others, and some stop early."""
    rng, hand_ins = Random(seed), []
    for number in range(1, size + 1):
        skill, pupil = (
            rng.uniform(0.4, 0.95),
            Pupil(f"{rng.getrandbits(32):08x}", f"Pupil {number}"),
        )
        work = tuple(_work(task, skill, rng) for task in assignment.tasks)
        hand_ins.append(HandIn(assignment.outline, pupil, START + 600_000 * number, work))
    return hand_ins


def _work(task: Task, skill: float, rng: Random) -> TaskWork:
    count = task.size if rng.random() < 0.8 else rng.randrange(task.size)
    if isinstance(task, DealsTask):
        hands = _played(task, rng.randrange(_WAYS_TO_PLAY))[:count]
        points = tuple(points_for(hand, task.deals.seat) for hand in hands)
        return TaskWork({}, write_plays(hands), points, count == task.size)
    asked = list(_questions(task).items())[:count]
    answers = {at: _answer(step, name, skill, rng) for at, (step, name) in asked}
    return TaskWork(answers, finished=count == task.size)


@cache
def _questions(task: LessonTask | DrillTask) -> Mapping[int, tuple[Step, str]]:
    if isinstance(task, DrillTask):
        drills = (set_drill(task.drill_set, at) for at in range(task.size))
        return {at: (drill.step, name_of(drill)) for at, drill in enumerate(drills)}
    lesson = task.shared.lesson if task.shared else _lessons()[task.id]
    return {at: (step, "") for at, step in enumerate(lesson.steps) if step.question}


def _answer(step: Step, name: str, skill: float, rng: Random) -> FirstAnswer:
    question, hand = step.question, step.hand
    assert question
    held = (hand.held(step.you) if hand else None) or ()
    taps = {Form.MOVE: (hand.legal if hand else None) or (), Form.SEAT: SEATS}.get(question.form)
    offered = taps or question.choices or question.cards or held
    wrong = [it for it in offered if it not in question.wanted()]
    if rng.random() < skill or not wrong:
        several = question.form in (Form.PICK, Form.ORDER)
        return FirstAnswer(" ".join(question.answers) if several else question.answers[0], True)
    return FirstAnswer("" if rng.random() < 0.25 else str(rng.choice(wrong)), False, name)


@cache
def _played(task: DealsTask, seed: int) -> tuple[Hand, ...]:
    rng = Random(seed)
    hands: list[Hand] = []
    for _ in range(task.size):
        hand = task.deals.dealt_after(hands)
        while not hand.over:
            hand = hand.apply(rng.choice(hand.legal or ()))
        hands.append(hand)
    return tuple(hands)
