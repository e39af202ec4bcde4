"""The learner's costliest leaks, each with their own hands, its drill and its lesson."""

from itertools import islice

from euchre_tutor.engine.cards import arranged
from euchre_tutor.engine.coach.helped import help_at, read_help
from euchre_tutor.engine.course.progress.form import LATEST_GAMES, ungraded
from euchre_tutor.engine.course.progress.leaks import NAMED, Leak, Leaks, Occurrence, leaks_of
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.records.links import from_link
from euchre_tutor.engine.text.actions import did
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Section, Text, Tiles
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.progress import drill_for
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_HANDS_SHOWN = 3


def leaks_section(visit: Visit) -> Section:
    found = leaks_of(visit.progress)
    blocks: list[Block] = [
        Fold(f"{rank}. {leak.words}", _evidence(visit, leak), open=rank == 1)
        for rank, leak in enumerate(found.costliest, 1)
    ]
    blocks = blocks or [Text(_why_none(found, len(ungraded(visit.progress))))]
    blocks += [Text(_mended(leak), "quiet") for leak in found.mended[:NAMED]]
    return Section("Where you lose points", blocks)


def _why_none(found: Leaks, waiting: int) -> str:
    what = "your leaks: the habits that cost you most"
    if (to_play := found.games_needed - waiting) > 0:
        return f"Play {counted(to_play, 'more game')}, and the coach can look for {what}."
    if waiting:
        return f"The coach is still looking for {what}."
    said = f"No costly habit stands out in your last {found.games} games."
    if more := LATEST_GAMES - found.games:
        said += f" A small one may take {counted(more, 'more game')} to show."
    return said


def _mended(leak: Leak) -> str:
    return f"✓ **Not seen in your last {leak.clean_games} games:** “{leak.about.words}.”"


def _evidence(visit: Visit, leak: Leak) -> list[Block]:
    costliest = sorted(leak.occurrences, key=lambda each: -each.slip.lost)
    hands = list(islice(filter(None, (_hand(visit, each) for each in costliest)), _HANDS_SHOWN))
    seen = f"It happened {len(leak.occurrences)} times in your last {leak.games} games."
    drill = Button("Practise this", drill_for(visit, leak.about))
    return [
        Text(seen, "quiet"),
        *([Tiles(hands)] if hands else []),
        Buttons([drill, *lesson_button(visit, leak.about.lesson)]),
    ]


def _hand(visit: Visit, occurrence: Occurrence) -> Button | None:
    """None for a move that was taken back, which the review cannot show, or a damaged game."""
    game, (deal, at, _, lost) = visit.progress.games[occurrence.game], occurrence.slip
    try:
        hand = from_link(game.link.split(" ")[deal])
        before, made = hand.prefix(at), hand.actions[at]
    except (UnreadableError, IndexError):
        return None
    helped = help_at(read_help(game.helped), deal, at)
    if (helped and helped.first != made) or not (held := before.held(game.seat)):
        return None
    known = f"{before.trump.symbol} trump" if before.trump else f"{before.upcard.label} up"
    known = f"{before.upcard.label} turned down" if before.phase is Phase.ROUND_TWO else known
    return Button(
        " ".join(card.label for card in arranged(held, before.trump)),
        address("review", game=occurrence.game, deal=deal + 1, at=at),
        detail=f"{known}. You {did(before, made)}.",
        badge=f"−{lost / 100:.2f}",
    )
