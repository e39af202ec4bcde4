"""Choosing one of the learner's games, and the link that sends it."""

from functools import lru_cache

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.daily import day_of_game
from euchre_tutor.engine.course.progress.progress import PastGame
from euchre_tutor.engine.course.set_deals.challenge import (
    Challenge,
    read_challenge,
    write_challenge,
)
from euchre_tutor.engine.course.set_deals.deals import CLUB_BOTS
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.ui.challenge.naming import name_field, own_name
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Section, Text, Tiles
from euchre_tutor.ui.parts.daily import CHALLENGE, day_in_words
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.progress import span
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.blocks import ShareText
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.seating import BotSeating
from euchre_tutor.ui.runtime.storage.tries import CHALLENGE_TRIES, SavedTry
from euchre_tutor.ui.runtime.visit import Visit

_GAMES_OFFERED = 12
_HOW = "Your friend plays your cards against the same bots, and sends back a link to compare."


def sending_screen(visit: Visit, game_id: str) -> Screen:
    game = visit.progress.games.get(game_id)
    if game is None:
        raise UnreadableError(
            "This game is not among those saved in this browser. "
            "If a friend sent you here, ask them for the link under Send this link."
        )
    challenge = _challenge_of(game_id, game).signed(own_name(visit))
    link = address("challenge").carrying(write_challenge(challenge))
    whose = f"{challenge.sender.name} challenges you" if challenge.sender.name else "A challenge"
    text = ShareText("The challenge", f"{whose} at Euchre: the same cards, the same bots.", link)
    blocks = [
        Heading(CHALLENGE, f"{_game_in_words(game_id, game)}."),
        Text(_HOW),
        Section("Send this link", [name_field(visit), text]),
        Buttons([Button("Choose another game", address("challenge"))]),
    ]
    return Screen(blocks, view=game_id)


@lru_cache(maxsize=50)
def _challenge_of(game_id: str, game: PastGame) -> Challenge:
    """The first release did not note when a level changed. Club bots then stand in."""
    bots = BotSeating.of_game(game).changes or CLUB_BOTS
    return Challenge.of_game(game.opened().hands, game.seat, bots, day_of_game(game_id))


def choosing_screen(visit: Visit) -> Screen:
    games = [
        Button(_game_in_words(name, game), address("challenge", game=name), detail=_ago(game.at))
        for name, game in visit.progress.recent_games(_GAMES_OFFERED)
        if game.link
    ]
    first: list[Block] = [
        Text("Finish a game, or the daily deals, and you can send it."),
        Buttons([Button("Play a game", a_game(visit)), Button("Daily deals", address("daily"))]),
    ]
    own = Section("Which game?", [Tiles(games)] if games else first)
    return Screen([Heading(CHALLENGE), Text(_HOW), own, *_received(visit)])


def _received(visit: Visit) -> list[Block]:
    names = visit.browser.names(CHALLENGE_TRIES)
    opened = filter(None, (visit.browser.open(CHALLENGE_TRIES, name) for name in names))
    latest = sorted(opened, key=lambda saved: -saved.at)[:_GAMES_OFFERED]
    tiles = [tile for saved in latest if (tile := _way_back_to(saved))]
    return [Section("Sent to you", [Tiles(tiles)])] if tiles else []


def _way_back_to(saved: SavedTry) -> Button | None:
    try:
        title = read_challenge(saved.source).title
    except UnreadableError:
        return None
    detail = f"{'Finished' if saved.finished else 'Carry on from'} {_ago(saved.at)}"
    return Button(title, address("challenge").carrying(saved.source), detail=detail)


def _game_in_words(game_id: str, game: PastGame) -> str:
    if day := day_of_game(game_id):
        return f"The daily deals of {day_in_words(day)}"
    ending = "won" if game.won else "drew" if game.drawn else "lost"
    return f"The game that you {ending} {game.ours} to {game.theirs}"


def _ago(at: int) -> str:
    return f"{span(changes.now() - at)} ago"
