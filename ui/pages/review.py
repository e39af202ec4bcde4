"""/review: the grades for a hand or a game, step by step, and a second try at each mistake."""

from ui.blocks import Button, Buttons, Heading, Text
from ui.reviewing.grading import Grading
from ui.reviewing.retry import retry_screen
from ui.reviewing.steps import overview_screen, step_screen
from ui.reviewing.summary import summary_screen
from ui.routes import address
from ui.screen import Screen
from ui.study.study import study_in
from ui.visit import Visit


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
