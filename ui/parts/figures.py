"""The coach's figures, as bars beside the table and on the cards and bids."""

from euchre_tutor.engine.coach.values import Evaluation, Option
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.text.figures import percent, signed
from euchre_tutor.ui.parts.blocks import Bar, Bars
from euchre_tutor.ui.parts.table.table import Worth

_LEAST_SPAN = 1.0
"""In points. A narrower scale would make small gaps look large."""


def worth_of(evaluation: Evaluation) -> dict[str, Worth]:
    """Ties get bars of the same length."""
    span = max(_LEAST_SPAN, *(option.lost for option in evaluation.options))
    return {
        option.action: Worth(signed(option.points), 1 - option.lost / span * (not good), good)
        for option in evaluation.options
        for good in [_is_good(option, evaluation)]
    }


def option_bars(hand: Hand, evaluation: Evaluation, whose: str = "Your") -> Bars:
    """Every option's expected points. Where the score changes the choice, the chance of winning."""
    options = evaluation.options
    best = evaluation.of(evaluation.best)
    score_matters = any(not each.tied and each.points > best.points for each in options)
    bars = []
    for option in options:
        good = _is_good(option, evaluation)
        note = "best" if option is best else "tie" * good
        win = f"wins {percent(option.win)}" * score_matters
        text = " ".join(filter(None, (signed(option.points), win, note)))
        label = move_label(hand, option.action)
        bars.append(Bar(label, option.points, text, "right" if good else "plain"))
    caption = f"{whose} side's average points from this hand, less theirs"
    if score_matters:
        caption += ". At this score, the chance of winning the game decides"
    return Bars(caption, bars, high=_LEAST_SPAN / 2, low=-_LEAST_SPAN / 2)


def _is_good(option: Option, evaluation: Evaluation) -> bool:
    return option.tied or option.action == evaluation.best
