"""How well the learner plays, from their latest games."""

from euchre_tutor.engine.course.progress.form import (
    LATEST_GAMES,
    latest_grades,
    standard_in,
    ungraded,
)
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Chart, Fold, Meter, Section, Text
from euchre_tutor.ui.parts.gauge import EXPLAINED, gauge_of

_GAMES_CHARTED = 20
_FEWEST_TO_COMPARE = 5
"""Games."""


def standard_section(progress: Progress) -> Section:
    blocks = [*_figure(progress), *_under_way(progress)]
    blocks = blocks or [Text("Finish a game with moves of your own, and you will see it here.")]
    more = Fold("How this is worked out", [Text(EXPLAINED), *_accuracy(progress)])
    return Section("How well you play", [*blocks, more])


def _figure(progress: Progress) -> list[Block]:
    latest = latest_grades(progress)
    if not latest:
        return []
    standard = standard_in(latest.values())
    said = f"That is over {counted(len(latest), 'game')}, so {standard.caution}."
    if len(latest) == 1:
        said = f"One game says little: {standard.caution}."
    earlier = [
        game for id, game in latest_grades(progress, 2 * LATEST_GAMES).items() if id not in latest
    ]
    if len(earlier) >= _FEWEST_TO_COMPARE:
        said += f" In the {len(earlier)} games before, it was {standard_in(earlier).per_ten:.2f}."
    return [gauge_of(standard), Text(said)]


def _under_way(progress: Progress) -> list[Block]:
    left, total = len(ungraded(progress)), min(len(progress.games), LATEST_GAMES)
    said = f"The coach is looking through {counted(left, 'game')}. You need not wait."
    return [Meter(said, total - left, total)] if left else []


def _accuracy(progress: Progress) -> list[Block]:
    newest_first = progress.recent_games(len(progress.games))
    reviewed = [progress.accuracy[id] for id, _ in newest_first if id in progress.accuracy]
    games = reviewed[:_GAMES_CHARTED][::-1]
    if not games:
        return []
    lines = {
        "Overall": [_share(game.overall) for game in games],
        "Bidding": [_share(game.bidding) for game in games],
        "Play": [_share(game.play) for game in games],
    }
    ticks = [str(len(reviewed) - back) for back in reversed(range(len(games)))]
    average = sum(game.overall for game in games) / len(games)
    last = "game" if len(games) == 1 else f"{len(games)} games"
    said = (
        f"**Accuracy** counts the obvious choices too: {average:.0f}% of your choices were good in "
        f"the last {last} that you reviewed."
    )
    return [Text(said), Chart("Game by game", ticks, lines)]


def _share(per_cent: int | None) -> float | None:
    return None if per_cent is None else per_cent / 100
