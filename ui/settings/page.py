"""/settings: how the game looks and plays, and the keyboard shortcuts."""

from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Grid, Heading, Section
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit

_FOUR_COLOURS = (
    "Blue diamonds and green clubs. For the left bower, ♦ still counts as red and ♣ as black."
)
_SHORTCUTS = (
    ("1 to 9", "Play that card, or give that bid or answer, counting from the left"),
    ("← →", "Move along your cards or bids; elsewhere, go back or on a step"),
    ("N", "Next step, question or hand"),
    ("H", "Hint"),
    ("S", "Show me the answer"),
    ("P", "Let a lesson play, or pause it"),
    ("U", "Undo"),
    ("W", "Ask why the bots moved as they did"),
    ("L", "Look at the last trick, or put it away"),
    ("T", "Describe the table, for a screen reader"),
    ("?", "This page"),
)


def screen(visit: Visit) -> Screen:
    display = [
        options.setting_switch(visit, "four_colours", "Four-colour pack", _FOUR_COLOURS),
        options.setting_switch(
            visit, "large_cards", "Large cards", "As large as your screen has room for."
        ),
    ]
    keyboard = [
        options.setting_switch(
            visit, "shortcuts", "Keyboard shortcuts", "Tab and Enter always reach everything."
        ),
        Grid(("Key", "What it does"), _SHORTCUTS),
    ]
    rules = [options.preset_choice(visit), *options.rule_options(visit)]
    return Screen(
        [
            Heading("Settings", "They are saved in this browser."),
            Section("Cards", display, "Light, dark and reduced motion follow your device."),
            Section("Playing", options.game_options(visit)),
            Section("Rules", rules, "For your next game, your drills and the rules page."),
            Section("Keyboard", keyboard),
        ]
    )
