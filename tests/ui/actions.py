"""Things that a learner does in a `Tab`, each of several presses."""

import base64


def finish_the_hand(tab, rng):
    while tab.legal:
        tab.tap(rng.choice(tab.legal))
    return tab


def play_to_the_end(tab, rng):
    while finish_the_hand(tab, rng).frame["phase"] != "game-over":
        tab.press("Next hand")
    return tab


def answer(tab):
    """A drill, rightly or not."""
    while "Show me" in tab.settle().text:
        choices = [block for block in tab.blocks("Button") if block["action"]]
        tab.use(choices[0]) if choices else tab.tap(tab.legal[0])
    return tab


def walk_through(tab):
    """A lesson, to the end of its last step."""
    while onward := {"Show me", "Next"} & {button["label"] for button in tab.screen["footer"]}:
        tab.press(onward.pop())
    return tab


def upload(tab, label, text):
    file = {"name": "mine", "data": base64.b64encode(text.encode()).decode()}
    return tab.press(label, "Upload", file)
