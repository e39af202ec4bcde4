"""Saying "my partner is timid", and seeing what that changes."""

from collections.abc import Callable, Mapping
from functools import partial
from math import hypot
from operator import attrgetter

from euchre_tutor.engine.bots.styles import Players, Style, write_styles
from euchre_tutor.engine.coach.standings import caption, standings
from euchre_tutor.engine.coach.values import Evaluation
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.actions import do, move_label
from euchre_tutor.engine.text.figures import cost, signed
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.engine.view import View
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Choice, Fold, Grid, Text
from euchre_tutor.ui.parts.opened_hands import OpenedHands

_STYLES = {
    Style.PEOPLE: ("I don't know", "unknown", "unknown"),
    Style.TIMID: ("Timid: slow to call trump", "timid", "timid"),
    Style.BOLD: ("Bold: quick to call trump", "bold", "bold"),
    Style.BEGINNER: ("A beginner", "a beginner", "beginners"),
    Style.CLUB: ("A club player", "a club player", "club players"),
    Style.EXPERT: ("An expert", "an expert", "experts"),
}
"""As a choice, of one player, and of several."""
_COMPASS = attrgetter("word")
_UNKNOWN = "The coach allows for players of all sorts. If you know how someone plays, say so."
_KNOWN = "The coach knows which bots played. Pick another player, to see what would change."


def who_is_playing(opened: OpenedHands, at: int | None = None) -> Fold:
    """At this action of the hand on the table, or else at its end."""
    at = len(opened.hand.actions) if at is None else at
    visit, company, you = opened.visit, opened.company, opened.seat
    known, taken = company.known(opened.deal, at), company.taken(opened.deal, at)

    def suppose(seat: Seat, style: str) -> None:
        styles = {**company.supposed, seat: Style(style)}
        if style == known.of(seat):
            del styles[seat]
        visit.go(visit.address.changed(players=write_styles(styles) or None))

    choices = style_choices(you, taken, suppose, partial(_name, opened), you in company.supposed)
    said = Text(_KNOWN if company.seating.changes else _UNKNOWN, "quiet")
    return Fold("Who is playing?", [said, *choices])


def style_choices(
    you: Seat,
    taken: Players,
    suppose: Callable[[Seat, str], object],
    name: Callable[[Seat], str] = _COMPASS,
    yours_too: bool = False,
) -> list[Choice]:
    labels = {
        you.partner: f"{name(you.partner)}, your partner",
        you.left: f"{name(you.left)}, on your left",
        you.right: f"{name(you.right)}, on your right",
        **({you: "You, as the others see you"} if yours_too else {}),
    }
    styles = {style.value: label for style, (label, *_) in _STYLES.items()}
    return [
        Choice(label, styles, taken.of(seat), partial(suppose, seat))
        for seat, label in labels.items()
    ]


def supposition(opened: OpenedHands, news: str = "", *changes: Block) -> list[Block]:
    """What is supposed, if anything, with the `news` of what that changes."""
    if not (supposed := opened.company.supposed):
        return []
    stop = Button("Stop supposing", opened.visit.address.changed(players=None))
    supposing = _supposing(opened.seat, supposed, partial(_name, opened))
    return [Text(f"**{supposing}.** {news}".strip(), "hint"), *changes, Buttons([stop])]


def supposed_players(you: Seat, players: Players) -> str:
    """Empty if nothing is known of the other seats."""
    others = {seat: players.of(seat) for seat in you.clockwise()[1:]}
    known = {seat: style for seat, style in others.items() if style is not Style.PEOPLE}
    return _supposing(you, known, _COMPASS) if known else ""


def _supposing(you: Seat, styles: Mapping[Seat, Style], name: Callable[[Seat], str]) -> str:
    seats = [seat for seat in (you, you.partner, you.left, you.right) if seat in styles]
    clauses = [
        _clause(you, [seat for seat in seats if styles[seat] is style], style, name)
        for style in dict.fromkeys(styles[seat] for seat in seats)
    ]
    return f"Supposing {listed(clauses)}"


def _clause(you: Seat, seats: list[Seat], style: Style, name: Callable[[Seat], str]) -> str:
    _, one, several = _STYLES[style]
    ours = {you: "you", you.partner: "your partner"}
    names = listed(ours.get(seat) or name(seat) for seat in seats)
    if len(seats) > 1:
        return f"{names} are {several}"
    return f"{names} {'are' if you in seats else 'is'} {one}"


def advice_news(view: View, before: Evaluation, now: Evaluation) -> str:
    if now.best == before.best:
        return f"The advice is still to {do(view, now.best)}."
    advice = f"The advice was to {do(view, before.best)}, and is now to {do(view, now.best)}"
    return f"{advice}, but the two are tied." if now.of(before.best).tied else f"{advice}."


def side_by_side(view: View, before: Evaluation, now: Evaluation, open: bool = True) -> Fold:
    earlier = {row.action: row.figure for row in standings(before)}
    rows = [[move_label(view, r.action), earlier[r.action], r.figure] for r in standings(now)]
    was, worth = (signed(each.of(each.best).points) for each in (before, now))
    said = f"{caption(view.rules)}. "
    said += f"With the best move, the hand was worth {was} points, and is now {worth}."
    luck = 2 * max(hypot(before.of(o.action).lost_error, o.lost_error) for o in now.options)
    if float(cost(luck)):
        said += f" A change of up to {cost(luck)} may be only the luck of the trial deals."
    return Fold("Before and now", [Grid(["", "Before", "Now"], rows), Text(said, "quiet")], open)


def _name(opened: OpenedHands, seat: Seat) -> str:
    return seat_name(seat, opened.seat) if opened.cast else opened.names[seat]
