"""A step's deal, as a teacher taps it in: with the pupil in South, wherever the file seats them."""

from typing import Any

from ....errors import EuchreError
from ....hand import Hand, begin
from ....records.fields import play_from
from ....records.record import to_record
from ....rules import Rules
from ....seats import Seat, Tally
from ..plain import Plain, as_node
from .keys import mapping_of, parts_of, without
from .steps import with_moves


def turned(hand: Hand, seat: Seat, to: Seat) -> Hand:
    """The deal, before any move, with the table turned so that `seat` sits at `to`."""
    places = dict(zip(seat.clockwise(), to.clockwise(), strict=True))
    dealt = {places[holder]: cards for holder, cards in hand.dealt.items()}
    score = hand.score if seat.side is to.side else Tally(*reversed(hand.score))
    return begin(hand.rules, places[hand.dealer], hand.upcard, dealt, score, hand.kitty)


def with_deal(script: Plain, at: int, hand: Hand, lessons_rules: Rules) -> Plain:
    """A lesson's first deal sets its rules. The rest of an earlier deal is kept."""
    steps, record = list(script["steps"]), _in_texts(to_record(hand))
    step, old = steps[at], mapping_of(steps[at], "deal")
    deal = without(old, *record, "kitty") | without(record, "actions")
    if not any("deal" in other for index, other in enumerate(steps) if index != at):
        script, lessons_rules = {**script, "rules": record["rules"]}, hand.rules
    if hand.rules == lessons_rules:
        del deal["rules"]
    if "tally" in old and hand.rules.deals:
        deal = without(deal, "score")
    else:
        deal = without(deal, "tally", *(() if any(hand.score) else ("score",)))
    if made := " ".join(parts_of(old, "actions")):
        try:
            play_from(as_node(made, "actions"), hand)
            deal["actions"] = old["actions"]
        except EuchreError:  # among the step's own moves, they can be mended
            step = with_moves(step, [made, *parts_of(step, "do")])
    steps[at] = {**step, "deal": deal}
    return {**script, "steps": steps}


def _in_texts(value: object) -> Any:
    if isinstance(value, dict):
        return {str(key): _in_texts(part) for key, part in value.items()}
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
