"""Give the coach's hint for the seat to act in each record, from that seat's view alone: the best
move, the reason, and the points that each other move gives away, allowing for the score. A tie is
a move that the coach cannot tell from the best, and ± is two standard errors.

With --json, points is that side's expected points for the hand less the other side's, with its
standard error. win is the chance of winning the game, and decides which move is best. A game of a
fixed number of deals is played for points, and win is then no chance: it runs evenly from 0, for
conceding 4 points, to 1 for scoring 4.

example:
  echo '{dealer: N, upcard: 9H, hands: {E: JH JD AH AS 9C}}' | euchre-tutor advise -
"""

import argparse

from euchre_tutor.cli.shared import add_file, add_json, add_players, add_seed, hands_in, print_json
from euchre_tutor.engine.cards import Card
from euchre_tutor.engine.coach.hint import Hint, hint
from euchre_tutor.engine.coach.review import grade_of
from euchre_tutor.engine.coach.standings import caption, standings
from euchre_tutor.engine.coach.values import Evaluation, whereabouts
from euchre_tutor.engine.errors import blame
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import View, view_to_act

_NARROWEST = 14


def configure(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)
    add_players(parser)
    add_seed(parser)


def run(args: argparse.Namespace) -> None:
    for place, hand in hands_in(args.file):
        with blame(place):
            view = view_to_act(hand)
        advice = hint(view, args.seed, players=args.players)
        if args.json:
            places = whereabouts(view, args.seed, players=args.players)
            print_json(_as_json(advice, places, view.seat))
        else:
            print(place, *_lines(view, advice), sep="\n  ")


def _as_json(
    advice: Hint, places: dict[Card, dict[Seat | None, float]], you: Seat
) -> dict[str, object]:
    return {
        "best": advice.best,
        "reason": advice.reason,
        "options": options_as_json(advice.evaluation),
        "nudge": advice.nudge,
        "topic": advice.topic,
        "whereabouts": {
            card: {
                seat: _rounded(chance)
                for seat, chance in chances.items()
                if seat not in (None, you)
            }
            for card, chances in places.items()
        },
    }


def options_as_json(evaluation: Evaluation) -> list[dict[str, object]]:
    return [
        {
            "action": option.action,
            "points": round(option.points, 4),
            "error": round(option.error, 4),
            "win": _rounded(option.win),
            "tied": option.tied,
            "lost": round(option.lost, 4),
            "grade": grade_of(option),
        }
        for option in evaluation.options
    ]


def _rounded(chance: float) -> float:
    """Never to a certainty that it was not."""
    return chance if chance in (0, 1) else min(max(round(chance, 5), 0.00001), 0.99999)


def _lines(view: View, advice: Hint) -> list[str]:
    lines = [f"Best for {view.seat.word}: {advice.best}", advice.reason]
    lines.append(f"{caption(view.rules)}:")
    rows = standings(advice.evaluation)
    width = max(_NARROWEST, *(len(row.action) + 1 for row in rows))
    return lines + [f"{row.action:<{width}}{row.figure:>6} {row.margin}".rstrip() for row in rows]
