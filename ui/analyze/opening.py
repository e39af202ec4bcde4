"""From a pasted hand or link, or an uploaded file, to the analysis board."""

import json
from dataclasses import replace
from itertools import islice, pairwise

from euchre_tutor.engine.records.files import UPLOAD_LIMIT, read_entries
from euchre_tutor.engine.records.nodes import decode
from euchre_tutor.ui.parts.hand_links import hand_params_in
from euchre_tutor.ui.parts.opened_hands import MOST_HANDS, links_to
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.annotations import (
    MAX_CHARACTERS,
    Annotations,
    Billing,
    save_annotations,
)
from euchre_tutor.ui.runtime.visit import Visit

_PLACE = ("hand", "game", "seat", "deal", "at", "line", "taken", "players")
"""The parameters that say what is on the board."""
_TOO_WORDY = (
    "The names and comments in this file are too long to keep, so only its hands are shown."
)


def open_upload(visit: Visit, name: str, data: bytes) -> None:
    _open(visit, decode(data, name, UPLOAD_LIMIT), name, pasted=False)


def open_pasted(visit: Visit, text: str) -> None:
    if given := hand_params_in(text):
        visit.go(address("analyze", **{name: given.get(name) for name in _PLACE}))
    else:
        source = "The pasted text"
        _open(visit, decode(text.encode(errors="replace"), source, UPLOAD_LIMIT), source, True)


def _open(visit: Visit, text: str, source: str, pasted: bool) -> None:
    words = visit.work.now(read_annotations, text, source)
    save_annotations(visit.browser, words)
    visit.go(address("analyze", hand=words.links, read=1 if pasted or words.readings else None))
    visit.notice = " ".join(words.notes[:1])


def read_annotations(text: str, source: str) -> Annotations:
    """A file's hands as links, with all that it says about them."""
    entries = list(islice(read_entries(text, source), MOST_HANDS + 1))
    limits = []
    if len(entries) > MOST_HANDS:
        entries.pop()
        limits.append(f"Only the first {MOST_HANDS} hands are shown. The command line takes more.")
    words = Annotations(
        links=links_to(entry.hand for entry in entries),
        title=entries[0].title,
        players=entries[0].players,
        comments={
            (deal, at): comment
            for deal, entry in enumerate(entries)
            for at, comment in entry.comments.items()
        },
        notes=(*limits, *dict.fromkeys(note for entry in entries for note in entry.notes)),
        readings=tuple((deal, it) for deal, entry in enumerate(entries) for it in entry.readings),
        later_games=tuple(
            Billing(deal, entry.title, entry.players)
            for deal, (before, entry) in enumerate(pairwise(entries), 1)
            if (entry.title, entry.players) != (before.title, before.players)
        ),
    )
    if len(json.dumps(words.fields())) > MAX_CHARACTERS:
        return replace(Annotations(words.links), notes=(_TOO_WORDY, *limits))
    return words
