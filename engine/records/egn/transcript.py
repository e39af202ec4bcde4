"""What one EGN deal says, before the rules are asked whether it can have happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...seats import SEATS, Seat
from ..nodes import Node, quoted
from .terms import BIDDING, PLAY, Fields, folded, prose, seat_from


@dataclass(frozen=True, kw_only=True)
class Transcript:
    """Cards and calls are still the file's own words."""

    dealer: Seat
    upcard: str
    hands: Mapping[Seat, list[str]]
    calls: list[str]
    alone: bool
    lone_defender: Seat | None
    discard: str | None
    tricks: list[list[str]]
    leader: Seat | None = None
    call_comments: Mapping[int, str] = field(default_factory=dict)
    play_comments: Mapping[int, str] = field(default_factory=dict)
    has_variations: bool = False


def transcript_from(node: Node) -> Transcript:
    if isinstance(node.value, str):
        raise node.error("this deal is packed as base64 text, and needs converting to JSON first.")
    deal = Fields(node, "a deal")
    start = Fields(deal.need("initialState"), "initialState")
    bidding, play = _phases(deal)
    if bidding.items("cardExchanges"):
        raise bidding.need("cardExchanges").error("we do not play with cardExchanges.")
    hands = start.items("playerCards")
    if any(_words(cards, "playerCards") for cards in hands[len(SEATS) :]):
        raise start.need("playerCards").error("playerCards has hands for more than four seats.")
    discard = bidding.get("discard")
    return Transcript(
        dealer=seat_from(start.need("dealer"), "dealer"),
        upcard=start.need("upCard").word("upCard"),
        hands={s: _words(cards, "playerCards") for s, cards in zip(SEATS, hands, strict=False)},
        calls=_words(bidding.get("calls"), "calls"),
        alone=bidding.truth("isAlone") or play.truth("isAlone"),
        lone_defender=_seat_if_any(bidding, "aloneDefender"),
        discard=discard.word("discard") if discard else None,
        tricks=[_words(trick, "a trick") for trick in play.items("tricks")],
        leader=_seat_if_any(play, "initialLead"),
        call_comments=_comments(bidding.get("callAnnotations")),
        play_comments=_comments(play.get("playAnnotations")),
        has_variations=bool((lines := deal.get("alternativeLines")) and lines.value),
    )


def _phases(deal: Fields) -> tuple[Fields, Fields]:
    found: dict[str, Node] = {}
    for phase in deal.items("phases"):
        kind = Fields(phase, "a phase").need("type").word("type")
        if folded(kind) not in (folded(BIDDING), folded(PLAY)):
            raise phase.error(f"a phase's type must be {BIDDING} or {PLAY}, not {quoted(kind)}.")
        if folded(kind) in found:
            raise phase.error(f"this deal has two phases of type {quoted(kind)}.")
        found[folded(kind)] = phase
    return Fields(found.get(folded(BIDDING)), BIDDING), Fields(found.get(folded(PLAY)), PLAY)


def _words(node: Node | None, what: str) -> list[str]:
    """A list's words. Some tools fill the places that they have nothing for with empty ones."""
    items = node.items(what) if node and not node.blank else []
    return [item.word(f"each item of {what}") for item in items if not item.blank]


def _seat_if_any(fields: Fields, key: str) -> Seat | None:
    node = fields.get(key)
    return seat_from(node, key) if node and node.value != "-1" else None


def _comments(node: Node | None) -> dict[int, str]:
    comments = {}
    for index, said in node.value.items() if node and isinstance(node.value, dict) else ():
        lines = map(prose, said.value if isinstance(said.value, list) else [said])
        if index.isascii() and index.isdigit() and (text := "\n".join(filter(None, lines))):
            comments[int(index[:9])] = text
    return comments
