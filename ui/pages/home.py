"""/: where to start, and what to do next."""

from engine.cards import Suit, ranking
from ui.blocks import Button, Buttons, Heading, Hero, Text, Tiles
from ui.routes import address
from ui.screen import Screen
from ui.visit import Visit

_WAYS_IN = {
    "learn": ("Lessons", "From your first trick to club play, a few minutes at a time."),
    "play": ("Play", "A game against three bots, with hints that explain themselves."),
    "drills": ("Drills", "Quick questions that follow your level, and never run out."),
    "analyze": ("Analyze", "What should you have done with last night's hand? Ask the coach."),
    "progress": ("Progress", "What you have learnt, what is due, and your past games."),
    "rules": ("Rules", "North American and British Euchre, on one page."),
}


def screen(visit: Visit) -> Screen:
    start = [
        Button("Start the first lesson", address("learn", lesson="the-deal"), primary=True),
        Button("I know the rules: play", address("play")),
    ]
    welcome = [
        Heading("Learn Euchre by playing it"),
        Text(
            "Euchre is a quick card game for two pairs. Never played? The first lessons teach "
            "you one move at a time, and then deal you in. No account is needed."
        ),
        Buttons(start),
    ]
    tiles = [Button(title, address(page), detail=line) for page, (title, line) in _WAYS_IN.items()]
    return Screen([Hero(welcome, ranking(Suit.H, Suit.H, benny=False)[:5]), Tiles(tiles)])
