"""The two stages: a long search, of which each batch is kept, and then a quick rating."""

import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from euchre_tutor.engine.course.drills.bank import entries
from euchre_tutor.engine.course.drills.bank.entries import TABLES, BankEntry, write_bank
from euchre_tutor.engine.course.drills.bank.figures import pack_figures
from euchre_tutor.engine.course.drills.bank.puzzle import to_bytes
from euchre_tutor.engine.course.drills.bank.solvers import Opinions, rating_of
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.skills import skill_of
from tools.drill_bank.search import Find, batch, top_up

BANK = Path(entries.__file__).with_name(entries.FILE)
_RECKLESS = 0.25
"""A loner that is euchred so often tempts nobody."""


class _Job(NamedTuple):
    search: Callable[[int, int], list[Find]]
    seed: int
    number: int
    file: Path


def make(folder: Path, seed: int, batches: int, top_ups: int, processes: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [
        *(_Job(batch, seed, it, folder / f"{seed}-{it}.pickle") for it in range(batches)),
        *(_Job(top_up, seed, it, folder / f"{seed}-top-up-{it}.pickle") for it in range(top_ups)),
    ]
    with Pool(processes) as pool:
        for line in pool.imap_unordered(_run, [job for job in jobs if not job.file.exists()]):
            print(line, flush=True)
    finds = (find for job in jobs for find in pickle.loads(job.file.read_bytes()))
    bank = list(_entries(filter(_bears_out_its_theme, finds)))
    print(f"{len(bank)} positions in {BANK.write_bytes(write_bank(bank))} bytes")


def _run(job: _Job) -> str:
    start, finds, file = time.process_time(), job.search(job.seed, job.number), job.file
    file.with_suffix(".part").write_bytes(pickle.dumps(finds))
    file.with_suffix(".part").replace(file)
    return f"{file.stem}: {len(finds)} positions in {time.process_time() - start:.0f} s"


def _bears_out_its_theme(find: Find) -> bool:
    """Keeping your partner is no lesson in going alone, if nobody would think of a loner."""
    if find.theme is not Theme.GOING_ALONE or find.answers[0].alone:
        return True
    own = next(filter(None, find.figures.values())).evaluation
    loners = (it.chances for it in own.options if it.action.alone and it.chances)
    return any(chances.euchre < _RECKLESS for chances in loners)


def _entries(finds: Iterable[Find]) -> Iterator[BankEntry]:
    """A position that was found twice is kept once."""
    seen: set[str] = set()
    for puzzle, theme, answers, figures in finds:
        view = puzzle.view(TABLES[next(iter(figures))])
        assert view is not None
        if puzzle.id not in seen:
            seen.add(puzzle.id)
            packed = {table: pack_figures(it) if it else b"" for table, it in figures.items()}
            rating = rating_of(Opinions.of(view), answers)
            yield BankEntry(puzzle, skill_of(view), theme, rating, to_bytes(answers), packed)
