"""/rules: a one-page reference and glossary for the chosen rules."""

from euchre_tutor.engine.cards import SUITS, Suit, ranking
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Cards,
    Fold,
    Grid,
    Heading,
    Section,
    Terms,
    Text,
)
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.rules import reference
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    """The rules that are being read about are in the address. Reading changes no setting."""

    def read_about(rules: Rules) -> None:
        visit.amend(rules=options.rules_param(rules))

    rules = options.rules_in_address(visit) or visit.settings.rules
    scoring = [Grid(("What happens", "Points"), reference.score_rows(rules))]
    adopt = Button("Use these rules in my games", lambda: visit.change_settings(rules=rules))
    return Screen(
        [
            Heading("The rules of Euchre", "Tables differ, so this page follows your choice."),
            options.preset_choice(rules, read_about),
            *([Buttons([adopt])] if rules != visit.settings.rules else []),
            Fold("Change single options", options.rule_options(rules, read_about)),
            Section("The deal", [Text(reference.the_deal(rules))]),
            Section("Making trump", [Text(reference.making_trump(rules))]),
            Section("The order of the cards", _card_order(rules)),
            Section("The play", [Text(reference.the_play())]),
            Section("Going alone", [Text(reference.going_alone(rules))]),
            Section("Scoring", [*scoring, Text(reference.winning(rules))]),
            Section("Glossary", [Terms(reference.glossary(rules))]),
        ]
    )


def _card_order(rules: Rules) -> list[Block]:
    return [
        Text(reference.card_order(rules)),
        *(block for trump in SUITS for block in _order_under(trump, rules)),
    ]


def _order_under(trump: Suit, rules: Rules) -> list[Block]:
    trumps, *others = (
        ranking(suit, trump, rules.benny) for suit in sorted(SUITS, key=lambda s: s is not trump)
    )
    return [
        Cards(
            f"{trump.symbol} {trump.word.title()} as trump, highest first", [trumps], trump=trump
        ),
        Fold(f"The other suits, with {trump.word} as trump", [Cards("Highest first", others)]),
    ]
