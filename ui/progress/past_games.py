"""The games that a learner has finished, a page at a time."""

from euchre_tutor.engine.coach.standard import UNIT
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.form import grades_of
from euchre_tutor.engine.course.progress.progress import RECORDS_KEPT, PastGame, Progress
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Section,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.progress import span
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

GAMES_A_PAGE = 6


def past_games(visit: Visit, page: int) -> Section:
    """`page` counts from 1, newest first."""
    progress = visit.progress
    total, won = len(progress.games), sum(game.won for game in progress.games.values())
    if not total:
        first = [Text("Each game that you finish is kept here, to review.")]
        return Section("Past games", [*first, Buttons([Button("Play a game", a_game(visit))])])
    shown = progress.recent_games(page * GAMES_A_PAGE)[(page - 1) * GAMES_A_PAGE :]
    blocks: list[Block] = [Tiles([_game_tile(progress, id, game) for id, game in shown])]
    if not all(game.link for _, game in shown):
        blocks.append(Text(f"Only your last {RECORDS_KEPT} games are kept card by card.", "quiet"))
    is_graded = any(_figure(progress, id) for id, _ in shown)
    figure = f" Each figure is the {UNIT}." if is_graded else ""
    turns = {"Newer games": page - 1, "Older games": page + 1}
    pages = range(1, last_page(progress) + 1)
    buttons = [Button(it, address("progress", games=to)) for it, to in turns.items() if to in pages]
    blocks += [Buttons(buttons)] if buttons else []
    drawn = sum(game.drawn for game in progress.games.values())
    record = f"You won {won:,} of {counted(total, 'game')}" + f", and drew {drawn:,}" * bool(drawn)
    return Section("Past games", blocks, f"{record}.{figure}")


def last_page(progress: Progress) -> int:
    return max(-(-len(progress.games) // GAMES_A_PAGE), 1)


def _figure(progress: Progress, game_id: str) -> str:
    graded = grades_of(progress, game_id)
    return f"{graded.standard.per_ten:.2f}" if graded and graded.real else ""


def _game_tile(progress: Progress, game_id: str, game: PastGame) -> Button:
    reviewed = progress.accuracy.get(game_id)
    facts = [f"{span(changes.now() - game.at)} ago", f"against {game.level} bots"]
    return Button(
        f"{'Won' if game.won else 'Drew' if game.drawn else 'Lost'} {game.ours} to {game.theirs}",
        address("review", game=game_id) if game.link else None,
        detail=" · ".join([*facts, f"{reviewed.overall}% good" if reviewed else "not reviewed"]),
        badge=_figure(progress, game_id),
        tone="right" if game.won else "plain",
    )
