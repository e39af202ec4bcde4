"""A game's screen: the table, what is said beside it, and the ways on."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.course.left_bower import in_the_last_trick
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.parts import options, play_links
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.daily import challenge_button
from euchre_tutor.ui.parts.hand_so_far import hand_so_far
from euchre_tutor.ui.parts.moments import hand_moments
from euchre_tutor.ui.parts.prompts import prompt
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import DEAL, Table, tally_of
from euchre_tutor.ui.play import game_options
from euchre_tutor.ui.play.coaching import Coaching
from euchre_tutor.ui.play.game import BotGame, Watching, start_game
from euchre_tutor.ui.runtime.addresses import Address, address, read_address

_GAME = address("play")


def table_screen(game: BotGame) -> Screen:
    visit, hand, you = game.visit, game.hand, game.you
    coaching = Coaching(game)
    table = Table(
        hand,
        you,
        face_up=frozenset(SEATS if options.shows_all_hands(visit) else ()),
        since=_since(game),
        linger=hand.over,
        on_tap=coaching.tap,
        highlight=coaching.marked(),
        worth=coaching.worth(),
        wrong=coaching.said.doubted,
        tally=tally_of(game.saved.game.hands) if hand.rules.deals else None,
    )
    undo = Button("Undo", game.undo if game.has_moved and not game.is_over else None, key="u")
    why = Button("Why?", coaching.ask_why, name="Why did the bots do that?", key="w")
    if hand.over:
        said = [_result(game, table), *coaching.blocks(), Buttons(_looking_back(game))]
        said += reminder(visit.progress) if game.is_over else []
        footer = [undo, why, _onward(game)]
    else:
        asked = [] if coaching.has_the_floor else [Text(prompt(hand, you))]
        said = [*asked, *coaching.blocks(), *_other_rules(game)]
        footer = [undo, why, coaching.hint_button()]
    blocks = [
        Heading(_title(game, table), _company(game)),
        *said,
        hand_so_far(view_of(hand, you)),
        game_options.drawer(game, partial(_ways_out, game)),
    ]
    moments = hand_moments(table, in_a_game=not game.is_practice)
    return Screen(
        blocks, table=table, footer=footer, waits=True, view=game.position, moments=moments
    )


def _title(game: BotGame, table: Table) -> str:
    if game.is_practice:
        return "Practice hand"
    if table.tally is None:
        return f"Hand {len(game.saved.game.hands)}"
    return f"Deal {len(table.tally) + 1} of {game.hand.rules.deals}"


def _since(game: BotGame) -> int | None:
    watching = game.visit.fleeting(Watching)
    resumed, watching.game = game.is_stored and watching.game != game.saved.id, game.saved.id
    return None if resumed else game.first_move if game.is_practice else DEAL


def _result(game: BotGame, table: Table) -> Text:
    hand, us = game.hand, game.you.side
    text, good_news = why_it_scored(hand, game.you), hand.points and hand.points.of(us)
    if table.ends_game(hand):
        text, good_news = f"**{_ending(game)}** {text}", hand.score_after.net(us) > 0
    if bower := in_the_last_trick(hand, game.you):
        text = f"{text}\n\n{bower}"
    return Text(text, "right" if good_news else "plain")


def _ending(game: BotGame) -> str:
    score = game.hand.score_after
    if not (lead := score.net(game.you.side)):
        return f"The game is a draw, {score.NS} to {score.EW}."
    wins = "would win" if game.is_practice else "win"
    return f"{'You' if lead > 0 else 'They'} {wins} the game, {max(score)} to {min(score)}."


def _looking_back(game: BotGame) -> list[Button]:
    visit, rules = game.visit, game.hand.rules
    this_hand = address("review", hand=to_link(game.hand), seat=game.you)
    buttons = [Button("Review this hand", this_hand), _replay(game)]
    if not game.is_over:
        return buttons
    if rules != visit.settings.rules:
        again = partial(start_game, visit, rules)
        buttons.append(Button(f"Play again with {options.rules_name(visit, rules)}", again))
    whole = address("review", game=game.saved.id)
    challenge = replace(challenge_button(game.saved.id), also=game.save)
    return [Button("Review the game", whole, also=game.save), *buttons, challenge]


def _replay(game: BotGame) -> Button:
    """A practice hand, so that the game and its record stay as they are."""
    start = game.hand.prefix(game.first_move)
    back = _way_back(game) if game.is_practice else _GAME
    to = play_links.practice(game.visit, start, game.you, back)
    return Button("Replay this deal", to, also=game.save)


def _way_back(game: BotGame) -> Address | None:
    back = game.visit.param("back")
    return read_address(back) if back and game.is_practice else None


def _onward(game: BotGame) -> Button:
    visit, onward = game.visit, partial(Button, action="next", primary=True)
    if back := _way_back(game):
        return onward("Back to my game" if back == _GAME else "Go back", back)
    if game.is_practice:
        return onward("Play a game", play_links.a_game(visit))
    if game.is_over:
        return onward("New game", partial(start_game, visit, visit.settings.rules))
    return onward("Next hand", game.next_hand)


def _ways_out(game: BotGame) -> list[Button]:
    buttons = [_replay(game)] if game.has_moved and not game.hand.over else []
    if back := _way_back(game):
        buttons.append(Button("Back to my game" if back == _GAME else "Leave this hand", back))
    return buttons


def _company(game: BotGame) -> str:
    return "Guided game" if game.saved.guided else game.levels.in_words


def _other_rules(game: BotGame) -> list[Block]:
    """For a learner who has changed the rules, and comes to a deal that they have not touched."""
    visit, rules = game.visit, game.visit.settings.rules
    if game.is_practice or not game.is_stored or rules == game.hand.rules or game.under_way:
        return []
    start = partial(start_game, visit, rules, game.saved.guided)
    return [Buttons([Button(f"Deal again with {options.rules_name(visit, rules)}", start)])]
