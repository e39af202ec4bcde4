"""/review: the grades for a hand or a game, step by step, and a second try at each mistake."""

from euchre_tutor.ui.blocks import Button, Buttons, Heading, Text
from euchre_tutor.ui.reviewing.grading import Grading
from euchre_tutor.ui.reviewing.retry import retry_screen
from euchre_tutor.ui.reviewing.steps import overview_screen, step_screen
from euchre_tutor.ui.reviewing.summary import summary_screen
from euchre_tutor.ui.routes import address
from euchre_tutor.ui.screen import Screen
from euchre_tutor.ui.study.study import study_in
from euchre_tutor.ui.visit import Visit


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
