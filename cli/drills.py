"""Make practice questions, with their answers and reasons. The learner sits South.

examples:
  euchre-tutor drills bid --count 5 --seed 1
  euchre-tutor drills mixed --rules british --json
  euchre-tutor drills --theme calling-next --rating 1500
"""

import argparse
import secrets
from collections.abc import Iterator
from itertools import islice, repeat
from random import Random

from euchre_tutor.cli.shared import add_json, add_rules, add_seed, positive, print_json
from euchre_tutor.engine.cards import arranged
from euchre_tutor.engine.course.drills.bank.picking import Wanted
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.making import make_drill, strategy_drill
from euchre_tutor.engine.course.drills.ratings import HIGHEST, LOWEST, rating_for
from euchre_tutor.engine.course.drills.rounds import ROUND, mixed_round
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.drills.themes import Theme, read_theme, why_not
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.record import read_rules, to_record
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.cards import labels
from euchre_tutor.engine.text.seats import without_cast

MIXED = "mixed"
_DIFFICULTIES = {level.name.lower(): level for level in Difficulty}


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = [*(skill.value for skill in Skill), MIXED]
    parser.add_argument(
        "kind",
        metavar="KIND",
        nargs="?",
        choices=kinds,
        default=MIXED,
        help=f"{', '.join(kinds)} (the default)",
    )
    parser.add_argument(
        "--count", type=positive, default=ROUND, metavar="N", help=f"how many (default: {ROUND})"
    )
    parser.add_argument("--theme", metavar="T", help=f"strategy on one of: {', '.join(Theme)}")
    level = parser.add_mutually_exclusive_group()
    level.add_argument("--difficulty", choices=_DIFFICULTIES, help="by default, some of each")
    level.add_argument(
        "--rating",
        type=positive,
        metavar="N",
        help=f"strategy rated near this; ratings run from {LOWEST} to {HIGHEST}",
    )
    add_rules(parser)
    add_seed(parser, default=None)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    for number, drill in enumerate(_drills(args), 1):
        if args.json:
            print_json(_as_json(drill))
        else:
            heading = f"{number}. {drill.skill}, {drill.difficulty.name.lower()}"
            heading += f" ({drill.theme}, rated {drill.rating})" if drill.theme else ""
            print(heading, *map(without_cast, _lines(drill)), sep="\n  ", end="\n\n", flush=True)


def _drills(args: argparse.Namespace) -> Iterator[Drill]:
    rules = read_rules(args.rules, "--rules")
    rng = Random(secrets.randbits(64) if args.seed is None else args.seed)
    difficulty, wanted = _DIFFICULTIES.get(args.difficulty), _wanted(args, rules)
    is_mixed = args.kind == MIXED and args.theme is None and args.rating is None
    for kind in islice(_mixed(rng) if is_mixed else repeat(wanted.kind), args.count):
        if kind in RULE_DRILLS:
            yield make_drill(kind, rules, difficulty, rng.getrandbits(64))
        else:
            drill = strategy_drill(wanted._replace(kind=kind), rules, rng.getrandbits(64), Seat.S)
            wanted = wanted._replace(avoid=wanted.avoid | {drill.id})
            yield drill


def _mixed(rng: Random) -> Iterator[Skill]:
    while True:
        yield from mixed_round(Progress(), rng)


def _wanted(args: argparse.Namespace, rules: Rules) -> Wanted:
    kind = None if args.kind == MIXED else Skill(args.kind)
    theme = None if args.theme is None else read_theme(args.theme)
    if theme and (refusal := why_not(theme, kind, rules)):
        raise UnreadableError(refusal)
    if args.rating and kind in RULE_DRILLS:
        raise UnreadableError(f"--rating: {kind} drills have no rating. Use --difficulty.")
    difficulty = _DIFFICULTIES.get(args.difficulty)
    return Wanted(kind, theme, rating_for(difficulty) if difficulty else args.rating)


def _as_json(drill: Drill) -> dict[str, object]:
    question = drill.question
    strategy = {"id": drill.id, "theme": drill.theme, "rating": drill.rating} if drill.theme else {}
    return {
        "kind": drill.skill,
        "record": drill.hand and to_record(drill.hand),
        "question": without_cast(question.prompt),
        "answers": question.answers,
        "reason": without_cast(drill.reason),
        "form": question.form,
        "cards": question.cards,
        "choices": question.choices,
        "difficulty": drill.difficulty.name.lower(),
        "lesson": drill.lesson,
        **strategy,
    }


def _lines(drill: Drill) -> Iterator[str]:
    question = drill.question
    if drill.step.hand:
        yield from _table(drill.step.hand, drill.step.you)
    yield question.prompt
    if question.cards:
        yield f"Cards: {labels(question.cards)}."
    seats = (Seat(answer).word for answer in question.answers if question.form is Form.SEAT)
    yield f"Answer: {' or '.join(seats) or drill.solution}."
    yield f"{drill.reason} (Lesson: {drill.lesson})"


def _table(hand: Hand, you: Seat) -> Iterator[str]:
    score = f"Us {hand.score.of(you.side)}, them {hand.score.of(you.side.other)}."
    yield f"{score} You are {you.word}. Dealer: {hand.dealer.word}. Upcard: {hand.upcard.label}."
    if hand.bids:
        yield f"Bids: {', '.join(f'{seat.word} {bid}' for seat, bid in hand.bids)}."
    if hand.went_under or hand.was_given:
        made = (f"{seat.word} {action}" for seat, action in hand.exchanges)
        yield f"Face down: {', '.join(made)}."
    for number, trick in enumerate(filter(None, (*hand.tricks, hand.trick)), 1):
        plays = ", ".join(f"{seat.word} {card.label}" for seat, card in trick)
        yield f"Trick {number}: {plays}."
    if held := hand.held(you):
        yield f"You hold {labels(arranged(held, hand.trump))}."
