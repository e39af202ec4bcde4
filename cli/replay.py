"""Replay hand records through the rules, and say where each one stands: whose turn it is, what
is legal, the tricks and the score. A record that cannot have happened is refused, with the reason.

example:
  echo '{dealer: N, upcard: 9H, actions: order discard JD}' | euchre-tutor replay -
"""

import argparse

from euchre_tutor.cli.shared import add_file, add_json, hands_in, print_json
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Tally


def configure(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    for place, hand in hands_in(args.file):
        if args.json:
            print_json(standing(hand))
        else:
            print(place, *_lines(hand), sep="\n  ")


def standing(hand: Hand) -> dict[str, object]:
    return {
        "to_act": hand.to_act,
        "legal": hand.legal,
        "trump": hand.trump,
        "maker": hand.maker,
        "tricks": hand.tricks_won._asdict(),
        "points": hand.points and hand.points._asdict(),
        "score": hand.score_after._asdict(),
    }


def _both(tally: Tally) -> str:
    return f"NS {tally.NS}, EW {tally.EW}"


def _lines(hand: Hand) -> list[str]:
    lines = [f"{hand.dealer.word} dealt, and turned up the {hand.upcard.label}."]
    if hand.maker and hand.trump:
        lines.append(f"{hand.maker.word} made {hand.trump.word} trump.")
        lines += [f"{seat.word} went alone." for seat in hand.loners]
        for number, (trick, winner) in enumerate(zip(hand.tricks, hand.winners, strict=True), 1):
            cards = ", ".join(f"{seat} {card.label}" for seat, card in trick)
            lines.append(f"Trick {number}: {cards}. {winner.word} won it.")
        lines.append(f"Tricks: {_both(hand.tricks_won)}.")
    if hand.to_act:
        legal = " ".join(hand.legal) if hand.legal else "the legal moves depend on unknown cards"
        lines.append(f"{hand.to_act.word} to act: {legal}.")
    if hand.points:
        lines.append(f"Points ({hand.outcome}): {_both(hand.points)}.")
    won = f" {hand.game_winner} won the game." if hand.game_winner else ""
    return [*lines, f"Score: {_both(hand.score_after)}.{won}"]
