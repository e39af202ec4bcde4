"""What a teacher does in the lesson editor."""

from tests.ui.tab import Tab

DEAL = {
    "S": "JH AH 9H KS TD",
    "upcard": "QH",
    "W": "KC 9C AS QD TH",
    "N": "AC KD 9S TS QC",
    "E": "TC JC KH AD JS",
}


def labelled(tab, kind, label):
    """Whatever its id, or by what a screen reader calls it."""
    return next(it for it in tab.blocks(kind) if label in (it["label"], it.get("name")))


def click(tab, *labels):
    for label in labels:
        tab.use(labelled(tab, "Button", label))
    return tab


def write(tab, label, text):
    return tab.use(labelled(tab, "TextBox", label), text)


def play(tab, moves):
    for move in moves.split():
        tab.tap(move)
    return tab


def tap_cards(tab, cards):
    for card in cards.split():
        tab.use(tab.blocks("Cards")[0], card)
    return tab


def dealt(piles=DEAL):
    tab = Tab("teach").press("New lesson")
    write(tab, "Title", "Trust your partner").press("Deal a hand")
    for pile, cards in piles.items():
        tap_cards(tab.press("Cards", "Choice", pile), cards)
    return tab.press("Use this deal")


def written():
    """Two steps: words, and then a question on the bid. It is left at the question."""
    tab = write(dealt(), "What to say", "You hold **three** hearts.").press("New step")
    write(play(tab, "order").press("Make it a question"), "Why that is right", "Three trumps.")
    return write(tab, "Reply to Pass", "Too timid: <b>bid</b>!")


def script(tab):
    return tab.stored(f"lesson-draft.{tab.here.params['lesson']}")["script"]
