"""A draft replayed step by step. A fault stops only the steps that depend on it."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ....actions import Action
from ....cards import Card
from ....errors import EuchreError
from ....hand import Hand
from ....records.fields import play_from, rules_from
from ....records.nodes import Node
from ....rules import Rules
from ....text.prose import capital
from ....text.seats import seat_name
from ....unseen import searching_at_most
from ...question import Form
from ..lesson import Step
from ..plain import MOST_TRIES, Plain, as_json, as_node
from ..reader import LessonReplay
from ..scene import Scene
from ..slips import refuse_garbled
from ..staging import SEATING_KEYS, staged
from .keys import only, parts_of, without
from .questions import TableQuestion, alternatives, form_of
from .writing import finished_step

_IN_HER_WORDS = {
    "highlight": "A marked card is no longer in the pupil's sight.",
    "show": "A hand that is shown has not been dealt.",
    "wrong": "A reply is to an answer that is not a wrong one here. Empty its box.",
    "also": "A reply is to an answer that is not a right one here. Empty its box.",
}
_REMOVABLE = ("highlight", "expect", "figures", "whereabouts", "fact", "suppose", *SEATING_KEYS)
_CLAIMS = ("expect", "figures", "whereabouts", "fact")


class Problem(NamedTuple):
    text: str
    key: str = ""
    """The step would be rid of it without this key. For `do`: without the moves that do not fit."""
    is_unfinished: bool = False
    """Nothing is wrong, but something has yet to be typed or tapped."""


class Played(NamedTuple):
    before: Hand
    action: Action


@dataclass(frozen=True)
class Checked:
    scene: Scene
    """After the step's moves, and before its answer."""
    moves: tuple[Played, ...] = ()
    """As many as fit."""
    spread: tuple[tuple[Card, ...], ...] = ()
    problem: Problem | None = None
    waits: bool = False
    """An earlier step of its hand must be mended before anything can be said of this one."""

    @property
    def is_stuck(self) -> bool:
        """Not all of its moves can be made."""
        return self.waits or (self.problem is not None and self.problem.key == "do")


@dataclass(frozen=True)
class Check:
    rules: Rules
    steps: tuple[Checked, ...]
    shown: tuple[tuple[int, Step], ...]
    """What a pupil would see, each with the index of the step that scripts it."""

    @property
    def faulty(self) -> list[int]:
        return [at for at, step in enumerate(self.steps) if step.problem]


def check(script: Plain) -> Check:
    return _check(as_json(only(script, ("rules", "steps"))))


@lru_cache(maxsize=16)
def _check(text: str) -> Check:
    script, rules = json.loads(text), Rules()
    with suppress(EuchreError):
        rules = rules_from(as_node(script.get("rules", "tutorial"), "rules"))
    checker = _Checker(LessonReplay(rules, Scene(rules=rules)))
    steps, owners = [], list[int]()
    with searching_at_most(MOST_TRIES):
        for at, step in enumerate(script["steps"]):
            if "deal" in step:
                checker.close_deal()
                owners += [at - 1] * (len(checker.replay.steps) - len(owners))
            steps.append(checker.step(step))
            owners += [at] * (len(checker.replay.steps) - len(owners))
        checker.close_deal()
    owners += [len(steps) - 1] * (len(checker.replay.steps) - len(owners))
    return Check(rules, tuple(steps), tuple(zip(owners, checker.replay.steps, strict=True)))


@dataclass
class _Checker:
    replay: LessonReplay
    stuck: bool = False

    def close_deal(self) -> None:
        self.replay.close_deal()
        self.replay.table, self.stuck = Scene(rules=self.replay.rules), False

    def step(self, draft: Plain) -> Checked:
        step = finished_step(draft)
        if self.stuck:
            return Checked(self.replay.table, waits=True)
        if problem := self._run(only(step, ["deal"])):
            self.stuck = True
            return Checked(self.replay.table, problem=problem)
        unseated = self._run(only(step, SEATING_KEYS))
        moves, unfit = self._play(step)
        scene, spread = self.replay.table, tuple[tuple[Card, ...], ...]()
        with suppress(EuchreError):
            scene, spread = staged(_node(step).mapping("a step"), scene)
        if unfit:
            self.stuck = True
            return Checked(scene, moves, spread, unfit)
        return Checked(scene, moves, spread, self._words(draft, step, scene) or unseated)

    def _play(self, step: Plain) -> tuple[tuple[Played, ...], Problem | None]:
        start = self.replay.table.hand
        problem = self._run(only(step, ["do"]))
        if start is None:
            return (), problem and Problem("These moves come before any cards are dealt.", "do")
        if problem:
            problem = self._play_what_fits(start, " ".join(parts_of(step, "do")).split()) or problem
        moves = []
        for action in self.replay.table.deal.actions[len(start.actions) :]:
            moves.append(Played(start, action))
            start = start.after(action)
        return tuple(moves), problem and problem._replace(key="do")

    def _play_what_fits(self, hand: Hand, words: list[str]) -> Problem | None:
        for word in words:
            try:
                hand = play_from(as_node(word, "do"), hand)
            except EuchreError:
                return _misfit(hand, word, self.replay.table)
            self.replay.table = replace(self.replay.table, hand=hand, trump=hand.trump)
        return None

    def _words(self, draft: Plain, step: Plain, scene: Scene) -> Problem | None:
        """Where they fail, the hand still goes on with the answer, if there is one."""
        form = form_of(draft)
        words = without(step, "deal", "do", *SEATING_KEYS)
        problem = (form and _unfinished(draft, form, scene)) or _unspoken(words) or self._run(words)
        if problem and form is Form.MOVE:
            right = TableQuestion(draft, scene, form).right
            self.stuck = not right or bool(self._run({"do": right[0]}))
        return problem

    def _run(self, step: Plain) -> Problem | None:
        try:
            if step:
                refuse_garbled(_node(step))
                self.replay.step(_node(step))
        except EuchreError as error:
            key, _, cause = str(error).partition(": ")
            cause = capital(cause.removeprefix(f"{key}: "))
            if key in _CLAIMS:
                cause = f"This step relies on something that is no longer so. {cause}"
            return Problem(_IN_HER_WORDS.get(key, cause), key if key in _REMOVABLE else "")
        return None


def _node(step: Plain) -> Node:
    """Each value's place is its key, which so begins the message of any error."""
    return Node({key: as_node(value, key) for key, value in step.items()}, "step", 0)


def _misfit(hand: Hand, word: str, scene: Scene) -> Problem | None:
    if hand.to_act is None:
        return Problem("The hand is over, and this step still has moves to make.")
    with suppress(EuchreError):
        action = Action(word)
        move = f"the {action.card.label}" if action.card else f"“{word.replace('-', ' ')}”"
        whose = "the pupil" if hand.to_act is scene.you else seat_name(hand.to_act, scene.you)
        told = hand.why_illegal(action)
        return Problem(f"The next move, {move}, no longer fits. It is for {whose} now: “{told}”")
    return None


def _unspoken(step: Plain) -> Problem | None:
    shows = any(key in step for key in ("highlight", "spread", "trump", "score", "tally"))
    speaks = "say" in step or "ask" in step
    said = "Type something to say about these cards."
    return Problem(said, is_unfinished=True) if shows and not speaks else None


def _unfinished(step: Plain, form: Form, scene: Scene) -> Problem | None:
    if form is Form.CHOICE:
        typed = [it for it in alternatives(step) if it.text.strip()]
        texts, has_answer = [" ".join(it.text.split()) for it in typed], any(it[1] for it in typed)
        lacking = len(texts) < 2 and "Type two choices or more."
        lacking = lacking or (len(set(texts)) < len(texts) and "Two choices are the same.")
    else:
        question = TableQuestion(step, scene, form)
        has_answer, lacking = bool(question.right), not question.taps and _untappable(form, scene)
    if lacking and form is not Form.CHOICE:
        return Problem(lacking)
    if "ask" not in finished_step(step):
        return Problem("Type the question.", is_unfinished=True)
    if lacking or not (has_answer or form is Form.ORDER):
        return Problem(lacking or "Mark the right answer.", is_unfinished=True)
    return None


def _untappable(form: Form, scene: Scene) -> str:
    hand = scene.hand
    if hand is None:
        return "This question needs a hand on the table."
    if form is not Form.MOVE or hand.to_act is scene.you:
        return "The pupil's cards are not all known here. Give them in the deal."
    turn = (
        f"it is {seat_name(hand.to_act, scene.you)}'s turn" if hand.to_act else "the hand is over"
    )
    return f"This asks the pupil for a move, but {turn}."
