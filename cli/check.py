"""Replay lessons through the engine: every move, every answer and every foreseen mistake, and
verify what each lesson claims. Every broken lesson is reported with its file, line and cause,
as is anything else that the app would leave out of the folder.

With --coach, the coach also judges the advice: a taught move must be its best or nearly, a move
called wrong must be worse, an equally good move must be accepted, and quoted figures must be right.

examples:
  euchre-tutor check
  euchre-tutor check my-lessons/
  euchre-tutor check --coach --figures my-lessons/leading.yaml
"""

import argparse
import sys
from pathlib import Path

from euchre_tutor.cli.shared import add_json, add_seed, print_json, print_notes
from euchre_tutor.engine.course.lessons.catalogue import BUILT_IN, catalogue_of
from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.records.record import to_record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a lesson file, or a folder of them; by default the built-in lessons",
    )
    parser.add_argument("--coach", action="store_true", help="hold the advice against the coach")
    parser.add_argument(
        "--figures",
        action="store_true",
        help="as --coach, and print the coach's figures for every move that is taught",
    )
    add_seed(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    catalogue = catalogue_of(args.paths or [BUILT_IN])
    problems = list(catalogue.problems)
    for lesson in catalogue.lessons.values():
        print_notes(lesson.doubts)
        objections = _ask_the_coach(lesson, args) if args.coach or args.figures else []
        problems += objections
        if not objections:
            _report(lesson, args.json)
    if problems:
        raise EuchreError("\n".join(problems))


def _ask_the_coach(lesson: Lesson, args: argparse.Namespace) -> list[str]:
    from euchre_tutor.engine.course.lessons.audit import (  # NumPy, which a plain check can skip
        objections,
        worksheet,
    )

    if args.figures:
        for table in worksheet(lesson, args.seed):
            print(table, file=sys.stderr if args.json else sys.stdout)
    return list(objections(lesson, args.seed))


def _report(lesson: Lesson, as_json: bool) -> None:
    counts = {
        "steps": len(lesson.steps),
        "questions": sum(step.question is not None for step in lesson.steps),
    }
    if as_json:
        names = {"id": lesson.id, "course": lesson.course, "title": lesson.title}
        print_json({**names, **counts, "deals": [to_record(deal) for deal in lesson.deals]})
        return
    counts["deals"] = len(lesson.deals)
    sizes = ", ".join(f"{n} {name[:-1] if n == 1 else name}" for name, n in counts.items())
    print(f"ok  {lesson.course}/{lesson.id}: {lesson.title} ({sizes})")
