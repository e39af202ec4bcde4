"""/review: the grades for a hand or a game, step by step, and a second try at each mistake."""

from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Text
from euchre_tutor.ui.parts.opened_hands import study_in
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.review.retry import retry_screen
from euchre_tutor.ui.review.steps import overview_screen, step_screen
from euchre_tutor.ui.review.summary import summary_screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    study = study_in(visit)
    if study is None:
        return _nothing_to_review()
    grading = Grading.of(study)
    if study.several and not visit.param("deal"):
        return summary_screen(study, grading)
    if not visit.param("at") or not grading.ready([study.deal]):
        return overview_screen(study, grading)
    at = visit.number("at", 0, len(study.hand.actions))
    decision = grading.decision(study.deal, at)
    if decision and visit.param("retry"):
        return retry_screen(study, grading, decision)
    return step_screen(study, grading, at)


def _nothing_to_review() -> Screen:
    ways = [
        Button("Play a hand", address("play"), primary=True),
        Button("Enter a hand, or open a file", address("analyze")),
        Button("Your past games", address("progress")),
    ]
    said = Text("After any hand or game, the coach can grade each of your decisions.")
    return Screen([Heading("Review"), said, Buttons(ways)])
