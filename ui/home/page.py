"""/: where to start, and what to do next."""

from euchre_tutor.engine.cards import Suit, ranking
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Hero, Text, Tiles
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_WAYS_IN = {
    "learn": ("Lessons", "From your first trick to club play, a few minutes at a time."),
    "play": ("Play", "A game against three bots, with hints that explain themselves."),
    "drills": ("Drills", "Quick questions that follow your level, and never run out."),
    "analyze": ("Analyze", "What should you have done with last night's hand? Ask the coach."),
    "progress": ("Progress", "What you have learnt, what is due, and your past games."),
    "rules": ("Rules", "North American and British Euchre, on one page."),
}


def screen(visit: Visit) -> Screen:
    if visit.progress == Progress():
        return Screen([_hero(_welcome()), _tiles({})])
    return _welcome_back(visit)


def before_progress_is_known() -> Screen:
    """For a host that can show something before it has read what the browser keeps."""
    return Screen([_hero([Heading("Welcome back"), Text("Finding your place…")]), _tiles({})])


def _welcome_back(visit: Visit) -> Screen:
    from euchre_tutor.ui.parts import progress as sections

    progress, game = visit.progress, a_game(visit)
    button, why = sections.what_next(visit)
    second = Button("Play a game", game)
    if button.on == game:
        second = Button("Do some drills", address("drills"))
    lines = {"learn": sections.lessons_in_words(visit)}
    if progress.reviews:
        lines["drills"] = sections.reviews_in_words(visit)
    return Screen(
        [
            _hero([Heading("Welcome back"), Text(why), Buttons([button, second])]),
            *reminder(progress),
            _tiles(lines),
            *([sections.skills(progress)] if progress.answers else []),
            *([sections.accuracy(progress)] if progress.accuracy else []),
        ]
    )


def _welcome() -> list[Block]:
    start = [
        Button("Start the first lesson", address("learn", lesson="the-deal"), primary=True),
        Button("I know the rules: play", address("play")),
        Button("Find my level", address("drills", kind="placement")),
    ]
    return [
        Heading("Learn Euchre by playing it"),
        Text(
            "Euchre is a quick card game for two pairs. Never played? The first lessons teach "
            "you one move at a time, and then deal you in. No account is needed."
        ),
        Buttons(start),
    ]


def _hero(blocks: list[Block]) -> Hero:
    return Hero(blocks, ranking(Suit.H, Suit.H, benny=False)[:5])


def _tiles(lines: dict[str, str]) -> Tiles:
    """`lines` says how the learner stands, in place of what a page is for."""
    ways = _WAYS_IN.items()
    return Tiles(
        [Button(name, address(to), detail=lines.get(to, line)) for to, (name, line) in ways]
    )
