"""The options and the rules beside a game. They are sent only while they are open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Drawer, Text
from euchre_tutor.ui.play.game import BotGame, start_game
from euchre_tutor.ui.runtime.addresses import address

_ALL_HANDS = "For learning only: the bots and the hints still see one hand each."
_GUIDED = "In a guided game, the opponents are beginners and your partner is a club player."


@dataclass(frozen=True)
class OptionsShown:
    open: bool = False


def drawer(game: BotGame, ways_out: Callable[[], Sequence[Button]]) -> Drawer:
    def turn(is_open: bool) -> None:
        game.visit.set_state(OptionsShown(is_open))

    blocks = (
        [*_options(game, ways_out()), *_rules(game)] if game.visit.state(OptionsShown).open else []
    )
    label = "Options" if game.is_practice else "Options and rules"
    return Drawer(label, blocks, turn, options.rules_name(game.visit, game.hand.rules))


def _change_settings(game: BotGame, **changes: Any) -> None:
    """The deal on the table is stored first, so that no setting deals it again."""
    game.save()
    game.visit.change_settings(**changes)


def _options(game: BotGame, ways_out: Sequence[Button]) -> list[Block]:
    settings, change = game.visit.settings, partial(_change_settings, game)
    guided = [Text(_GUIDED, "quiet"), options.pace_choice(settings, change)]
    switch = options.all_hands_switch(game.visit, "Show all hands", _ALL_HANDS)

    def turn_hands(face_up: bool) -> None:
        game.note_help(lasts=True)
        switch.on(face_up)

    return [
        replace(switch, on=turn_hands),
        *(guided if game.saved.guided else options.game_options(settings, change)),
        *([Buttons(ways_out)] if ways_out else []),
    ]


def _rules(game: BotGame) -> list[Block]:
    if game.is_practice:
        return []
    rules, change = game.visit.settings.rules, partial(_change_settings, game)
    start = address("play", new=1) if game.under_way else partial(_start_afresh, game, rules)
    changed = rules != game.hand.rules
    return [
        options.own_rules_choice(game.visit, change),
        Button("New game with these rules" if changed else "New game", start, primary=changed),
        *options.own_rule_options(game.visit, change),
        Text("A change of rules takes effect in the next game.", "quiet"),
    ]


def _start_afresh(game: BotGame, rules: Rules) -> None:
    start_game(game.visit, rules)
    game.visit.set_state(OptionsShown())
