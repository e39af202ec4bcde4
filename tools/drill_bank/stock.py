"""What the bank holds, and how simulated players fare with it. It needs no play-outs."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median

from euchre_tutor.engine.course.drills.bank.entries import TABLES, BankEntry, entries
from euchre_tutor.engine.course.drills.bank.solvers import SOLVERS, Opinions
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.skills import Difficulty
from euchre_tutor.engine.view import View
from tools.drill_bank.habits import best_habit
from tools.drill_bank.making import BANK
from tools.figures import print_table

_BAND = 300


def stock() -> None:
    bank = list(entries().values())
    print(f"{len(bank):,} positions in {BANK.stat().st_size:,} bytes\n")
    print_table(_by_theme(bank))
    print_table(_by_rating(bank))


def own_view(entry: BankEntry) -> View:
    view = entry.view(entry.home)
    assert view is not None
    return view


def _by_theme(bank: Sequence[BankEntry]) -> Iterator[tuple[object, ...]]:
    yield "theme", "positions", *TABLES, "median rating", "hard", "the best habit solves"
    for theme in Theme:
        if some := [entry for entry in bank if entry.theme is theme]:
            habit, solved = best_habit((own_view(entry), entry.answers) for entry in some)
            yield (
                f"`{theme}`",
                len(some),
                *(sum(entry.is_checked(rules) for entry in some) for rules in TABLES.values()),
                median(entry.rating for entry in some) // 10 * 10,
                sum(entry.difficulty is Difficulty.HARD for entry in some),
                f"{solved / len(some):.0%} ({habit})",
            )


def _by_rating(bank: Sequence[BankEntry]) -> Iterator[tuple[object, ...]]:
    yield "rated", "positions", "`beginner`", "`club`", *(it.rating for it in SOLVERS)
    for band in sorted({entry.rating // _BAND for entry in bank}):
        some = [entry for entry in bank if entry.rating // _BAND == band]
        shares = zip(*map(_solved, some), strict=True)
        ratings = [entry.rating for entry in some]
        yield f"{min(ratings)}–{max(ratings)}", len(some), *(f"{fmean(it):.0%}" for it in shares)


def _solved(entry: BankEntry) -> tuple[float, ...]:
    """How often, by the two bots and then by each solver."""
    opinions, answers = Opinions.of(own_view(entry)), entry.answers
    return (
        sum(opinions.beginner[move] for move in answers) / opinions.beginner.total(),
        opinions.club in answers,
        *(solver.solves(opinions, answers) for solver in SOLVERS),
    )
