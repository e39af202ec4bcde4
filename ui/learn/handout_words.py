"""A lesson's words, for someone who has a pencil and no screen."""

import re

from euchre_tutor.engine import judge
from euchre_tutor.engine.course.lessons.lesson import Step
from euchre_tutor.engine.course.question import Form, Question
from euchre_tutor.engine.text.prose import capital, listed
from euchre_tutor.ui.parts.lesson_question import answer_in_words

# Only as an order to the learner: a player may also tap the table, to pass.
_TAP = re.compile(
    r"(^|[.?!:,] |\n|\*\*|\b(?:and|then|now|or|just|please|you) )"
    r"(tap|click)\b(?! (?:on )?the table)(?: on\b)?",
    re.IGNORECASE,
)
_ABOUT_A_BUTTON = re.compile(
    r"(?:^|(?<=[.?!\n]))[^.?!\n]*"
    r'["“](?:Play it from here|Let it play|Show me|Hint)["”][^.?!\n]*[.?!]'
    r"(?: Or [^.?!\n]*[.?!])?"
)


def for_paper(text: str, verb: str = "circle") -> str:
    def with_a_pencil(found: re.Match[str]) -> str:
        return found[1] + (capital(verb) if found[2][0].isupper() else verb)

    return _TAP.sub(with_a_pencil, _ABOUT_A_BUTTON.sub("", text)).strip()


def prompt(question: Question) -> str:
    return for_paper(question.prompt, "write" if question.form is Form.ORDER else "circle")


def choices(step: Step, question: Question) -> list[str]:
    """What there is to circle, unless it is cards in the picture."""
    taps: tuple[str, ...] = question.choices
    if question.form is Form.SEAT:
        taps = step.you.clockwise()
    elif question.form is Form.MOVE and step.hand:
        taps = tuple(move for move in judge.offered(step.hand) or () if move.card is None)
    return [answer_in_words(step, tap) for tap in taps]


def answer(step: Step, question: Question) -> str:
    labels = [answer_in_words(step, tap) for tap in question.answers]
    if question.form is Form.ORDER:
        return ", ".join(labels)
    return listed(labels, "and" if question.form is Form.PICK else "or")


def reasons(step: Step, question: Question) -> list[str]:
    """Why the answer is right, and then what there is to say of each other move or choice."""
    others = {**question.also, **question.wrong}
    if question.form not in (Form.MOVE, Form.CHOICE):
        others = dict(question.also)
    chosen: dict[tuple[bool, str], list[str]] = {}
    for tap, text in others.items():
        chosen.setdefault((tap in question.answers, text), []).append(answer_in_words(step, tap))
    lines = [
        f"**{'If' if right else 'Not'} {listed(map(_quoted, labels), 'or')}:** {for_paper(text)}"
        for (right, text), labels in chosen.items()
    ]
    return [line for line in (for_paper(question.right), *lines) if line]


def _quoted(label: str) -> str:
    return label if re.fullmatch(r"(10|[9JQKA])[♠♥♦♣]|Benny", label) else f"“{label}”"
