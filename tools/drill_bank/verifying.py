"""A fresh look at a sample of the questions, as they are asked, at every style of table."""

from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

import numpy as np

from euchre_tutor.engine.bots.learnt.lookahead import look_ahead
from euchre_tutor.engine.bots.learnt.replay import replay
from euchre_tutor.engine.bots.learnt.styled import Styled
from euchre_tutor.engine.bots.styles import Players, Style
from euchre_tutor.engine.course.drills.bank.asking import ask
from euchre_tutor.engine.course.drills.bank.entries import TABLES, entries
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.strategy_drills import CLEARLY_WRONG, NEAR_TIE
from euchre_tutor.engine.view import view_to_act
from tools.figures import print_table

SAMPLE = 250
DEALS = 1500
"""For each style. A hint has 800 for a bid and 500 for a card."""


class Margins(NamedTuple):
    margin: float
    """In points: how far the best of the wrong moves is behind the worst of the answers."""
    spread: float
    """From the best of the answers to the worst."""


def verify(sample: int, seed: int, processes: int) -> None:
    rng = Random(f"verify {seed}")
    names = rng.sample([*entries()], min(sample, len(entries())))
    asked = [(name, rng.getrandbits(32)) for name in names]
    with Pool(processes) as pool:
        results = pool.starmap(_verdicts, asked, chunksize=1)
    print_table(_rows([verdicts for _, verdicts in results]))
    for name, (table, verdicts) in zip(names, results, strict=True):
        for style, (margin, spread) in verdicts.items():
            if margin < NEAR_TIE or spread >= CLEARLY_WRONG:
                print(f"{name}, {table}, {style}: margin {margin:.2f}, spread {spread:.2f}")


def verdict(drill: Drill, style: Style, seed: int, deals: int = DEALS) -> Margins:
    assert drill.hand is not None
    view, rng = view_to_act(drill.hand), np.random.default_rng(seed)
    company = Styled.around(view, Players.all(style))
    outlook = look_ahead(company, view, replay(view), view.moves, deals, rng)
    points = dict(zip(map(str, view.moves), outlook.mean(outlook.value).tolist(), strict=True))
    right = [points[move] for move in drill.question.answers]
    wrong = [points[move] for move in drill.question.wrong]
    return Margins(min(right) - max(wrong), max(right) - min(right))


def _verdicts(name: str, seed: int) -> tuple[str, dict[Style, Margins]]:
    """At one of the tables where the position is asked, which need not be its own."""
    rng, entry = Random(seed), entries()[name]
    table = rng.choice([table for table, rules in TABLES.items() if entry.is_checked(rules)])
    drill = ask(entry, TABLES[table], seed)
    assert drill is not None
    return table, {style: verdict(drill, style, rng.getrandbits(32)) for style in Style}


def _rows(results: Sequence[dict[Style, Margins]]) -> Iterator[tuple[object, ...]]:
    yield "table", "the answers are ahead", f"by {NEAR_TIE}", f"by {CLEARLY_WRONG:.2f}", "they tie"
    rows = {f"`{style}`": [style] for style in Style} | {"all six": [*Style]}
    for name, styles in rows.items():
        margins = [min(result[style].margin for style in styles) for result in results]
        spreads = [max(result[style].spread for style in styles) for result in results]
        ahead = (sum(it > least for it in margins) for least in (0, NEAR_TIE, CLEARLY_WRONG))
        yield name, *ahead, sum(it < CLEARLY_WRONG for it in spreads)
