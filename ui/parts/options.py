"""The controls for the rules and the game, which several pages share."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from euchre_tutor.engine.bots.levels import BOTS
from euchre_tutor.engine.course.my_table.table import MyTable
from euchre_tutor.engine.options import Wording
from euchre_tutor.engine.records.record import read_rules, rules_record
from euchre_tutor.engine.rules import OPTIONS, PRESETS, Rules, nearest_preset
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Choice, Fold, Switch
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.settings import PACES, Settings
from euchre_tutor.ui.runtime.storage.tables import TABLES, named_tables
from euchre_tutor.ui.runtime.visit import Visit

Change = Callable[..., object]
"""Takes settings by name."""

_LONGEST_RULES = 500
PRESET_NAMES = {preset: preset.replace("-", " ").title() for preset in PRESETS}
_PRESET_LINES = {
    "tutorial": "As in the lessons: the North American game with three house rules.",
    "north-american": "The plain game: 24 cards, first to 10.",
    "british": "With the Benny, first to 11, and anyone may go alone.",
    "progressive": "A Euchre night's round: eight deals, and the dealer is stuck.",
}
_GROUPS = {
    "The pack and poor hands": ("benny", "farmers_hand", "ace_no_face", "going_under"),
    "Making trump": ("stick_the_dealer", "natural_trump"),
    "Going alone": ("alone", "lone_lead", "canadian_loner", "partners_best"),
    "Scoring and winning": ("deals", "target", "super_euchre", "loner_euchre"),
}
_GROUPS["Other house rules"] = tuple(
    name for name in OPTIONS if not any(name in group for group in _GROUPS.values())
)
_TABLE = "table "
_LEVEL_LINES = {
    "beginner": "Knows the rules, and makes a novice's mistakes.",
    "club": "Plays by a club player's sound rules of thumb.",
    "expert": "The coach itself. It sees only its own cards, as you do.",
    "timid": "Plays the cards like the expert, but is slow to call trump or go alone.",
    "bold": "Plays the cards like the expert, but is quick to call trump and go alone.",
}


def rules_name(visit: Visit, rules: Rules) -> str:
    table = visit.browser.open(TABLES, table_with(visit, rules))
    return table_rules_name(table) if table else preset_rules_name(rules)


def preset_rules_name(rules: Rules) -> str:
    preset, changed = nearest_preset(rules)
    return f"{PRESET_NAMES[preset]} rules{', with changes' if changed else ''}"


def table_rules_name(table: MyTable) -> str:
    """Stars are kept apart by a mark with no width, so that a name never turns into bold."""
    name = table.name.replace("*", "*\u2060")
    return f"“{name}” rules"


def table_with(visit: Visit, rules: Rules) -> str:
    """The id of the table after which these rules are named, if any. The one in use comes first."""
    if rules == visit.settings.rules:
        return visit.settings.table if visit.table else ""
    if rules in PRESETS.values():
        return ""
    return next((id for id, it in named_tables(visit.browser).items() if it.rules == rules), "")


def rules_param(rules: Rules) -> str:
    record = rules_record(rules)
    return record if isinstance(record, str) else json.dumps(record)


def rules_in_address(visit: Visit) -> Rules | None:
    text = visit.param("rules")[:_LONGEST_RULES]
    return read_rules(text, "The rules in the address") if text else None


def rules_choice(visit: Visit, rules: Rules, table: str, choose: Change) -> Choice:
    """Among the presets and the learner's tables. `choose` takes `rules`, or a `table`'s id."""

    def pick(key: str) -> None:
        choose(rules=PRESETS[key]) if key in PRESETS else choose(table=key.removeprefix(_TABLE))

    tables = named_tables(visit.browser)
    labels = PRESET_NAMES | {_TABLE + id: one.name for id, one in tables.items()}
    preset, changed = nearest_preset(rules)
    if table in tables:
        return Choice("Rules", labels, _TABLE + table, pick, "As they play at your table.")
    if not changed:
        return Choice("Rules", labels, preset, pick, _PRESET_LINES.get(preset, ""))
    mix = f"{PRESET_NAMES[preset]}, with {_changes(rules)}"
    return Choice("Rules", labels, "", pick, f"Your own mix: {mix}.")


def rules_in_full(visit: Visit, rules: Rules) -> str:
    """For paper, where “with changes” could not be looked into."""
    preset, changed = nearest_preset(rules)
    if table_with(visit, rules) or not changed:
        return rules_name(visit, rules)
    return f"{PRESET_NAMES[preset]} rules, with {_changes(rules)}"


def _changes(rules: Rules) -> str:
    return listed(_in_words(name, value) for name, value in nearest_preset(rules)[1].items())


def preset_choice(visit: Visit, rules: Rules, use: Callable[[Rules], object]) -> Choice:
    """For rules that are not kept as a setting, so that a table is no more than its rules."""

    def choose(rules: Rules | None = None, table: str = "") -> None:
        use(rules or named_tables(visit.browser)[table].rules)

    return rules_choice(visit, rules, table_with(visit, rules), choose)


def own_rules_choice(visit: Visit, change: Change) -> Choice:
    return rules_choice(visit, visit.settings.rules, visit.settings.table, change)


def own_rule_options(visit: Visit, change: Change) -> list[Block]:
    """A table's rules are changed on its own page, where it is clear that the table changes."""
    if visit.table:
        to = address("tables", id=visit.settings.table)
        return [Buttons([Button("Change this table's rules", to)])]
    return rule_options(visit.settings.rules, lambda rules: change(rules=rules))


def rule_options(rules: Rules, use: Callable[[Rules], object]) -> list[Block]:
    return [
        Fold(title, controls)
        for title, names in _GROUPS.items()
        if (controls := [_control(name, rules, use) for name in names if applies(name, rules)])
    ]


def applies(option: str, rules: Rules) -> bool:
    return not (option == "target" and rules.deals)


def _control(name: str, rules: Rules, use: Callable[[Rules], object]) -> Switch | Choice:
    def change(value: Any) -> None:
        use(replace(rules, **{name: value}))

    option, now = OPTIONS[name], getattr(rules, name)
    if option.is_switch:
        return Switch(option.label, now, change, option.line)
    values = {str(value): value for value in option.values}
    labels = {word: wording_of(name, value).label for word, value in values.items()}
    line = wording_of(name, now).line
    return Choice(option.label, labels, str(now), lambda word: change(values[word]), line)


def wording_of(name: str, value: object) -> Wording:
    return OPTIONS[name].wordings.get(value, Wording(str(value), OPTIONS[name].line))


def _in_words(name: str, value: object) -> str:
    option = OPTIONS[name]
    if option.is_switch:
        return f"“{option.label}” {'on' if value else 'off'}"
    return f"“{option.label}: {wording_of(name, value).label}”"


def shows_all_hands(visit: Visit) -> bool:
    return visit.param("show") == "all"


def all_hands_switch(visit: Visit, label: str, line: str = "") -> Switch:
    return Switch(
        label, shows_all_hands(visit), lambda on: visit.amend(show="all" if on else None), line
    )


def setting_switch(settings: Settings, change: Change, name: str, label: str, line: str) -> Switch:
    return Switch(label, getattr(settings, name), lambda on: change(**{name: on}), line)


def pace_choice(settings: Settings, change: Change) -> Choice:
    return Choice(
        "Pace",
        {pace: pace.title() for pace in PACES},
        settings.pace,
        lambda pace: change(pace=pace),
        "How quickly the cards are dealt and played.",
    )


def game_options(settings: Settings, change: Change) -> list[Block]:
    levels = {level: level.title() for level in BOTS}
    return [
        Choice(
            "Your opponents",
            levels,
            settings.level,
            lambda level: change(level=level),
            _LEVEL_LINES[settings.level],
        ),
        Choice(
            "Your partner",
            {"": "Same", **levels},
            settings.partner_level,
            lambda level: change(partner_level=level),
            _LEVEL_LINES.get(settings.partner_level, "Plays at your opponents' level."),
        ),
        pace_choice(settings, change),
        setting_switch(
            settings,
            change,
            "warn_of_blunders",
            "Warn me before a blunder",
            "The coach stops a costly move, and lets you take it back.",
        ),
    ]
