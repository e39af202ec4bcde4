"""One step of a draft, at the table."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.lessons.editing.keys import is_aside, without
from euchre_tutor.engine.course.lessons.editing.questions import TableQuestion, form_of
from euchre_tutor.engine.course.lessons.editing.steps import hand_around
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Slider, Text
from euchre_tutor.ui.parts.card_picker import DEEDS, card_picker
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.teach.editor import moves, staging
from euchre_tutor.ui.teach.editor.deal import new_deal_address, own_deal_address
from euchre_tutor.ui.teach.editor.open_draft import PUPIL, OpenStep, name_of
from euchre_tutor.ui.teach.editor.outline import remove
from euchre_tutor.ui.teach.editor.question import question_blocks, toggle, ways_to_ask
from euchre_tutor.ui.teach.editor.trial import trial_button

_ONLY_IN_A_FILE = {
    "expect": "claims about the cards",
    "figures": "the coach's figures",
    "whereabouts": "chances of who holds a card",
    "fact": "a check of the answer",
    "suppose": "a supposed trump suit",
    "coach": "seats for the coach to check",
    "letters": "letters on the name plates",
    "score": "a score",
    "tally": "a tally card",
}
_MENDS = {
    "do": "Take out the moves that do not fit",
    "highlight": "Point at no card",
    "show": "Show no other hand",
    "you": "Leave the pupil's seat as it was",
}
_SAYING = "Put **two stars** around words to make them bold."


def step_screen(step: OpenStep) -> Screen:
    lesson, form, count = step.lesson, form_of(step.data), len(step.lesson.draft.steps)
    table, played = _table(step, form), moves.moves_made(step)
    when = " before the question" if form else " after these moves" * bool(played)
    blocks: list[Block] = [
        Heading(f"Step {step.at + 1} of {count}", _whose_turn(step, form)),
        *_problem(step),
        *moves.refusal(step),
        *(staging.laying_out(step) if is_aside(step.data) else []),
        *(_playing(step) if _takes_moves(step, form) else []),
        *([] if form else played),
        step.box(f"What to say{when}", "say", _SAYING, lines=2 if form else 3),
    ]
    if not step.checked.waits:
        blocks += question_blocks(step, form) if form else [ways_to_ask(step)]
        blocks += [Fold("The moves before it", played)] * bool(form and played)
        blocks += staging.showing(step)
    blocks += [_more(step), *_kept(step)]
    blocks += [Buttons([lesson.redo_button()])] * bool(lesson.draft.redo)
    if count > 1:
        marks = "".join("s" if it.problem else "p" for it in lesson.check.steps)
        blocks.append(Slider("Step", step.at + 1, count, partial(_jump, step), marks))
    view = f"{lesson.name} {step.at}"
    return Screen(blocks, table=table, footer=_footer(step), view=view, stoppable=True)


def _jump(step: OpenStep, number: int) -> None:
    step.visit.go(step.lesson.address(number - 1))


def _takes_moves(step: OpenStep, form: Form | None) -> bool:
    """A question is about the table as it stands, so no move can be added under it."""
    return form is None and step.checked.scene.hand is not None and not step.checked.is_stuck


def _table(step: OpenStep, form: Form | None) -> Table:
    """The teacher sees every hand, but for a question she sees what the pupil will."""
    scene = step.checked.scene
    table = Table(
        scene.hand,
        scene.you,
        face_up=scene.face_up if form else frozenset(SEATS),
        names={scene.you: PUPIL},
        linger=True,
        highlight=staging.marked(step),
        spread=step.checked.spread or [scene.felt] * bool(scene.felt),
        trump=scene.trump,
        score=scene.score,
        target=scene.rules.target,
        deals=scene.rules.deals if scene.score else 0,
        tally=scene.tally,
    )
    if _takes_moves(step, form):
        return replace(table, on_tap=partial(moves.play, step))
    if form is None or form is Form.CHOICE or step.checked.waits:
        return table
    question = TableQuestion(step.data, scene, form)
    table = replace(table, found=question.right, numbered=form is Form.ORDER)
    if form is Form.ORDER or not question.taps:
        return table
    taps = None if form is Form.MOVE else question.taps
    return replace(table, on_tap=partial(toggle, step, question), taps=taps, testing=True)


def _whose_turn(step: OpenStep, form: Form | None) -> str:
    scene = step.checked.scene
    if form or scene.hand is None or step.checked.waits:
        return "A question" if form else ""
    seat, deed = scene.hand.to_act, DEEDS.get(scene.hand.phase, "bid")
    return f"{name_of(seat, scene.you)} to {deed}" if seat else "The hand is over"


def _playing(step: OpenStep) -> list[Block]:
    scene = step.checked.scene
    is_fresh = not step.checked.moves and scene.deal.to_act
    how = "Make the moves for all four seats, and stop where you have something to say."
    picker = card_picker(scene.deal, scene.you, partial(moves.play, step))
    return [*([Text(how, "quiet")] if is_fresh and "deal" in step.data else []), *picker]


def _problem(step: OpenStep) -> list[Block]:
    lesson, problem = step.lesson, step.checked.problem
    if step.checked.waits:
        first = max(at for at in lesson.check.faulty if at < step.at)
        said = Text(f"The hand cannot reach this step until step {first + 1} is mended.", "hint")
        return [said, Buttons([Button(f"Go to step {first + 1}", lesson.address(first))])]
    if problem is None:
        return []
    mend = partial(step.become, without(step.data, problem.key))
    if problem.key == "do":
        mend = partial(moves.keep_only, step, len(step.checked.moves))
    ways = [Button(_MENDS.get(problem.key, "Take that out"), mend)] if problem.key else []
    return [
        Text(problem.text, "quiet" if problem.is_unfinished else "wrong"),
        *[Buttons(ways)] * bool(ways),
    ]


def _more(step: OpenStep) -> Fold:
    lesson, at = step.lesson, step.at
    is_blank = not step.data.keys() - {"say"}
    buttons = [
        Button(
            "Deal a new hand",
            own_deal_address(step) if is_blank else new_deal_address(lesson, at + 1),
        )
    ]
    if own := hand_around(lesson.draft.steps, at):
        buttons.insert(0, Button("Change the deal", own_deal_address(OpenStep(lesson, own.start))))
    lay_out = partial(lesson.insert, at + 1, {"spread": []})
    if is_blank:
        lay_out = partial(step.become, {**step.data, "spread": []})
    buttons += [
        Button("Lay out cards", lay_out),
        Button("Add a step before", partial(lesson.insert, at, {})),
        Button("Add a step after", partial(lesson.insert, at + 1, {})),
        Button("Remove this step", partial(_remove, step)),
    ]
    return Fold("Deals and steps", [Buttons(buttons)])


def _remove(step: OpenStep) -> None:
    remove(step)
    is_only = len(step.lesson.draft.steps) == 1
    step.visit.go(step.lesson.address(None if is_only else max(step.at - 1, 0)), in_place=True)
    step.visit.notice = f"Step {step.at + 1} is removed. Undo brings it back."


def _kept(step: OpenStep) -> list[Block]:
    kept = [words for key, words in _ONLY_IN_A_FILE.items() if key in step.data]
    return (
        [Text(f"Kept as it came, and not changed here: {listed(kept)}.", "quiet")] if kept else []
    )


def _footer(step: OpenStep) -> list[Button]:
    lesson, at = step.lesson, step.at
    onward = Button("Next", lesson.address(at + 1), action="next", primary=True, key="ArrowRight")
    if at + 1 == len(lesson.draft.steps):
        add = partial(lesson.insert, at + 1, {}) if step.data else None
        onward = Button("New step", add, action="next", primary=True)
    return [
        Button("‹", lesson.address(at - 1) if at else None, name="Back a step", key="ArrowLeft"),
        Button("All steps", lesson.address()),
        lesson.undo_button(),
        trial_button(lesson, at),
        onward,
    ]
