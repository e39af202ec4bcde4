"""Passing hands on: as a link, or as a file."""

from collections.abc import Sequence
from functools import partial

from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.egn.export import to_egn
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.record import to_yaml
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Quote, Share, Text
from euchre_tutor.ui.parts.opened_hands import Study, links_to
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

LABEL = "Share and save"


def hand_sharing(study: Study, hand: Hand, at: int | None, *more: Button) -> Fold:
    link = address("analyze", hand=to_link(hand), seat=study.seat, at=at)
    buttons = [*_downloads(study.visit, "hand", [hand]), *more]
    if study.several:
        buttons += _downloads(study.visit, "game", study.records)
    what = "hand" if at is None else "position"
    said = Text(f"This link holds the whole hand, and opens this {what} for anyone.", "quiet")
    return Fold(LABEL, [said, Share(f"Link to this {what}", link), Buttons(buttons)])


def game_sharing(study: Study) -> list[Block]:
    link = address("review", hand=links_to(study.records), seat=study.seat)
    return [
        Share("Link to this game", link),
        Buttons(_downloads(study.visit, "game", study.records)),
    ]


def file_notes(study: Study) -> list[Block]:
    """The file's title, and whatever could not be taken over from it."""
    title, notes = study.margins.title, study.margins.notes
    quotes = [Quote("Title", title)] if title else []
    quotes += [Quote("Note", note) for note in notes]
    count = f" ({len(notes)} note{'s' * (len(notes) > 1)})" if notes else ""
    return [Fold(f"About this file{count}", quotes)] if quotes else []


def _downloads(visit: Visit, what: str, hands: Sequence[Hand]) -> list[Button]:
    return [
        Button(f"Download {what} as YAML", partial(_download_yaml, visit, what, hands)),
        Button(f"Download {what} as EGN", partial(_download_egn, visit, what, hands)),
    ]


def _download_yaml(visit: Visit, what: str, hands: Sequence[Hand]) -> None:
    visit.download(f"euchre-{what}.yaml", to_yaml(hands))


def _download_egn(visit: Visit, what: str, hands: Sequence[Hand]) -> None:
    text, notes = to_egn(hands)
    visit.download(f"euchre-{what}.egn", text)
    visit.notice = " ".join(notes)
