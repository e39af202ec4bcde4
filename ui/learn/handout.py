"""/learn?lesson=ID&print=1: a lesson on paper, with its answers at the end."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from euchre_tutor.engine.course.lessons.lesson import Lesson, Step
from euchre_tutor.engine.course.lessons.shared import is_shared
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.text.prose import sentences
from euchre_tutor.ui.learn import handout_words as words
from euchre_tutor.ui.learn.handout_diagram import diagram, earlier_tricks, tally_card
from euchre_tutor.ui.learn.handout_plan import Exercise, Scene, exercises, same_picture, scenes
from euchre_tutor.ui.learn.shared import SOMEONE_ELSES
from euchre_tutor.ui.parts.blocks import Block, Button, Heading, Section, Switch, Text
from euchre_tutor.ui.parts.paper import Ask, Paper, Passage, PrintBar, Solution, Stop
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit

_TURN = "Answer question {} before you turn the page."
_COVER = "Cover what follows until you have answered question {}."
_DEALS_ON_A_PAGE = 4.7
_FULL_ENOUGH = 0.6


def handout_screen(visit: Visit, lesson: Lesson) -> Screen:
    plan = exercises(lesson.steps)
    runs = _runs(lesson, plan)
    thrifty = _page_turns(runs)
    every_turn = visit.param("turn") == "all"
    switch = Switch(
        "Hide every answer with a new page",
        every_turn,
        lambda on: visit.amend(turn="all" if on else None),
        "Some deals go on from an answer. To save paper, a line may show what to cover.",
    )
    back = Button("Back to the lesson", visit.address.changed(print=None, turn=None))
    bar = PrintBar([back] if all(thrifty) else [back, switch])
    top: list[Block] = [Heading(lesson.title, lesson.summary), _key(lesson)]
    pages = _questions(top, runs, [every_turn or turn for turn in thrifty])
    return Screen([bar, *pages, *_answers(lesson, plan)], view=f"{lesson.id} print")


def _key(lesson: Lesson) -> Text:
    asks = any(step.question for step in lesson.steps)
    marks = any(step.highlight for step in lesson.steps)
    key = sentences(
        SOMEONE_ELSES * is_shared(lesson.id),
        "Circle a card in the picture, or one of the choices. The answers are at the end." * asks,
        "The red suits, ♥ and ♦, are drawn hollow.",
        "A heavy edge points out a card that is spoken of." * marks,
    )
    return Text(key, "quiet")


class _Run(NamedTuple):
    """Passages that can be read together, up to a question that the next would give away."""

    passages: list[Passage]
    last_question: int


def _runs(lesson: Lesson, plan: Sequence[Exercise]) -> list[_Run]:
    if not plan:
        return [_Run([_passage(lesson, scene) for scene in scenes(lesson.steps)], 0)]
    runs: list[_Run] = []
    passages: list[Passage] = []
    for number, exercise in enumerate(plan, 1):
        *before, last = exercise.scenes
        ask = _ask(number, exercise.asked)
        if passages and not before and same_picture(plan[number - 2].asked, exercise.asked):
            passages[-1] = replace(passages[-1], blocks=[*passages[-1].blocks, *_said(last), ask])
        else:
            passages += [_passage(lesson, scene) for scene in before]
            passages.append(_passage(lesson, last, ask))
        if exercise.given_away or number == len(plan):
            runs.append(_Run(passages, number))
            passages = []
    return runs


def _page_turns(runs: Sequence[_Run]) -> list[bool]:
    """After every run, if that takes at most one more page. Or else where a page is well filled."""
    together = _pages(passage for run in runs for passage in run.passages)
    if sum(ceil(_pages(run.passages)) for run in runs) <= ceil(together) + 1:
        return [True] * (len(runs) - 1)
    turns: list[bool] = []
    since_a_turn: list[Passage] = []
    for run in runs[:-1]:
        since_a_turn += run.passages
        turns.append(_pages(since_a_turn) % 1 >= _FULL_ENOUGH)
        since_a_turn = [] if turns[-1] else since_a_turn
    return turns


def _pages(passages: Iterable[Passage]) -> float:
    """Roughly: only the browser knows."""
    filled = 0.0
    for passage in passages:
        room = (1 if passage.diagram and passage.diagram.players else 0.5) / _DEALS_ON_A_PAGE
        filled = max(filled, floor(filled + room)) + room
    return filled


def _questions(top: list[Block], runs: Sequence[_Run], turns: Sequence[bool]) -> list[Paper]:
    pages = [top]
    for (passages, number), turn in zip(runs, turns, strict=False):
        line = _TURN if turn else _COVER
        pages[-1] += [*passages, Stop(line.format(number))]
        pages += [[]] if turn else []
    pages[-1] += runs[-1].passages
    return [Paper(blocks) for blocks in pages]


def _answers(lesson: Lesson, plan: Sequence[Exercise]) -> list[Paper]:
    if not plan:
        return []
    blocks: list[Block] = []
    for number, exercise in enumerate(plan, 1):
        step, question = exercise.asked, exercise.asked.question
        assert question is not None
        reasons = [Text(reason) for reason in words.reasons(step, question)]
        blocks.append(Solution(number, words.answer(step, question), reasons))
        blocks += _sequel(lesson, exercise) if number < len(plan) else []
    ending = [Section("To finish", last)] if (last := _sequel(lesson, plan[-1])) else []
    return [Paper([Section(f"Answers: {lesson.title}", blocks), *ending])]


def _sequel(lesson: Lesson, exercise: Exercise) -> list[Block]:
    """A closing word needs no picture of a table on which nothing more has happened."""
    asked = exercise.asked
    return [
        Passage(_said(scene), None) if _adds_nothing(scene, asked) else _passage(lesson, scene)
        for scene in exercise.sequel
    ]


def _adds_nothing(scene: Scene, asked: Step) -> bool:
    last = scene[-1]
    still = last.hand is not None and all(step.start == len(last.hand.actions) for step in scene)
    return still and last.face_up == asked.face_up and not last.spread


def _ask(number: int, step: Step) -> Ask:
    question = step.question
    assert question is not None
    blanks = len(question.answers) if question.form is Form.ORDER else 0
    return Ask(number, words.prompt(question), words.choices(step, question), blanks)


def _said(scene: Scene) -> list[Block]:
    return [Text(text) for step in scene if (text := words.for_paper(step.text))]


def _passage(lesson: Lesson, scene: Scene, *asked: Ask) -> Passage:
    picture = diagram(scene[-1], lesson.rules.target)
    return Passage([*tally_card(scene), *earlier_tricks(scene), *_said(scene), *asked], picture)
