"""Passing hands on: as a link, or as a file."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.files import write_entries
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Quote, Share, Text
from euchre_tutor.ui.parts.daily import challenge_button
from euchre_tutor.ui.parts.opened_hands import OpenedHands, links_to
from euchre_tutor.ui.runtime.addresses import address

LABEL = "Share and save"
_Form = Literal["yaml", "egn"]
_FORMS: tuple[_Form, ...] = ("yaml", "egn")


def hand_sharing(opened: OpenedHands, hand: Hand, at: int | None, *more: Button) -> Fold:
    players = opened.company.param_for_others(opened.deal, len(hand.actions) if at is None else at)
    link = address("analyze", hand=to_link(hand), seat=opened.seat, at=at, players=players)
    buttons = [*_downloads(opened, "hand", {opened.deal: hand}), *more]
    if opened.several:
        buttons += _downloads(opened, "game", dict(enumerate(opened.records)))
    what = "hand" if at is None else "position"
    said = Text(f"This link holds the whole hand, and opens this {what} for anyone.", "quiet")
    return Fold(LABEL, [said, Share(f"Link to this {what}", link), Buttons(buttons)])


def game_sharing(opened: OpenedHands) -> list[Block]:
    players = opened.company.param_for_others(0, len(opened.records[0].actions))
    link = address("review", hand=links_to(opened.records), seat=opened.seat, players=players)
    own = [challenge_button(game)] if (game := opened.visit.param("game")) else []
    return [
        Share("Link to this game", link),
        Buttons([*own, *_downloads(opened, "game", dict(enumerate(opened.records)))]),
    ]


def file_notes(opened: OpenedHands) -> list[Block]:
    """The file's title, and whatever could not be taken over from it."""
    title, notes = opened.annotations.billing(opened.deal).title, opened.annotations.notes
    quotes = [Quote("Title", title)] if title else []
    quotes += [Quote("Note", note) for note in notes]
    count = f" ({len(notes)} note{'s' * (len(notes) > 1)})" if notes else ""
    return [Fold(f"About this file{count}", quotes)] if quotes else []


def _downloads(opened: OpenedHands, what: str, hands: Mapping[int, Hand]) -> list[Button]:
    """Each hand is under its index among those opened."""
    return [
        Button(f"Download {what} as {form.upper()}", partial(_download, opened, what, hands, form))
        for form in _FORMS
    ]


def _download(opened: OpenedHands, what: str, hands: Mapping[int, Hand], form: _Form) -> None:
    text, notes = write_entries([opened.entry(deal, hand) for deal, hand in hands.items()], form)
    opened.visit.send_file(f"euchre-{what}.{form}", text)
    opened.visit.notice = " ".join(notes)
