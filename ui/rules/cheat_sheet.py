"""/rules?print=1: the whole game on one side, and the house rules and the glossary on the other."""

from euchre_tutor.engine.cards import SUITS, Suit, role
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Button, Choice, Heading, Section, Switch, Terms, Text
from euchre_tutor.ui.parts.paper import Columns, Paper, PrintBar, Ranking
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.rules import reference, sections
from euchre_tutor.ui.runtime.visit import Visit


def cheat_sheet_screen(visit: Visit, rules: Rules) -> Screen:
    back = Button("Back to the rules", visit.address.changed(print=None))
    rankings = [_ranking(trump, rules) for trump in SUITS]
    front = [
        Heading("Euchre at a glance", options.rules_name(rules)),
        Section(sections.CARD_ORDER, [Text(reference.card_order(rules)), *rankings]),
        Columns([*sections.before_the_play(rules), *sections.from_the_play_on(rules)]),
    ]
    reverse = [_house_rules(rules), sections.glossary(rules)]
    return Screen([PrintBar([back]), Paper(front), Paper(reverse, whole=True)], view="print")


def _ranking(trump: Suit, rules: Rules) -> Ranking:
    trumps, *others = sections.suits_under(trump, rules)
    roles = {card: role(card, trump) or ("" if card.suit else card.label) for card in trumps}
    return Ranking(trump, trumps, roles, others)


def _house_rules(rules: Rules) -> Section:
    """Each option, in the words of its control."""
    in_force, left_out = {}, []
    for option in options.rule_options(rules, lambda _: None):
        match option:
            case Switch(value=True):
                in_force[option.label] = option.detail
            case Switch():
                left_out.append(option.label)
            case Choice():
                in_force[f"{option.label}: {option.options[option.value]}"] = option.detail
    absent = [Text(f"**Not played here:** {listed(left_out)}.")] if left_out else []
    advice = "Tables differ, so agree on these before the first deal."
    return Section("House rules on this sheet", [Terms(in_force), *absent], advice)
