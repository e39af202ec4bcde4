"""From a pasted record or an uploaded file to the analysis board."""

import re
from itertools import islice

from euchre_tutor.engine.records.files import UPLOAD_LIMIT, read_entries
from euchre_tutor.engine.records.nodes import decode
from euchre_tutor.ui.hosts.processes import think
from euchre_tutor.ui.parts.opened_hands import MOST_HANDS, links_to
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage import annotations as margins
from euchre_tutor.ui.runtime.storage.annotations import Margins
from euchre_tutor.ui.runtime.visit import Visit

_PASTED_LINK = re.compile(r"\s*\S{0,200}[?&]hand=([\w-]{1,9000})\S{0,200}\s*")


def open_upload(visit: Visit, name: str, data: bytes) -> None:
    _open(visit, decode(data, name, UPLOAD_LIMIT), name)


def open_pasted(visit: Visit, text: str) -> None:
    if link := _PASTED_LINK.fullmatch(text):
        visit.go(address("analyze", hand=link[1]))
    else:
        open_upload(visit, "The pasted text", text.encode(errors="replace"))


def _open(visit: Visit, text: str, source: str) -> None:
    words = think(read_margins, text, source)
    if words != Margins(words.links):
        visit.browser.save(margins.KEY, margins.VERSION, words.fields())
        visit.forget(margins.KEY)
    visit.go(address("analyze", hand=words.links))
    visit.notice = " ".join(words.notes[:1])


def read_margins(text: str, source: str) -> Margins:
    """A file's hands as links, with all that it says about them."""
    entries = list(islice(read_entries(text, source), MOST_HANDS + 1))
    notes = []
    if len(entries) > MOST_HANDS:
        entries.pop()
        notes.append(f"Only the first {MOST_HANDS} hands are shown. The command line takes more.")
    notes += dict.fromkeys(note for entry in entries for note in entry.notes)
    return Margins(
        links=links_to(entry.hand for entry in entries),
        title=entries[0].title,
        players=entries[0].players,
        comments={
            (deal, at): comment
            for deal, entry in enumerate(entries)
            for at, comment in entry.comments.items()
        },
        notes=tuple(notes),
    )
