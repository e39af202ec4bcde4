"""A step's question: its words, its right answers, and a reply to each wrong one."""

from collections.abc import Sequence
from functools import partial

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.cards import Card
from euchre_tutor.engine.course.lessons.asking import CHOICE_LENGTH, MOST_CHOICES
from euchre_tutor.engine.course.lessons.editing import questions
from euchre_tutor.engine.course.lessons.editing.keys import parts_of
from euchre_tutor.engine.course.lessons.editing.questions import (
    Alternative,
    Rejoinder,
    TableQuestion,
)
from euchre_tutor.engine.course.lessons.editing.steps import answer_played, prompt_for, with_moves
from euchre_tutor.engine.course.lessons.plain import Plain
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Switch, Text
from euchre_tutor.ui.parts.teaching_blocks import Toggles
from euchre_tutor.ui.teach.editor.coach import coach_says
from euchre_tutor.ui.teach.editor.moves import AtTheTable
from euchre_tutor.ui.teach.editor.open_draft import OpenStep, name_of

_MARKING = {
    Form.MOVE: "Right answers",
    Form.PICK: "The cards to find",
    Form.SEAT: "The right seat",
}


def ways_to_ask(step: OpenStep) -> Fold:
    """The forms of question that this table allows."""
    scene, ways = step.checked.scene, []
    move = prompt_for(scene.hand.phase) if scene.hand else ""
    for form, label, prompt in (
        (Form.MOVE, "Make a move", move),
        (Form.CHOICE, "Choose an answer", ""),
        (Form.PICK, "Tap cards", ""),
        (Form.SEAT, "Tap a seat", ""),
        (Form.ORDER, "Put cards in order", "Tap these from highest to lowest."),
    ):
        fits = form is Form.CHOICE or TableQuestion(step.data, scene, form).taps
        if fits and (form is not Form.ORDER or (scene.trump and len(scene.felt) > 1)):
            asking = questions.with_question(step.data, form, prompt)
            ways.append(Button(label, partial(step.become, asking)))
    return Fold("Ask the pupil to…", [Buttons(ways)])


def toggle(step: OpenStep, question: TableQuestion, tap: str) -> None:
    hand = question.scene.hand
    if tap in question.taps:
        step.become(question.toggled(tap))
    refusal = hand.why_illegal(tap) if hand and tap not in question.taps else ""
    step.visit.set_state(AtTheTable(refusal=refusal or ""))


def question_blocks(step: OpenStep, form: Form) -> list[Block]:
    question = TableQuestion(step.data, step.checked.scene, form)
    answers = _choices(step) if form is Form.CHOICE else _marking(step, question)
    replies = [] if form is Form.CHOICE else question.replies()
    return [
        step.box("The question", "ask"),
        *answers,
        step.box("Why that is right", "right", "Said after a right answer"),
        *(_reply(step, question, reply) for reply in replies),
        step.box(
            "Reply to any other wrong answer", "otherwise", "Not that one. Have another look."
        ),
        step.box("A hint", "hint", "A nudge, for a pupil who asks"),
        Buttons([Button("Remove the question", partial(_remove, step))]),
    ]


def _remove(step: OpenStep) -> None:
    """Its answer stays as a move, so that the hand goes on as before."""
    moves = [*parts_of(step.data, "do"), *answer_played(step.data, step.checked)]
    step.become(with_moves(questions.without_question(step.data), moves))


def _label(question: TableQuestion, tap: str) -> str:
    if question.form is Form.MOVE:
        return move_label(question.scene.deal, Action(tap))
    return name_of(Seat(tap), question.scene.you) if question.form is Form.SEAT else Card(tap).label


def _marking(step: OpenStep, question: TableQuestion) -> list[Block]:
    right = question.right
    if question.form is Form.ORDER:
        order = " ".join(_label(question, tap) for tap in right)
        return [Text(f"**The right order:** {order}")] if right else []
    if not question.taps:
        return []
    options = {tap: _label(question, tap) for tap in question.taps}
    is_open = question.form is Form.MOVE and len(right) > 1
    detail = f"The hand goes on with: {options[right[0]]}" if is_open else ""
    mark = partial(toggle, step, question)
    return [Toggles(_MARKING[question.form], options, right, mark, detail), *coach_says(step)]


def _reply(step: OpenStep, question: TableQuestion, reply: Rejoinder) -> Block:
    named = listed((_label(question, tap) for tap in reply.taps), "or") if reply.taps else reply.key
    label, placeholder = f"Reply to {named}", "Why it is wrong"
    if reply.under == "also":
        label, placeholder = f"Reply to {named}, which is right too", "If it needs its own words"
    if not reply.taps:
        label = f"Reply to {named}, which no longer fits"
    name = f"{reply.under} {reply.key}"
    return step.box_for(label, name, reply.text, partial(reply.reworded, step.data), placeholder)


def _choices(step: OpenStep) -> list[Block]:
    typed = questions.alternatives(step.data)
    blocks = [block for at in range(len(typed)) for block in _choice(step, typed, at)]
    more = partial(step.become, questions.with_alternatives(step.data, [*typed, Alternative()]))
    return [*blocks, *([Buttons([Button("Add a choice", more)])] * (len(typed) < MOST_CHOICES))]


def _choice(step: OpenStep, typed: Sequence[Alternative], at: int) -> list[Block]:
    """One that is left blank is left out."""
    one, name = typed[at], f"Choice {at + 1}"

    def being(changed: Alternative) -> Plain:
        return questions.with_alternatives(step.data, [*typed[:at], changed, *typed[at + 1 :]])

    def worded(text: str) -> Plain:
        return being(one._replace(text=text))

    def replied(text: str) -> Plain:
        return being(one._replace(reply=text))

    def mark(right: bool) -> None:
        step.become(being(one._replace(right=right)))

    blocks: list[Block] = [
        step.box_for(name, name, one.text, worded, lines=1, limit=CHOICE_LENGTH),
        Switch(f"{name} is right", one.right, mark),
    ]
    if one.reply or not one.right:
        why = "Why it is wrong"
        blocks.append(
            step.box_for(f"Reply to {name.lower()}", f"{name} reply", one.reply, replied, why)
        )
    return blocks
