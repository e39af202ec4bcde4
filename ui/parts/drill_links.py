"""Ways to /drills."""

from euchre_tutor.engine.course.drills.sets import DrillSet
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.parts.options import rules_param
from euchre_tutor.ui.runtime.addresses import Address, address


def theme_address(theme: str) -> Address:
    return address("drills", theme=theme)


def set_address(drill_set: DrillSet, back: Address | None = None) -> Address:
    """`back` is the assignment that it belongs to."""
    word, kind, theme, rules = drill_set
    return address(
        "drills",
        kind=kind,
        theme=theme or None,
        set=word,
        rules=None if rules == Rules() else rules_param(rules),
        back=back and back.href,
    )
