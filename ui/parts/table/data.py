"""All that the browser is told about the table."""

from typing import Any

from euchre_tutor.engine import judge
from euchre_tutor.engine.actions import Kind
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.ui.parts.table.frames import as_seen, frames
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.parts.table.words import table_said


def taps_on(table: Table) -> dict[str, dict[str, Any]]:
    """Each thing that can be tapped, under the word that `on_tap` will get."""
    if table.on_tap is None:
        return {}
    if table.taps is not None:
        return {word: {"legal": True} for word in table.taps}
    if table.hand is None:
        return {}
    hand = table.hand
    in_sight = hand.to_act is table.you or hand.to_act in table.face_up
    # The focus lands on the first bid, so that should not be the boldest.
    offered = sorted(judge.offered(hand) or (), key=lambda move: move.kind is Kind.ALONE)
    return {
        move: {"legal": move in (hand.legal or ())}
        | ({} if move.card else {"label": move_label(hand, move)})
        for move in offered
        if in_sight or move.card is None
    }


def table_data(table: Table, shown: Hand | None) -> dict[str, Any]:
    hand, seats = table.hand, table.you.clockwise()
    trump = hand.trump if hand else table.trump
    return {
        "frames": frames(table, hand, shown) if hand else [],
        "still": hand is not None and hand == shown,
        "said": table_said(table, as_seen(table, hand)) if hand else "",
        "seats": seats,
        "names": [table.name(seat) for seat in seats],
        "target": hand.rules.target if hand else table.target,
        "trump": trump,
        "taps": taps_on(table),
        "bands": table.bands,
        "testing": table.testing,
        "highlight": list(table.highlight),
        "found": list(table.found),
        "numbered": table.numbered,
        "wrong": table.wrong,
        "worth": {word: worth._asdict() for word, worth in table.worth.items()},
        "spread": [list(row) for row in table.spread],
        "score": table.score and [table.score.of(seat.side) for seat in seats[:2]],
    }
