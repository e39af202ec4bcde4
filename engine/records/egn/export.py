"""Writing hands as one EGN game, with a note for whatever the format cannot hold."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from ...actions import BID_KINDS, UNSEEN_DISCARD, Action
from ...cards import BENNY
from ...errors import EuchreError
from ...hand import Hand
from ...rules import Rules
from ...scoring import Outcome
from ...seats import NIL, SEATS, Tally
from .deal import play_deal
from .ruleset import common_rules, rules_lost, ruleset_of
from .terms import BIDDING, FILE_TYPE, PLAY, card_word
from .transcript import Transcript

VERSION = "1.4"
MAX_DEALS = 100
_CUT_SHORT = "so the deal stops after the calls and scores nothing."
_FLAT_LIST = re.compile(r'\[\n(?:\s*(?:"\w+"|\d+),?\n)+\s*\]')


def to_egn(hands: Iterable[Hand]) -> tuple[str, tuple[str, ...]]:
    """The text of an EGN file, and a note on each rule or fact that has no EGN form."""
    records = _at_most_a_file(hands)
    every = [hand.rules for hand in records]
    rules, notes = common_rules(every), rules_lost(every)
    deals: list[Transcript] = []
    score, outlasts_target, follows_on = records[0].score, False, True
    for number, (before, hand) in enumerate(zip([None, *records], records, strict=False), 1):
        follows_on &= before is None or hand.score == before.score_after
        told, points, note = _fitted(hand, rules)
        notes += [f"Hand {number}: {note}"] if note else []
        if told:
            outlasts_target |= max(score) >= rules.target
            score = score.plus(points)
            deals.append(told)
    if not follows_on:
        notes.append(
            "These records' scores do not follow on. EGN keeps only the first, "
            "and adds each deal's points to it."
        )
    if outlasts_target:
        notes.append(
            f"The score passes {rules.target} before the last deal, "
            f"so the file is a game of {len(deals)} deals with no target."
        )
    ruleset = ruleset_of(rules, len(deals) if outlasts_target else None)
    return _text(records[0].score, ruleset, deals), tuple(notes)


def _at_most_a_file(hands: Iterable[Hand]) -> list[Hand]:
    records = list(islice(hands, MAX_DEALS + 1))
    if len(records) > MAX_DEALS:
        raise EuchreError(
            f"An EGN file holds at most {MAX_DEALS} deals. Split these records into games, "
            "or write them as YAML or JSON Lines."
        )
    if not records:
        raise EuchreError("There is no hand to write.")
    return records


def _fitted(hand: Hand, rules: Rules) -> tuple[Transcript | None, Tally, str]:
    """As much of a hand as reads back the same under the file's rules, its points, and a note."""
    if hand.outcome is Outcome.REDEAL:
        return None, NIL, "a farmer's redeal has no EGN form, so it is left out."
    told = _transcript(hand)
    cut = replace(told, discard=None, tricks=[])
    back = play_deal(cut, rules, NIL).hand
    if set(back.loners) != set(hand.loners):
        return cut, NIL, f"going alone without a lone maker has no EGN form, {_CUT_SHORT}"
    if hand.plays and back.after(UNSEEN_DISCARD).to_act is not hand.plays[0].seat:
        return cut, NIL, f"its lone lead is not the file's, {_CUT_SHORT}"
    points = play_deal(told, rules, NIL).hand.points or NIL
    if points != (hand.points or NIL):
        return told, points, "its super-euchre scores 2 in the file, not 4."
    if hand.upcard == BENNY and told.calls:
        return (
            told,
            points,
            "EGN has no turned-up Benny, so three passes lead to the dealer's call.",
        )
    return told, points, ""


def _transcript(hand: Hand) -> Transcript:
    calls = [_call_word(bid.action) for bid in hand.bids if bid.action.kind in BID_KINDS]
    defenders = [seat for seat in hand.loners if hand.maker and seat.side is not hand.maker.side]
    alone = hand.maker in hand.loners
    return Transcript(
        dealer=hand.dealer,
        upcard=card_word(hand.upcard),
        hands={seat: [card_word(card) for card in cards] for seat, cards in hand.dealt.items()},
        calls=["Pass"] * 3 + calls if calls and hand.upcard == BENNY else calls,
        alone=alone,
        lone_defender=defenders[0] if defenders and alone else None,
        discard=card_word(hand.discard) if hand.discard else None,
        tricks=[[card_word(play.card) for play in t] for t in (*hand.tricks, hand.trick) if t],
    )


def _call_word(action: Action) -> str:
    return action.suit.lower() if action.suit else action.kind.title()


def _text(score: Tally, ruleset: dict[str, Any], deals: Sequence[Transcript]) -> str:
    game = {
        "fileType": FILE_TYPE,
        "version": VERSION,
        "metadata": {
            "players": [seat.word for seat in SEATS],
            "initialScore": list(score),
            "ruleset": ruleset,
        },
        "deals": [_deal(number, told) for number, told in enumerate(deals)],
    }
    spread = json.dumps(game, indent=2)
    return _FLAT_LIST.sub(lambda match: json.dumps(json.loads(match[0])), spread) + "\n"


def _deal(number: int, told: Transcript) -> dict[str, Any]:
    start: dict[str, Any] = {"dealer": SEATS.index(told.dealer), "upCard": told.upcard}
    if told.hands:
        start["playerCards"] = [told.hands.get(seat, []) for seat in SEATS]
    bidding = {"phaseNumber": 0, "type": BIDDING, "calls": told.calls, "isAlone": told.alone}
    if told.lone_defender:
        bidding["aloneDefender"] = SEATS.index(told.lone_defender)
    if told.discard:
        bidding["discard"] = told.discard
    play = {"phaseNumber": 1, "type": PLAY, "tricks": told.tricks}
    phases = [bidding, play] if told.tricks else [bidding]
    return {"dealNumber": number, "initialState": start, "phases": phases}
