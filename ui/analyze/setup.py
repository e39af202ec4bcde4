"""Where analysis starts: tap a deal in, paste a record, or upload a file."""

from functools import partial

from euchre_tutor.engine.actions import KEEP
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.files import UPLOAD_LIMIT
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.typed.words import EXAMPLE
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.analyze.opening import open_pasted, open_upload
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Heading,
    Paste,
    Row,
    Section,
    Text,
    Upload,
)
from euchre_tutor.ui.parts.dealing import YOU, Dealing
from euchre_tutor.ui.parts.dealing_blocks import DealingControls
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit

_SEATS = "West is on your left, North is your partner, and East is on your right."
_FORMS = (
    "Type a hand as you would tell it, or paste a link or a record. Files can be EGN, YAML or JSON."
)


def setup_screen(visit: Visit) -> Screen:
    dealing = Dealing.in_address(visit)
    controls = DealingControls(visit, dealing, address("analyze"))
    files = [
        Paste(
            "Type or paste a hand", "Open it", partial(open_pasted, visit), UPLOAD_LIMIT, EXAMPLE
        ),
        Upload("Upload a file", partial(open_upload, visit), UPLOAD_LIMIT),
    ]
    wanted = dealing.wanted()
    hand = None if wanted else dealing.hand()
    blocks = [
        Heading("Analyze a hand", "Tap your five cards and then the upcard, or type a hand below."),
        *_moves_kept(dealing, hand),
        Row([Section("", controls.cards()), Section("", controls.table(_SEATS))]),
        Section("Type it, or open a record", files, _FORMS),
    ]
    start = address("analyze", hand=to_link(hand), seat=YOU) if hand else None
    footer = [
        Button("Clear", address("analyze")),
        Button(wanted or "Analyze", start, action="next", primary=True),
    ]
    return Screen(blocks, footer=footer)


def _moves_kept(dealing: Dealing, hand: Hand | None) -> list[Block]:
    if not dealing.moves:
        return []
    entered = sum(action != KEEP for action in dealing.moves)
    fitting = sum(action != KEEP for action in hand.actions) if hand else entered
    if fitting == entered:
        return [Text("The moves that you entered are kept.", "quiet")]
    left_out = counted(entered - fitting, "move")
    return [Text(f"This deal would leave out the last {left_out} that you entered.", "hint")]
