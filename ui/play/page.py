"""/play: a game against three bots, or a practice hand from a link."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.bots.levels import LEVELS
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.record import read_rules
from euchre_tutor.engine.records.spelling import read_seat
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.hosts.processes import warm_up
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Switch, Text
from euchre_tutor.ui.parts.prompts import prompt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.play.coaching import Coaching, knowledge
from euchre_tutor.ui.play.game import Sitting, current_game, new_game, practice_hand, way_back
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.settings import PACES
from euchre_tutor.ui.runtime.visit import Visit

_LONGEST_RULES = 500


def screen(visit: Visit) -> Screen:
    warm_up()
    asked = visit.kept("asked", visit.arrivals, partial(_read_address, visit))
    if link := visit.param("hand"):
        return _at_the_table(practice_hand(visit, link, read_seat(visit.param("seat") or "S")))
    sitting = current_game(visit)
    if sitting.under_way and (visit.param("new") or asked not in (None, sitting.hand.rules)):
        return _which_game(sitting, asked or visit.settings.rules)
    return _at_the_table(sitting)


def _read_address(visit: Visit) -> Rules | None:
    """Take up what the address asks for. Other rules wait for a choice, if a game is under way."""
    for setting, values in (("level", LEVELS), ("pace", PACES)):
        if (value := visit.param(setting).lower()) in values:
            visit.change_settings(**{setting: value})
        elif value:
            visit.notice = f"The {setting} in the address must be one of: {', '.join(values)}."
    if visit.param("hand"):
        return None
    asked = None
    try:
        if text := visit.param("rules"):
            asked = read_rules(text[:_LONGEST_RULES], "The rules in the address")
    except EuchreError as error:
        visit.notice = str(error)
    sitting = current_game(visit)
    rules = asked or visit.settings.rules
    if sitting.saved.game.winner or (not sitting.under_way and rules != sitting.hand.rules):
        new_game(visit, rules)
    return asked


def _which_game(sitting: Sitting, rules: Rules) -> Screen:
    score, us = sitting.hand.score_after, sitting.you.side
    standing = (
        f"You have a game under way, at {score.of(us)} to {score.of(us.other)}, "
        f"with {options.rules_name(sitting.hand.rules)}. A new game would take its place."
    )
    choices = [
        Button("Carry on with my game", address("play"), primary=True),
        Button(f"New game with {options.rules_name(rules)}", partial(_start, sitting.visit, rules)),
    ]
    return Screen([Heading("Which game?"), Text(standing), Buttons(choices)])


def _start(visit: Visit, rules: Rules) -> None:
    new_game(visit, rules)
    visit.go(address("play"))


def _at_the_table(sitting: Sitting) -> Screen:
    hand, you, saved = sitting.hand, sitting.you, sitting.saved
    coaching = sitting.visit.kept("coaching", (sitting, hand), partial(Coaching, sitting))
    table = Table(
        hand,
        you,
        face_up=frozenset(SEATS if sitting.all_face_up else ()),
        since=sitting.since,
        on_tap=coaching.tap,
        highlight=coaching.marked(),
        worth=coaching.worth(),
        wrong=coaching.doubted,
    )
    undo = Button("Undo", sitting.undo if sitting.has_moved else None, key="u")
    why = Button("Why?", coaching.ask_why, name="Why did the bots do that?", key="w")
    said = coaching.blocks()
    if hand.over:
        table = replace(table, linger=True)
        said = [*(said or [_result(sitting)]), Buttons(_looking_back(sitting))]
        footer = [undo, why, _onward(sitting)]
    else:
        said = said or [Text(prompt(hand, you))]
        footer = [undo, why, coaching.hint_button()]
    title = "Practice hand" if sitting.is_practice else f"Hand {len(saved.game.hands)}"
    blocks = [
        Heading(title, f"{sitting.visit.settings.level.title()} bots"),
        *said,
        knowledge(table, view_of(hand, you)),
        Fold("Options", _options(sitting)),
        *([] if sitting.is_practice else [Fold(options.rules_name(hand.rules), _rules(sitting))]),
    ]
    return Screen(blocks, table=table, footer=footer, waits=True, view=f"{title} {hand.actions}")


def _result(sitting: Sitting) -> Text:
    hand, us = sitting.hand, sitting.you.side
    text, score = why_it_scored(hand, sitting.you), hand.score_after
    if hand.game_winner:
        winners = "You win" if hand.game_winner is us else "They win"
        text = f"**{winners} the game, {max(score)} to {min(score)}.** {text}"
    return Text(text, "right" if hand.points and hand.points.of(us) else "plain")


def _looking_back(sitting: Sitting) -> list[Button]:
    this_hand = address("review", hand=to_link(sitting.hand), seat=sitting.you)
    buttons = [Button("Review this hand", this_hand), Button("Replay this deal", sitting.replay)]
    if sitting.hand.game_winner and not sitting.is_practice:
        return [Button("Review the game", address("review", game=sitting.saved.id)), *buttons]
    return buttons


def _onward(sitting: Sitting) -> Button:
    visit, onward = sitting.visit, partial(Button, action="next", primary=True)
    if sitting.is_practice:
        back = way_back(sitting)
        return onward("Go back", back) if back else onward("Play a game", address("play"))
    if sitting.hand.game_winner:
        return onward("New game", partial(_start, visit, visit.settings.rules))
    return onward("Next hand", sitting.next_hand)


def _options(sitting: Sitting) -> list[Block]:
    show_all = partial(setattr, sitting, "all_face_up")
    line = "For learning only: the bots and the hints still see one hand each."
    buttons = [] if sitting.hand.over else [Button("Replay this deal", sitting.replay)]
    if back := sitting.is_practice and way_back(sitting):
        buttons.append(Button("Leave this hand", back))
    return [
        Switch("Show all hands", sitting.all_face_up, show_all, line),
        *options.game_options(sitting.visit),
        Buttons(buttons),
    ]


def _rules(sitting: Sitting) -> list[Block]:
    visit, rules = sitting.visit, sitting.visit.settings.rules
    start = address("play", new=1) if sitting.under_way else partial(_start, visit, rules)
    changed = rules != sitting.hand.rules
    return [
        options.preset_choice(visit),
        Button("New game with these rules" if changed else "New game", start, primary=changed),
        *options.rule_options(visit),
        Text("A change of rules takes effect in the next game.", "quiet"),
    ]
