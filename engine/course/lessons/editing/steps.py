"""Changes to a draft's list of steps. Each gives a new list."""

from collections.abc import Iterable, Sequence

from ....position import Phase
from ....seats import Seat
from ...question import Form
from ..plain import Plain
from ..staging import SEATING_KEYS
from .checking import Checked, Played
from .keys import is_aside, only, parts_of, without
from .questions import TableQuestion, form_of

_SETTING = ("deal", *SEATING_KEYS)
_PROMPTS = {
    Phase.PLAY: "Which card do you play?",
    Phase.DISCARD: "Which card do you discard?",
    Phase.GIVE: "Which card do you give?",
}


def prompt_for(phase: Phase) -> str:
    return _PROMPTS.get(phase, "What do you say?")


def with_moves(step: Plain, moves: Iterable[str]) -> Plain:
    words = " ".join(moves)
    return {**step, "do": words} if words else without(step, "do")


def actions_of(moves: Sequence[Played]) -> list[str]:
    return [str(move.action) for move in moves]


def hand_around(steps: Sequence[Plain], at: int) -> range:
    """The steps from the deal that holds at one, up to the next deal. Empty before the first."""
    deals = [index for index, step in enumerate(steps) if "deal" in step]
    start = max((index for index in deals if index <= at), default=None)
    stop = min((index for index in deals if index > at), default=len(steps))
    return range(0) if start is None else range(start, stop)


def split(step: Plain, moves: Sequence[Played], count: int) -> list[Plain]:
    """A new step for the first `count` moves. The words stay with the rest, which they follow."""
    actions = actions_of(moves)
    earlier = with_moves(only(step, _SETTING), actions[:count])
    return [earlier, with_moves(without(step, *_SETTING), actions[count:])]


def asking_for(step: Plain, checked: Checked, index: int) -> list[Plain]:
    """A step with one of its moves made a question. For another seat's, the pupil sits there."""
    move, you = checked.moves[index], checked.scene.you
    earlier, later = split(step, checked.moves, index + 1)
    if later.keys() <= {"say"}:
        earlier, later = earlier | later, {}
    earlier = with_moves(earlier, actions_of(checked.moves[:index]))
    earlier |= {"ask": prompt_for(move.before.phase), "answer": str(move.action)}
    if (seat := move.before.to_act) and seat is not you:
        earlier, later = seated(earlier, seat), seated(later, you)
    return [earlier, later] if later else [earlier]


def seated(step: Plain, seat: Seat) -> Plain:
    return {**step, "you": seat.value}


def answer_played(step: Plain, checked: Checked) -> list[str]:
    """The move with which the hand goes on from a step's question, if it asks for one."""
    if form_of(step) is not Form.MOVE:
        return []
    right = () if checked.waits else TableQuestion(step, checked.scene, Form.MOVE).right
    return list(right[:1]) or " ".join(parts_of(step, "answer")).split()[:1]


def removed(steps: Sequence[Plain], at: int, checked: Checked) -> list[Plain]:
    """Its deal and its moves pass to the next step of the hand, which needs them."""
    step, rest = steps[at], list(steps)
    heir = next((it for it in hand_around(steps, at) if it > at and not is_aside(steps[it])), None)
    if heir is not None:
        moves = [*parts_of(step, "do"), *answer_played(step, checked), *parts_of(rest[heir], "do")]
        rest[heir] = with_moves(only(step, _SETTING) | rest[heir], moves)
    del rest[at]
    return rest


def moved_down(steps: Sequence[Plain], at: int) -> tuple[list[Plain], int]:
    """With the step's new place. A deal stays ahead of any step that needs its cards."""
    first, second = steps[at : at + 2]
    if "deal" in first and "deal" not in second and _needs_the_deal(second):
        first, second = without(first, *_SETTING), only(first, _SETTING) | second
    elif "deal" in first and "deal" in second:
        later = hand_around(steps, at + 1)
        return [*steps[:at], *steps[at + 1 : later.stop], first, *steps[later.stop :]], later[-1]
    return [*steps[:at], second, first, *steps[at + 2 :]], at + 1


def moved_up(steps: Sequence[Plain], at: int) -> tuple[list[Plain], int]:
    """A step that deals takes its whole hand above the hand before it."""
    own, earlier = hand_around(steps, at), hand_around(steps, at - 1)
    if "deal" in steps[at] and earlier:
        swapped = [steps[index] for index in (*own, *earlier)]
        return [*steps[: earlier.start], *swapped, *steps[own.stop :]], earlier.start
    return moved_down(steps, at - 1)[0], at - 1


def _needs_the_deal(step: Plain) -> bool:
    return not is_aside(step) and bool(step.keys() - {"say"})
