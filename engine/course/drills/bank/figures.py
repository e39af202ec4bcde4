"""The coach's figures for a position, kept as closely as its reasons quote them."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from ....actions import PASS, Action
from ....coach.doubt import LEAST
from ....coach.endings import SCORES
from ....coach.values import Chances, Evaluation, Option
from .puzzle import to_actions, to_bytes

_OPTION = Struct(">cHbBB")
"""The move, `lost`, `points`, and the chances of a euchre and of a march."""
_LOST, _POINTS = 100, 25
"""Steps in a unit."""
_NONE, _ALMOST_NEVER, _ALMOST_ALWAYS = 255, 101, 102


class Figures(NamedTuple):
    evaluation: Evaluation
    """Once stored, it has no errors, tricks or chance of winning, which no reason quotes."""
    early: Action | None = None
    """For a bid that hangs on the score, the best one at the start of a game."""


def pack_figures(figures: Figures) -> bytes:
    options, early = figures.evaluation.options, figures.early
    extra = to_bytes((early,)) if early else bytes((_NONE,))
    if options[0].action == PASS:
        big = (it for score, it in zip(SCORES, options[0].endings, strict=True) if score >= 2)
        extra += bytes((int(100 * sum(big)),))
    return b"".join(map(_packed, options)) + extra


def unpack_figures(data: bytes, answers: Sequence[Action]) -> Figures:
    end = len(data) - len(data) % _OPTION.size
    early, *big = data[end:]
    endings = tuple(it / 100 * (score == 2) for it in big for score in SCORES)
    options = tuple(
        Option(
            action=(action := to_actions(move)[0]),
            points=points / _POINTS,
            error=0.0,
            win=0.0,
            lost=lost / _LOST,
            lost_error=0.0,
            tied=action in answers,
            chances=None if euchre == _NONE else _chances(_chance(euchre), _chance(march)),
            tricks=0.0,
            endings=endings if action == PASS else (),
        )
        for move, lost, points, euchre, march in _OPTION.iter_unpack(data[:end])
    )
    evaluation = Evaluation(options[0].action, options)
    return Figures(evaluation, None if early == _NONE else to_actions(bytes((early,)))[0])


def _packed(option: Option) -> bytes:
    chances = option.chances
    return _OPTION.pack(
        to_bytes((option.action,)),
        int(option.lost * _LOST),
        round(option.points * _POINTS),
        *(map(_percent, (chances.euchre, chances.march)) if chances else (_NONE, _NONE)),
    )


def _percent(chance: float) -> int:
    """Only what the cards prove is kept as 0 or 100."""
    whole = round(100 * chance)
    return {0: _ALMOST_NEVER, 100: _ALMOST_ALWAYS}.get(whole, whole) if 0 < chance < 1 else whole


def _chance(percent: int) -> float:
    return {_ALMOST_NEVER: LEAST, _ALMOST_ALWAYS: 1 - LEAST}.get(percent, percent / 100)


def _chances(euchre: float, march: float) -> Chances:
    return Chances(euchre, max(1 - euchre - march, 0.0), march)
