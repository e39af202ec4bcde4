"""Grade each decision in played hands: good, inaccuracy, mistake or blunder.

A decision is judged only on what its seat could see, and by the chance of winning the game that it
gave away, scaled to points. In a game of a fixed number of deals, it is judged by points alone.
Forced moves are not graded. With --seat, several hands end with the points given away for each ten
real decisions, and the result as skill and luck. Without --seat, every seat is reviewed whose cards
are given, or are revealed by the tricks.

example:
  echo '{dealer: N, upcard: 9H, hands: {E: JH JD AH KH AS}, actions: pass}' | euchre-tutor review -
"""

import argparse

from euchre_tutor.cli.shared import add_file, add_json, add_players, add_seed, hands_in, print_json
from euchre_tutor.engine.coach.luck import open_card_words, verdict
from euchre_tutor.engine.coach.review import Decision, Grade, cost_of, review
from euchre_tutor.engine.coach.scorecards import game_scorecard, is_real
from euchre_tutor.engine.coach.split import PlayedHand, split_of, tenths
from euchre_tutor.engine.coach.standard import UNIT, Standard
from euchre_tutor.engine.coach.summary import Accuracy, summarise
from euchre_tutor.engine.coach.turns import known_seats
from euchre_tutor.engine.errors import blame
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.spelling import read_seat
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.text.prose import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--seat", metavar="S", help="review one seat only: N, E, S or W")
    add_players(parser)
    add_seed(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    with blame("--seat"):
        seat = None if args.seat is None else read_seat(args.seat)
    played: list[PlayedHand] = []
    for place, hand in hands_in(args.file):
        decisions = list(review(hand, [seat] if seat else SEATS, args.seed, players=args.players))
        played.append(PlayedHand(hand, args.players, decisions))
        if args.json:
            line: dict[str, object] = {"decisions": [_as_json(decision) for decision in decisions]}
            print_json(line | ({"so_far": _so_far(played, seat)} if seat else {}))
        else:
            print(place, *_lines(hand, seat, decisions), sep="\n  ", flush=True)
    if seat and len(played) > 1 and not args.json:
        print(f"{seat.word}, in all", *_summary_lines(played, seat), sep="\n  ")


def _so_far(played: list[PlayedHand], seat: Seat) -> dict[str, object]:
    """Over this record and all before it."""
    standard = game_scorecard(each.decisions for each in played).standard
    split = split_of(played, seat)
    return {
        "real": standard.real,
        "lost": standard.lost / 100,
        "per_ten": round(standard.per_ten, 2) if standard.real else None,
        "band": standard.band.name if standard.real else None,
        "skill": split.skill / 10,
        "luck": split.luck / 10,
    }


def _as_json(decision: Decision) -> dict[str, object]:
    return {
        "at": decision.at,
        "seat": decision.seat,
        "action": decision.action,
        "best": decision.best,
        "lost": round(decision.lost, 4),
        "grade": decision.grade,
        "reason": f"{decision.reason} {decision.better}".strip(),
        "lesson": decision.topic,
        "real": is_real(decision.evaluation, decision.action),
    }


def _headline(decision: Decision) -> str:
    line = f"action {decision.at + 1}, {decision.action} by {decision.seat.word}: {decision.grade}"
    if decision.grade is Grade.GOOD:
        return line
    return f"{line}, {cost_of(decision)} lost. Better: {decision.best}"


def _lines(hand: Hand, seat: Seat | None, decisions: list[Decision]) -> list[str]:
    if not decisions:
        return [_why_nothing(hand, seat)]
    lines = []
    for decision in decisions:
        lines.append(f"{_headline(decision)}.")
        if decision.grade is not Grade.GOOD:
            lines += [f"    {decision.reason}", f"    {decision.better}"]
    if seat and (said := verdict(hand, seat, decisions)):
        lines.append(f"{said.fortune}. {said.text}")
    if seat and (words := open_card_words(hand, seat.side)):
        lines.append(words)
    return lines


def _why_nothing(hand: Hand, seat: Seat | None) -> str:
    if seat and seat not in known_seats(hand):
        return f"{seat.word}'s cards are not given, and the tricks do not reveal them."
    if not known_seats(hand):
        return "No seat's cards are given, and the tricks reveal none."
    return "There is no decision to grade."


def _standard_lines(standard: Standard) -> list[str]:
    if not standard.real:
        return ["There was no real decision to judge by."]
    return [
        f"{standard.per_ten:.2f} {UNIT}: {standard.band.name}.",
        f"That is from {counted(standard.real, 'real decision')}, so {standard.caution}.",
    ]


def _summary_lines(played: list[PlayedHand], seat: Seat) -> list[str]:
    def share(accuracy: Accuracy) -> str:
        return f"{counted(accuracy.good, 'good decision')} of {accuracy.graded}"

    summary, split = summarise([each.decisions for each in played]), split_of(played, seat)
    return [
        *_standard_lines(summary.scorecard.standard),
        split.words,
        *(f"    {label}: {tenths(part)}" for label, part in split.parts.items()),
        f"Bidding: {share(summary.bidding)}. Play: {share(summary.play)}.",
        *(
            f"Record {hand + 1}, {_headline(decision)}. Lesson: {decision.topic}."
            for hand, decision in summary.costliest
        ),
    ]
