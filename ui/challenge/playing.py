"""A challenge that has been opened: its deals to play, and then the two plays side by side."""

from datetime import date

from euchre_tutor.engine.course.set_deals.challenge import Challenge, Entrant, write_challenge
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.challenge.naming import name_field, own_name
from euchre_tutor.ui.parts import daily, options
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Section, Text
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import Hands, OneTry
from euchre_tutor.ui.parts.set_deals.blocks import ShareText
from euchre_tutor.ui.parts.set_deals.comparison import (
    YOU,
    Showing,
    ending_moment,
    side_by_side,
    verdict,
)
from euchre_tutor.ui.parts.set_deals.table import table_screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.tries import CHALLENGE_TRIES
from euchre_tutor.ui.runtime.visit import Visit

_FRIEND = "your friend"
_WELCOME = "Play your friend's cards against the same bots, with no hints or undo."
_THEIR_SCORE = "Each deal starts from the score that your friend had."
_SAME_CARDS = "The same cards, against the same bots."


def challenge_screen(visit: Visit, challenge: Challenge) -> Screen:
    if challenge.friend:
        return _both_plays(visit, challenge, challenge.friend)
    attempt, day = _attempt(visit, challenge), challenge.day
    just_played = attempt.is_finished and attempt.is_at_the_table
    if day and daily.result_of(visit, day) and not just_played:
        if hands := daily.hands_played(visit, day):
            return _result(visit, challenge, hands)
        attempt = _attempt_of_its_own(visit, challenge)  # only that day's points are kept
    if attempt.is_at_the_table:
        return _table(attempt, challenge)
    return _result(visit, challenge, attempt.hands)


def _attempt(visit: Visit, challenge: Challenge) -> OneTry:
    day = challenge.day
    return daily.try_at(visit, day) if day else _attempt_of_its_own(visit, challenge)


def _attempt_of_its_own(visit: Visit, challenge: Challenge) -> OneTry:
    """Any link to the same deals leads to the same try."""
    deals = challenge.deals
    name = digest(deals.seat, *map(tuple, deals.bots), *map(to_link, deals.deals))
    return OneTry(visit, deals, CHALLENGE_TRIES, name, visit.address.fragment)


def _table(attempt: OneTry, challenge: Challenge) -> Screen:
    deals, (name, hands) = challenge.deals, challenge.sender
    more = "" if deals.keeps_tally else _THEIR_SCORE
    if challenge.day and attempt.form is not CHALLENGE_TRIES:
        more = f"These are the daily deals of {daily.day_in_words(challenge.day)}, and this counts "
        more += "as your try at them."
    about = f"{_WELCOME} {more}".strip()
    rules = f"This game has {options.preset_rules_name(deals.rules)}."
    notes = [] if attempt.is_begun else [Text(f"{about} {rules}", "quiet")]
    if attempt.is_begun and not deals.keeps_tally and not attempt.hands[-1].trump:
        notes = [Text(_THEIR_SCORE, "quiet")]
    ending = None
    if attempt.is_finished:
        theirs = Showing.of(name or _FRIEND, deals, hands)
        ending = ending_moment(Showing.of(YOU, deals, attempt.hands), theirs)
    return table_screen(attempt, challenge.title, about, notes=notes, ending=ending)


def _result(visit: Visit, challenge: Challenge, hands: Hands) -> Screen:
    deals, name = challenge.deals, own_name(visit)
    mine = Showing.of(YOU, deals, hands)
    theirs = Showing.of(challenge.sender.name or _FRIEND, deals, challenge.sender.hands)
    link = address("challenge").carrying(write_challenge(challenge.answered(name, hands)))
    text = f"{name or 'I'} played your Euchre challenge. Here is how we compare."
    back = [name_field(visit), ShareText("The link back", text, link)]
    blocks = [
        *_compared(challenge, mine, theirs),
        Section("Send the result back", back, "It shows both plays, in any browser."),
        _onward(visit, challenge),
    ]
    return Screen(blocks, view="result")


def _both_plays(visit: Visit, challenge: Challenge, friend: Entrant) -> Screen:
    deals, sender, day = challenge.deals, challenge.sender, challenge.day
    own = (day and daily.hands_played(visit, day)) or _finished(visit, challenge)
    if own == friend.hands and own != sender.hands:
        named = [(YOU, friend), (sender.name or _FRIEND, sender)]
    elif _is_a_past_game(visit, sender.hands):
        named = [(YOU, sender), (friend.name or _FRIEND, friend)]
    else:
        named = [(sender.name or "The sender", sender), (friend.name or "their friend", friend)]
    one, other = (Showing.of(name, deals, entrant.hands) for name, entrant in named)
    blocks = [*_compared(challenge, one, other), _onward(visit, challenge)]
    if day and not daily.result_of(visit, day):
        blocks = [*_before_it_is_spoilt(day), Fold("Show the result anyway", blocks[:-1])]
    return Screen(blocks, view="both")


def _before_it_is_spoilt(day: date) -> list[Block]:
    return [
        Heading("A challenge's result", f"The daily deals of {daily.day_in_words(day)}."),
        Text("You have not played these deals in this browser, and the result gives them away."),
        Buttons([Button("Play them first", daily.day_address(day), primary=True)]),
    ]


def _finished(visit: Visit, challenge: Challenge) -> Hands:
    attempt = _attempt_of_its_own(visit, challenge)
    return attempt.hands if attempt.is_finished else ()


def _is_a_past_game(visit: Visit, hands: Hands) -> bool:
    links = [to_link(hand) for hand in hands]
    return any(all(link in game.link for link in links) for game in visit.progress.games.values())


def _compared(challenge: Challenge, one: Showing, other: Showing) -> list[Block]:
    deals, day = challenge.deals, challenge.day
    note = "Open a deal to see how it was played."
    if not deals.rules.deals:
        note += f" Both began each deal from the same score. Points past {deals.rules.target}, "
        note += "which wins the game, do not count."
    detail = f"The daily deals of {daily.day_in_words(day)}." if day else _SAME_CARDS
    compared = [side_by_side(one, other, deals.seat), Text(note, "quiet")]
    return [Heading(verdict(one, other), detail), Section("Deal by deal", compared)]


def _onward(visit: Visit, challenge: Challenge) -> Buttons:
    ways = [Button("Play a game", a_game(visit)), Button("Send a challenge", address("challenge"))]
    if challenge.day and daily.result_of(visit, challenge.day):
        ways.insert(0, Button("See how the coach did", daily.day_address(challenge.day)))
    return Buttons(ways)
