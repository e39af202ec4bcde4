"""The coach's second opinion on a question that asks for a move."""

from euchre_tutor.engine.course.lessons.editing.keys import text_of, without
from euchre_tutor.engine.course.lessons.editing.opinion import SecondOpinion, second_opinion
from euchre_tutor.engine.course.lessons.editing.questions import TableQuestion, form_of
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.text.actions import do, doing
from euchre_tutor.engine.text.figures import cost
from euchre_tutor.engine.text.prose import capital, listed, sentences
from euchre_tutor.engine.text.seats import COACH, with_cast
from euchre_tutor.ui.parts.blocks import Block, Switch, Text
from euchre_tutor.ui.teach.editor.open_draft import OpenStep

DISAGREES = f"{COACH}, the coach, disagrees"


def _case(step: OpenStep) -> tuple[Hand, tuple[str, ...]] | None:
    """The position and its right answers, where the pupil has a choice."""
    scene = step.checked.scene
    if form_of(step.data) is not Form.MOVE or step.checked.waits or scene.hand is None:
        return None
    question = TableQuestion(step.data, scene, Form.MOVE)
    return (scene.hand, question.right) if question.right and len(question.taps) > 1 else None


def _is_about_rules(step: OpenStep) -> bool:
    return text_of(step.data, "about").lower() == "rules"


def _opinion(step: OpenStep, hand: Hand, right: tuple[str, ...]) -> SecondOpinion | None:
    return step.visit.work.later(second_opinion, hand, tuple(sorted(right)), is_search=True)


def disagrees(step: OpenStep) -> bool:
    """False until the coach has had its look."""
    case = None if _is_about_rules(step) else _case(step)
    opinion = _opinion(step, *case) if case else None
    return opinion is not None and bool(opinion.poor or opinion.as_good)


def coach_says(step: OpenStep) -> list[Block]:
    if (case := _case(step)) is None:
        return []
    if _is_about_rules(step):
        return [_rules_switch(step)]
    opinion = _opinion(step, *case)
    if opinion is None:
        return [Text(f"{COACH}, the coach, is looking at this…", "quiet")]
    if opinion.poor or opinion.as_good:
        return [Text(_objection(case[0], opinion), "hint"), _rules_switch(step)]
    close = listed(doing(case[0], move) for move in opinion.close) if opinion.close else ""
    caution = close and f"It is a close call, so go gently on {close}."
    return [Text(sentences(f"✓ {COACH}, the coach, agrees.", caution), "quiet")]


def _objection(hand: Hand, opinion: SecondOpinion) -> str:
    said = [
        f"{capital(doing(hand, move))} gives away about {cost(lost)} points."
        for move, lost in opinion.poor
    ]
    if opinion.poor and opinion.best:
        said.append(f"{COACH} would {do(hand, opinion.best)}: “{with_cast(opinion.reason)}”")
    else:
        moves = listed(doing(hand, move) for move in opinion.as_good)
        are, them = ("are", "them") if len(opinion.as_good) > 1 else ("is", "it")
        said.append(f"{capital(moves)} {are} at least as good, so mark {them} right too.")
    return sentences(f"**{DISAGREES}.**", *said)


def _rules_switch(step: OpenStep) -> Switch:
    def switch(on: bool) -> None:
        step.become({**step.data, "about": "rules"} if on else without(step.data, "about"))

    detail = "The question is about the rules, or you want it this way."
    return Switch("Leave the coach out", _is_about_rules(step), switch, detail)
