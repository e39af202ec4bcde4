"""The hand record: one shape for lessons, files, links, saved games and the bot protocol."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

import yaml

from ..actions import ALONE, ORDER, UNSEEN_DISCARD, Action, Kind
from ..cards import BENNY, Card
from ..errors import IllegalError, UnreadableError
from ..hand import Hand, begin
from ..rules import CHOICES, PRESETS, SWITCHES, Rules, nearest_preset
from ..seats import NIL, Seat, Tally
from .nodes import Node, documents, quoted, suggestion
from .spelling import read_actions, read_card, read_cards, read_seat

VERSION = 1
"""A record may say `version: 1`. One that says nothing is version 1."""
DEAL_KEYS = ("rules", "dealer", "score", "upcard", "hands")
_MORE_THAN_A_HAND = 50


def read_record(record: str | Mapping[str, Any], source: str = "record") -> Hand:
    """The hand that one record describes, given as YAML or JSON text, or as a mapping."""
    try:
        text = record if isinstance(record, str) else json.dumps(dict(record))
    except (TypeError, ValueError, RecursionError):
        raise UnreadableError(f"{source}: a record holds only text, lists and mappings.") from None
    found = list(islice(documents(text, source), 2))
    if len(found) != 1:
        count = "more" if found else "none"
        raise UnreadableError(f"{source}: expected one record, and found {count}.")
    return hand_from(found[0])


def hand_from(node: Node) -> Hand:
    fields = node.fields("a record", (*DEAL_KEYS, "actions", "version"), ("dealer", "upcard"))
    if "version" in fields and fields["version"].number("version") != VERSION:
        raise fields["version"].error(f"this release reads records of version {VERSION} only.")
    hand = deal_from(node, fields, Rules())
    return play_from(fields["actions"], hand) if "actions" in fields else hand


def deal_from(node: Node, fields: Mapping[str, Node], rules: Rules) -> Hand:
    """The hand before any action, from a mapping's `DEAL_KEYS`. `rules` is the default."""
    given = {key: field for key, field in fields.items() if not field.blank}
    dealer, upcard = fields["dealer"].text("dealer"), fields["upcard"].text("upcard")
    with fields["dealer"].blamed("dealer"):
        seat = read_seat(dealer)
    with fields["upcard"].blamed("upcard"):
        card = read_card(upcard)
    rules = rules_from(given["rules"]) if "rules" in given else rules
    score = tally_from(given["score"], "score") if "score" in given else NIL
    dealt = _hands_from(given["hands"]) if "hands" in given else {}
    with given.get("score", node).blamed():
        begin(rules, seat, card, {}, score)
    with given.get("hands", node).blamed():
        return begin(rules, seat, card, dealt, score)


def play_from(node: Node, hand: Hand) -> Hand:
    """The hand after the actions that a node lists."""
    for part, text in _texts(node, "actions"):
        with part.blamed():
            actions = deque(islice(read_actions(text), _MORE_THAN_A_HAND))
            while actions:
                action = actions.popleft()
                if actions and actions[0] == ALONE and _can_only_mean_a_lone_bid(hand, action):
                    action = Action(f"{action}-{actions.popleft()}")
                hand = _apply(hand, action)
    return hand


def _can_only_mean_a_lone_bid(hand: Hand, bid: Action) -> bool:
    """Is `order alone` one action here? It is two wherever another seat might go alone."""
    if bid.kind not in (Kind.ORDER, Kind.CALL) or bid.alone or hand.upcard == BENNY:
        return False
    must = bid == ORDER and hand.rules.canadian_loner and hand.to_act is hand.dealer.partner
    return must or hand.rules.alone == "maker"


def _apply(hand: Hand, action: Action) -> Hand:
    try:
        return hand.apply_recorded(action)
    except IllegalError as error:
        place = f"action {len(hand.actions) + 1}, {by_whom(action, hand)}"
        raise IllegalError(f"{place}: {error}{_missing_hyphen(hand, action)}") from None


def _missing_hyphen(hand: Hand, action: Action) -> str:
    """Advice for a refused action that may be the second half of the one before it."""
    last = hand.actions[-1] if hand.actions else action
    lone_bid = last.kind in (Kind.ORDER, Kind.CALL) and not last.alone and action == ALONE
    if lone_bid or (hand.actions and last == UNSEEN_DISCARD and action.kind is Kind.PLAY):
        return f" If {last} {action} is one action, write {last}-{action}."
    return ""


def by_whom(word: str, hand: Hand) -> str:
    """An action and the seat whose turn it is, for a message: `JD by East`."""
    return f"{word} by {hand.to_act.word}" if hand.to_act else word


def rules_from(node: Node) -> Rules:
    if isinstance(node.value, str):
        return PRESETS[_one_of(node, "rules", PRESETS)]
    fields = node.fields("rules", ("preset", "target", *SWITCHES, *CHOICES))
    preset = _one_of(fields.pop("preset"), "preset", PRESETS) if "preset" in fields else "tutorial"
    options: dict[str, object] = {}
    for key, field in fields.items():
        if key in CHOICES:
            options[key] = _one_of(field, key, CHOICES[key])
        else:
            options[key] = field.truth(key) if key in SWITCHES else field.number(key)
    with fields.get("target", node).blamed():
        return Rules.preset(preset, **options)


def read_rules(text: str, source: str = "rules") -> Rules:
    """A preset's name, or a mapping such as `{preset: british, target: 21}`."""
    return rules_from(next(documents(text, source), Node("", source, 1)))


def tally_from(node: Node, what: str) -> Tally:
    fields = node.fields(what, Tally._fields)
    return Tally(**{side: field.number(f"{what} for {side}") for side, field in fields.items()})


def cards_from(node: Node, what: str) -> tuple[Card, ...]:
    cards: list[Card] = []
    for part, text in _texts(node, what):
        with part.blamed(what):
            cards += read_cards(text)
    return tuple(cards)


def _hands_from(node: Node) -> dict[Seat, tuple[Card, ...]]:
    dealt: dict[Seat, tuple[Card, ...]] = {}
    for name, field in node.mapping("hands").items():
        with field.blamed("hands"):
            seat = read_seat(name)
        if seat in dealt:
            raise field.error(f"{seat.word}'s hand is given twice.")
        dealt[seat] = cards_from(field, f"{seat.word}'s hand")
    return {seat: cards for seat, cards in dealt.items() if cards}


def _texts(node: Node, what: str) -> Iterator[tuple[Node, str]]:
    """Words may come as one text or as a list."""
    for part in node.value if isinstance(node.value, list) else [node]:
        if not part.blank:
            yield part, part.text(what)


def _one_of(node: Node, what: str, choices: Iterable[str]) -> str:
    text, names = node.word(what), list(choices)
    word = text.lower().replace("_", "-").replace(" ", "-")
    if word not in names:
        raise node.error(f"{what} cannot be {quoted(text)}. {suggestion(word, names)}")
    return word


def rules_record(rules: Rules) -> str | dict[str, Any]:
    preset, changes = nearest_preset(rules)
    return {"preset": preset, **changes} if changes else preset


def to_record(hand: Hand) -> dict[str, Any]:
    """A hand as plain data, ready for JSON or YAML."""
    return {
        "rules": rules_record(hand.rules),
        "dealer": hand.dealer.value,
        "score": hand.score._asdict(),
        "upcard": str(hand.upcard),
        "hands": {seat.value: " ".join(cards) for seat, cards in hand.dealt.items()},
        "actions": " ".join(hand.actions),
    }


def to_yaml(hands: Iterable[Hand]) -> str:
    records = map(to_record, hands)
    return yaml.safe_dump_all(records, sort_keys=False, default_flow_style=None, width=200)


def to_json_lines(hands: Iterable[Hand]) -> str:
    return "".join(json.dumps(to_record(hand)) + "\n" for hand in hands)
