"""Show the coach's bid with each of a grid of hands, from one seat: a row for each trump holding,
and a column for each kind of side cards. The hand is South's, and everyone before has passed.
Round two has a chart for next, the suit of the upcard's colour, and one for crossing.

With --json there is a line for each hand: its record, and best and options as advise gives them for
that record. Each hand takes as long as a hint.

example:
  euchre-tutor chart --seat 1 --upcard JH --round 2 --score 9-6
"""

import argparse
from collections.abc import Iterator, Mapping

from euchre_tutor.cli.advise import options_as_json
from euchre_tutor.cli.bar import with_bar
from euchre_tutor.cli.shared import add_json, add_players, add_rules, add_seed, print_json
from euchre_tutor.engine.coach.charts.advice import ChartBid, bid_from
from euchre_tutor.engine.coach.charts.hands import COLUMNS, ChartHand, hands_of, rows_of
from euchre_tutor.engine.coach.charts.remarks import remarks
from euchre_tutor.engine.coach.charts.spot import BidSpot, read_score, read_upcard
from euchre_tutor.engine.coach.charts.weakest import weakest_call, weakest_loner
from euchre_tutor.engine.coach.charts.words import (
    CLOSE,
    TERMS,
    bid_word,
    score_words,
    situation,
    spaced,
    spot_title,
)
from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.errors import blame
from euchre_tutor.engine.records.record import read_rules, to_record
from euchre_tutor.engine.view import view_to_act

_SUITS = ("next", "across")
_KEY = f"A hand is its row's trumps and its cell's side cards. {CLOSE} is a close choice."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seat",
        type=int,
        choices=(1, 2, 3, 4),
        required=True,
        help="1 is on the dealer's left, and 4 is the dealer",
    )
    parser.add_argument("--upcard", required=True, metavar="CARD", help="as in JH; B is the Benny")
    parser.add_argument("--round", type=int, choices=(1, 2), default=1, help="(default: 1)")
    parser.add_argument("--suit", choices=_SUITS, help="only this chart of round two")
    add_rules(parser)
    parser.add_argument(
        "--score", default="0-0", metavar="US-THEM", help="your side's first (default: 0-0)"
    )
    add_players(parser)
    add_seed(parser)
    add_json(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> None:
    for number, spot in enumerate(_spots(args)):
        hands, bids = hands_of(spot), {}
        for hand in hands if args.json else with_bar(hands, len(hands), "hands"):
            record = spot.holding(hand.cards)
            view = view_to_act(record)
            evaluation = evaluate(view, args.seed, players=args.players)
            bids[hand] = bid_from(view, evaluation)
            if args.json:
                advice = {"best": evaluation.best, "options": options_as_json(evaluation)}
                cell = {"trump": spot.trump, "row": hand.holding, "column": hand.column.name}
                close = bool(bids[hand].rivals)
                print_json({"record": to_record(record), **advice, **cell, "close": close})
        if not args.json:
            print(*[""] * number, *_lines(spot, bids), sep="\n")


def _spots(args: argparse.Namespace) -> list[BidSpot]:
    if args.suit and args.round == 1:
        args.refuse("--suit is for --round 2. In round one the suit is the upcard's.")
    rules = read_rules(args.rules, "--rules")
    with blame("--upcard"):
        upcard = read_upcard(args.upcard, rules)
    with blame("--score"):
        score = read_score(args.score, rules)
    suits = _SUITS if args.round == 2 and not args.suit else (args.suit,)
    return [BidSpot(rules, upcard, args.seat, args.round, it == "across", score) for it in suits]


def _lines(spot: BidSpot, bids: Mapping[ChartHand, ChartBid]) -> Iterator[str]:
    def word(hand: ChartHand) -> str:
        return bid_word(bids[hand].best, spot.trump) + f" {CLOSE}" * bool(bids[hand].rivals)

    yield from (f"{spot_title(spot)} ({score_words(spot)})", situation(spot), "")
    table = [["", *(column.name for column in COLUMNS)]]
    for row in rows_of(spot):
        table.append([row.holding, *(word(hand) if hand else "" for hand in row.hands)])
        sides = (f" {spaced(hand.sides)}" if hand else "" for hand in row.hands)
        table.append([f" {spaced(row.trumps)}", *sides])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    yield from ("  ".join(map(str.ljust, line, widths)).rstrip() for line in table)
    yield from ("", _KEY, TERMS)
    for title, hand, words, *_ in (weakest_call(spot, bids), weakest_loner(spot, bids)):
        yield f"{title}: {words}" + (f" ({spaced(hand.cards)})" if hand else "")
    yield from remarks(spot, bids)
