"""A missed question at the table, for the whole room. No pupil is named, and nothing is kept."""

from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.course.roster.missed import MissedQuestion, most_missed
from euchre_tutor.engine.course.roster.roster import Roster
from euchre_tutor.ui.parts.blocks import Bar, Bars, Block, Button, Fold, Text
from euchre_tutor.ui.parts.question import Attempt, Taps, tricks_grid, with_moves_lit
from euchre_tutor.ui.parts.roster_blocks import SlideHeading
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.one_roster import missed_screen
from euchre_tutor.ui.teach.roster.places import roster_address
from euchre_tutor.ui.teach.roster.questions import (
    Posed,
    place_in_words,
    posed,
    question_address,
    question_key,
    wrong_answers,
)

_MOST_BARS = 5
_GONE = "Nobody in this roster missed that question."


@dataclass(frozen=True)
class Revealed:
    revealed: bool = False


def projector_screen(visit: Visit, roster: Roster) -> Screen:
    questions, key = most_missed(roster), visit.param("question")
    at = next((at for at, it in enumerate(questions) if question_key(*it[:3]) == key), None)
    if at is None:
        return replace(missed_screen(visit, roster), notice=_GONE)
    missed = questions[at]
    heading = SlideHeading(
        place_in_words(missed.task, missed.at),
        f"{missed.missed} of {missed.tried} missed this · No. {at + 1} of {len(questions)}",
    )
    the_list = roster_address(roster.assignment.id, missed=1)  # which names nobody
    before = question_address(roster, questions[at - 1]) if at else None
    after = question_address(roster, questions[at + 1]) if questions[at + 1 :] else None
    onward = partial(Button, primary=True, key="ArrowRight")
    footer = [
        Button("List", the_list, name="List of missed questions"),
        Button("‹", before, name="Previous question", key="ArrowLeft"),
        onward("Next question" if after else "Done", after or the_list, action="next"),
    ]
    asked = posed(visit, *missed[:3])
    if isinstance(asked, str):
        return Screen([heading, Text(asked)], footer=footer, view=key)
    attempt = Attempt(asked.step, visit.state(Taps))
    if visit.state(Revealed).revealed or attempt.done:
        blocks, table = _answer(asked, missed), _solved_table(asked, attempt)
        return Screen([heading, *blocks], table=table, footer=footer, view=f"{key} answer")

    def answer(word: str) -> None:
        visit.set_state(attempt.after(word).taps)

    footer[2:] = [
        Button("›", after, name="Next question"),
        onward("Show the answer", partial(visit.set_state, Revealed(True))),
    ]
    blocks = [heading, *_question(asked, attempt), *attempt.choices(answer), *_tricks(asked)]
    return Screen(blocks, table=attempt.table(asked.target, answer), footer=footer, view=key)


def _question(asked: Posed, attempt: Attempt) -> list[Block]:
    """The room's suggestions can be tapped, and each gets its reply."""
    blocks: list[Block] = [Text(asked.step.text)] if asked.step.text else []
    blocks.append(Text(asked.question.prompt, "ask"))
    if reply := attempt.response:
        blocks.append(Text(attempt.so_far, "right") if reply.right else Text(reply.text, "wrong"))
    return blocks


def _tricks(asked: Posed) -> list[Block]:
    step, form = asked.step, asked.question.form
    matter = step.hand and step.hand.tricks and not step.hand.over and form is not Form.SEAT
    return [Fold("The tricks so far", [tricks_grid(step)], open=True)] if matter else []


def _answer(asked: Posed, missed: MissedQuestion) -> list[Block]:
    question = asked.question
    reason = question.right or question.also.get(question.answers[0], "")
    wrong = wrong_answers(missed, asked)
    if len(wrong) > _MOST_BARS:
        wrong[_MOST_BARS - 1 :] = [("Others", sum(n for _, n in wrong[_MOST_BARS - 1 :]))]
    bars = [
        Bar("✓ Right", missed.right, str(missed.right), "right"),
        *(Bar(f"✕ {words}", count, str(count), "wrong") for words, count in wrong),
        *[Bar("Asked to be shown", missed.shown, str(missed.shown), "hint")] * (missed.shown > 0),
    ]
    return [
        Text(question.prompt, "ask"),
        Text(f"**{asked.solution.rstrip('.')}.** {reason}".strip(), "right"),
        Bars("What the class answered", bars, high=missed.tried),
        *_why_not(asked, missed, reason),
    ]


def _why_not(asked: Posed, missed: MissedQuestion, reason: str) -> list[Block]:
    """The replies to the class's wrong answers, where they add something."""
    question, replies = asked.question, {}
    for given in sorted(missed.wrong, key=lambda it: -missed.wrong[it])[:_MOST_BARS]:
        response = question.respond(asked.step.hand, asked.slip_in(given))
        if not response.right and response.text not in f"{reason} {question.otherwise}":
            replies[asked.in_words(given)] = response.text
    said = [Text(f"**{words.rstrip('.')}:** {reply}") for words, reply in replies.items()]
    return [Fold("Why not?", said)] if said else []


def _solved_table(asked: Posed, attempt: Attempt) -> Table:
    table, question = attempt.solved().table(asked.target, str), asked.question
    is_move = question.form is Form.MOVE
    return with_moves_lit(table, asked.step, question.answers) if is_move else table
