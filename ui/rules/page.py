"""/rules: a one-page reference and glossary for the chosen rules."""

from euchre_tutor.engine.cards import SUITS, Suit
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Cards, Fold, Heading, Section, Text
from euchre_tutor.ui.parts.paper import wants_paper
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.rules import reference, sections
from euchre_tutor.ui.rules.cheat_sheet import cheat_sheet_screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    """The rules that are being read about are in the address. Reading changes no setting."""

    def read_about(rules: Rules) -> None:
        visit.amend(rules=options.rules_param(rules))

    rules = options.rules_in_address(visit) or visit.settings.rules
    if wants_paper(visit):
        return cheat_sheet_screen(visit, rules)
    on_paper = Button("Print a cheat sheet", visit.address.changed(print=1))
    adopt = Button("Use these rules in my games", lambda: visit.change_settings(rules=rules))
    return Screen(
        [
            Heading("The rules of Euchre", "Tables differ, so this page follows your choice."),
            options.preset_choice(rules, read_about),
            Buttons([on_paper, adopt] if rules != visit.settings.rules else [on_paper]),
            Fold("Change single options", options.rule_options(rules, read_about)),
            *sections.before_the_play(rules),
            Section(sections.CARD_ORDER, _card_order(rules)),
            *sections.from_the_play_on(rules),
            sections.glossary(rules),
        ]
    )


def _card_order(rules: Rules) -> list[Block]:
    return [
        Text(reference.card_order(rules)),
        *(block for trump in SUITS for block in _order_under(trump, rules)),
    ]


def _order_under(trump: Suit, rules: Rules) -> list[Block]:
    trumps, *others = sections.suits_under(trump, rules)
    return [
        Cards(
            f"{trump.symbol} {trump.word.title()} as trump, highest first", [trumps], trump=trump
        ),
        Fold(f"The other suits, with {trump.word} as trump", [Cards("Highest first", others)]),
    ]
