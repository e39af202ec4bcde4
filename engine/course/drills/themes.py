"""The ideas that strategy drills practise, each with the lesson that teaches it."""

from __future__ import annotations

import re
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

from ...errors import UnreadableError
from ...rules import Rules
from ...text.prose import listed
from ..skills import Skill

STRATEGY = (Skill.BID, Skill.DISCARD, Skill.LEAD, Skill.PLAY, Skill.DEFEND_LONER)
MOST_POINTS = 4
"""That one hand can score."""
_LONGEST_QUOTE = 40


class AboutTheme(NamedTuple):
    title: str
    summary: str
    lesson: str
    kinds: tuple[Skill, ...] = (Skill.BID,)


class Theme(StrEnum):
    """In teaching order. The bank stores a theme as its place in a list in its own heading."""

    VALUING = "valuing-a-hand"
    FIRST_SEAT = "first-seat"
    SECOND_SEAT = "second-seat"
    THIRD_SEAT = "third-seat"
    CALLING_NEXT = "calling-next"
    CROSSING = "crossing"
    STUCK_DEALER = "stuck-dealer"
    GOING_ALONE = "going-alone"
    THE_SCORE = "playing-to-the-score"
    DISCARDING = "discarding"
    OPENING_LEADS = "opening-leads"
    DRAWING_TRUMP = "drawing-trump"
    PARTNERS_CALL = "partners-call"
    PARTNERS_TRICK = "partners-trick"
    WINNING_A_TRICK = "winning-a-trick"
    THROWING_OFF = "throwing-off"
    COUNTING = "counting"
    DEFENDING = "defending"
    END_PLAY = "end-play"
    PLAYING_ALONE = "playing-alone"
    STOPPING_A_LONER = "stopping-a-loner"
    GOING_UNDER = "going-under"
    PARTNERS_BEST = "partners-best"

    @property
    def about(self) -> AboutTheme:
        return _ABOUT[self]


HOUSE_THEMES = (Theme.GOING_UNDER, Theme.PARTNERS_BEST)
"""No preset has these, so their questions are found when they are asked for."""
_LEAD, _PLAY, _EITHER = (Skill.LEAD,), (Skill.PLAY,), (Skill.LEAD, Skill.PLAY)
_ABOUT = {
    Theme.VALUING: AboutTheme("Valuing a hand", "Is it worth three tricks?", "valuing-a-hand"),
    Theme.FIRST_SEAT: AboutTheme("First seat", "Order it up, or wait.", "first-and-third"),
    Theme.SECOND_SEAT: AboutTheme("Second seat", "Your partner gets the upcard.", "your-seat"),
    Theme.THIRD_SEAT: AboutTheme(
        "Third seat", "The hardest seat to order from.", "first-and-third"
    ),
    Theme.CALLING_NEXT: AboutTheme(
        "Calling next", "Try the same colour, or let it go.", "calling-next"
    ),
    Theme.CROSSING: AboutTheme("Crossing", "When to call the other colour.", "crossing"),
    Theme.STUCK_DEALER: AboutTheme(
        "The stuck dealer", "You must call. Find the best suit.", "stuck-dealer"
    ),
    Theme.GOING_ALONE: AboutTheme(
        "Going alone", "Try for four, or keep your partner.", "when-to-go-alone"
    ),
    Theme.THE_SCORE: AboutTheme(
        "Playing to the score", "Late in a game, the right bid changes.", "bid-to-the-score"
    ),
    Theme.DISCARDING: AboutTheme(
        "Discarding", "Keep your best five cards.", "discarding", (Skill.DISCARD,)
    ),
    Theme.OPENING_LEADS: AboutTheme(
        "Opening leads", "The first card against their call.", "opening-leads", _LEAD
    ),
    Theme.DRAWING_TRUMP: AboutTheme(
        "Drawing trump", "Pull their trumps, and know when to stop.", "drawing-trump", _LEAD
    ),
    Theme.PARTNERS_CALL: AboutTheme(
        "Partner's call", "What to lead when your partner made trump.", "partners-call", _LEAD
    ),
    Theme.PARTNERS_TRICK: AboutTheme(
        "Partner's trick", "Leave it, or make sure of it.", "partners-trick", _PLAY
    ),
    Theme.WINNING_A_TRICK: AboutTheme(
        "Winning a trick", "Pay what it costs, and no more.", "partners-trick", _PLAY
    ),
    Theme.THROWING_OFF: AboutTheme(
        "Throwing off", "You cannot win this one. What do you keep?", "throwing-off", _PLAY
    ),
    Theme.COUNTING: AboutTheme("Counting", "Lead by what has already gone.", "counting", _LEAD),
    Theme.DEFENDING: AboutTheme(
        "Defending", "Stop the march, then play for the euchre.", "defending", _EITHER
    ),
    Theme.END_PLAY: AboutTheme(
        "End play", "Two trumps and a loser: when to give up the lead.", "end-play", _LEAD
    ),
    Theme.PLAYING_ALONE: AboutTheme(
        "Playing alone", "Take all five, or make sure of three.", "playing-alone", _EITHER
    ),
    Theme.STOPPING_A_LONER: AboutTheme(
        "Stopping a loner",
        "Find the one trick you need.",
        "stopping-a-loner",
        (Skill.DEFEND_LONER,),
    ),
    Theme.GOING_UNDER: AboutTheme("Going under", "Swap three low cards, or stay.", "going-under"),
    Theme.PARTNERS_BEST: AboutTheme(
        "Partner's best",
        "What to give a loner, and what to drop.",
        "partners-best",
        (Skill.DISCARD,),
    ),
}
_OTHER_NAMES = {
    "alone": Theme.GOING_ALONE,
    "loner": Theme.GOING_ALONE,
    "defend-loner": Theme.STOPPING_A_LONER,
    "stick-the-dealer": Theme.STUCK_DEALER,
    "first-and-third": Theme.THIRD_SEAT,
}


def why_not(theme: Theme, kind: Skill | None, rules: Rules) -> str | None:
    """Why there can be no question on a theme, of this kind and under these rules."""
    if kind and kind not in theme.about.kinds:
        return f"{theme} is a theme of {listed(theme.about.kinds, 'and')} drills, not of {kind}."
    needs = {
        Theme.STUCK_DEALER: (rules.stick_the_dealer, "rules that stick the dealer"),
        Theme.GOING_UNDER: (rules.going_under, "rules that allow going under"),
        Theme.PARTNERS_BEST: (rules.partners_best, "rules that give a loner partner's best card"),
        Theme.THE_SCORE: (
            not rules.deals and rules.target > MOST_POINTS,
            f"a game to {MOST_POINTS + 1} points or more",
        ),
    }
    is_met, wanted = needs.get(theme, (True, ""))
    return None if is_met else f"The theme {theme} needs {wanted}."


def themes_under(rules: Rules, kind: Skill | None = None) -> tuple[Theme, ...]:
    return tuple(theme for theme in Theme if not why_not(theme, kind, rules))


def read_theme(text: str) -> Theme:
    """From its name, title or lesson, a word that only it has, or a near spelling of one."""
    names = {_slug(name): theme for theme in reversed(Theme) for name in theme.about[:3:2]}
    names |= _OTHER_NAMES | {theme.value: theme for theme in Theme}
    typed = _slug(text[: _LONGEST_QUOTE + 1])
    if typed in names:
        return names[typed]
    holders = [theme for theme in Theme if len(typed) > 2 and f"-{typed}" in f"-{theme}"]
    near = {names[name] for name in get_close_matches(typed, names, n=1, cutoff=0.85)}
    if len(found := holders or list(near)) == 1:
        return found[0]
    choices = listed(holders or Theme, "or")
    raise UnreadableError(f"{text[:_LONGEST_QUOTE]!r} is not a theme. Use {choices}.")


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"['’]", "", text.lower())))
