"""/review: the grades for a hand or a game, step by step, and a second try at each mistake."""

from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.opened_hands import opened_in
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.retry import retry_screen
from euchre_tutor.ui.review.steps import overview_screen, step_screen
from euchre_tutor.ui.review.summary import summary_screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    opened = opened_in(visit)
    if opened is None:
        return _nothing_to_review(visit)
    grading = Grading(opened)
    if opened.several and not visit.param("deal"):
        return summary_screen(opened, grading)
    if ready := grading.ready([opened.deal]):
        grading.look_ahead(opened.deal + 1)
    if not ready or not visit.param("at"):
        return overview_screen(opened, grading)
    at = visit.number("at", 0, len(opened.hand.actions))
    decision = grading.decision(opened.deal, at)
    if decision and visit.param("retry"):
        return retry_screen(opened, grading, decision)
    return step_screen(opened, grading, at)


def _nothing_to_review(visit: Visit) -> Screen:
    ways = [
        Button("Play a hand", a_game(visit), primary=True),
        Button("Enter a hand, or open a file", address("analyze")),
        Button("Your past games", address("progress")),
    ]
    said = Text("After any hand or game, the coach can grade each of your decisions.")
    return Screen([Heading("Review"), said, Buttons(ways)])
