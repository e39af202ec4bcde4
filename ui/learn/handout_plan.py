"""Which of a lesson's steps share a picture, and which must wait for the answers."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from euchre_tutor.engine.course.lessons.lesson import Step
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.hand import Hand
from euchre_tutor.ui.parts.lesson_question import answer_in_words

_MOST_STEPS = 5
_MOST_MOVES = 4

Scene = tuple[Step, ...]
"""Steps that are told beside a picture of the last. Only the last may ask."""


class Exercise(NamedTuple):
    scenes: list[Scene]
    """They lead up to the question, which the last one asks."""
    sequel: list[Scene]
    """What follows from the answer, and no later question needs."""
    given_away: bool
    """The next exercise goes on from the answer, and so must show it."""

    @property
    def asked(self) -> Step:
        return self.scenes[-1][-1]


def exercises(steps: Sequence[Step]) -> list[Exercise]:
    asking = [at for at, step in enumerate(steps) if step.question]
    planned, start = [], 0
    for at, next_at in zip(asking, [*asking[1:], None], strict=False):
        asked, between = steps[at], steps[at + 1 : next_at]
        following = steps[at + 1 : (next_at or at) + 1]
        goes_on = any(_same_deal(asked, s) or same_picture(asked, s) for s in following[-1:])
        if next_at is None:
            sequel = list(between)
        else:
            sequel = [] if goes_on else list(takewhile(partial(_same_deal, asked), between))
        shown = goes_on and _gives_away(asked, following)
        planned.append(Exercise(scenes(steps[start : at + 1]), scenes(sequel), shown))
        start = at + 1 + len(sequel)
    return planned


def scenes(steps: Sequence[Step]) -> list[Scene]:
    grouped: list[Scene] = []
    for step in steps:
        if grouped and _joins(grouped[-1], step):
            grouped[-1] += (step,)
        else:
            grouped.append((step,))
    return grouped


def _same_deal(step: Step, later: Step) -> bool:
    one, other = step.hand, later.hand
    if one is None or other is None:
        return False
    return (one.dealer, one.upcard, one.dealt) == (other.dealer, other.upcard, other.dealt)


def _gives_away(asked: Step, following: Sequence[Step]) -> bool:
    """A move is on the table from then on. Another answer shows in play, or may be spoken of."""
    question, hand = asked.question, asked.hand
    assert question is not None
    if question.form is Form.MOVE:
        return True
    if question.form is Form.SEAT and hand:
        won_it = not hand.trick and hand.winners[-1:] == question.answers
        if won_it or any(step.hand != hand for step in following):
            return True
    prompts = [step.question.prompt for step in following if step.question]
    said = " ".join([*(step.text for step in following), *prompts])
    marked = {card for step in following for card in step.highlight}
    return any(tap in marked or answer_in_words(asked, tap) in said for tap in question.answers)


def same_picture(step: Step, later: Step) -> bool:
    unmarked = set(later.highlight) <= set(step.highlight)
    return unmarked and step.hand == later.hand and _setting(step) == _setting(later)


def _joins(scene: Scene, step: Step) -> bool:
    """Would this step's picture still serve the words so far?"""
    first = scene[0]
    if len(scene) == _MOST_STEPS or _setting(first) != _setting(step):
        return False
    before, after = first.hand, step.hand
    if before is None or after is None:
        return before is after
    made = len(before.actions)
    if not _same_deal(first, step) or after.actions[:made] != before.actions:
        return False
    # The trick that was spoken of is still on the table, or else the upcard.
    same_trick = _trick_shown(before) == _trick_shown(after)
    return same_trick and len(after.actions) - made <= _MOST_MOVES


def _setting(step: Step) -> object:
    loose = step.question.cards if step.question else ()
    scores = step.score, step.tally
    return step.you, step.face_up, step.letters, step.spread, loose, step.trump, scores


def _trick_shown(hand: Hand) -> int:
    """From 1. It is the next one, once the bidding is over, and 0 until then."""
    if hand.trump is None:
        return 0
    return max(len(hand.tricks) + bool(hand.trick), 1)
