"""/: where the learner stands on the journey, and the one thing to do next."""

from euchre_tutor.engine.cards import Suit, ranking
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Heading, Hero, Text
from euchre_tutor.ui.parts.journey_blocks import Caption, Doors, Postcard, Postcards
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

THIS_WEEK = Postcard(
    "I play this week",
    address("learn", path="this-week"),
    detail="Just what you need for your first night at a real table.",
    badge="About 40 minutes",
    art="this-week",
)
"""Written out, since the first screen does not wait for the lessons to be read."""


def screen(visit: Visit) -> Screen:
    if not visit.browser.loaded:
        return Screen(_welcome(THIS_WEEK))
    from euchre_tutor.ui.home import standing

    if visit.progress == Progress():
        if homework := standing.first_homework(visit):
            return Screen(homework)
        return Screen([*_welcome(standing.this_week(visit, THIS_WEEK)), *standing.journey(visit)])
    return Screen(standing.welcome_back(visit))


def before_progress_is_known() -> Screen:
    """For a host that can show something before it has read what the browser keeps."""
    return Screen([Heading("Welcome back"), Text("Finding your place…", "quiet")])


def _welcome(this_week: Postcard) -> list[Block]:
    start = Button("Start the first lesson", address("learn", lesson="the-deal"), primary=True)
    hero = [
        Heading("Learn Euchre by playing it"),
        Text("A quick card game for two pairs, taught one move at a time. No account is needed."),
        Buttons([start]),
    ]
    play = Button(
        "I know the rules: play",
        address("play", guided=1),
        detail="A first game, with the coach at your elbow.",
    )
    quiz = Button(
        "Find my level",
        address("drills", kind="placement"),
        detail="Ten questions show which lessons to skip.",
    )
    return [
        Hero(hero, ranking(Suit.H, Suit.H, benny=False)[:5]),
        Postcards([this_week]),
        Caption("", "Played before?"),
        Doors([play, quiz]),
    ]
