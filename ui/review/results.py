"""What a review leaves in the learner's progress: mistakes to drill, and a game's figures."""

from collections.abc import Sequence
from functools import partial

from euchre_tutor.engine.coach.standard import Scorecard
from euchre_tutor.engine.coach.summary import Summary
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.form import grades_of
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.review.grading import Grading
from euchre_tutor.ui.runtime.exchange import Then
from euchre_tutor.ui.runtime.storage.games import GAME, SavedGame


def game_on_the_table(opened: OpenedHands) -> SavedGame | None:
    """The game at /play, if the learner played this hand in it."""
    saved = None if opened.several or opened.pupil else opened.visit.browser.open(GAME)
    played_in = saved and opened.record in saved.game.hands and saved.seat is opened.seat
    return saved if played_in else None


def is_own_game(opened: OpenedHands) -> bool:
    past = opened.visit.progress.games.get(opened.visit.param("game"))
    return past is not None and past.seat is opened.seat


class Results:
    """The learner's own mistakes come back as drills unasked; anyone else's, on request.

    Nothing is kept of a pupil's hand, or of grades that rest on a supposition.
    """

    def __init__(
        self,
        opened: OpenedHands,
        grading: Grading,
        deals: Sequence[int],
        summary: Summary | None = None,
    ) -> None:
        self._visit = visit = opened.visit
        mistakes = None if opened.pupil or opened.company.supposed else grading.to_drill(deals)
        self._mistakes = [decision.view for decision in mistakes or ()]
        self._serious = sum(fault.decision.grade.serious for fault in grading.faults(deals))
        self._own = is_own_game(opened) or game_on_the_table(opened) is not None
        self._news = changes.mistakes_found(visit.progress, self._mistakes, changes.now())
        if summary and self._own and mistakes is not None:
            self._news = self._news.merge(self._accuracy(summary))
            self._news = self._news.merge(self._grades(summary.scorecard))

    def _grades(self, card: Scorecard) -> Progress:
        game, progress = self._visit.param("game"), self._visit.progress
        is_kept = grades_of(progress, game) is not None
        return Progress() if is_kept else changes.game_graded(game, progress.games[game], card)

    def _accuracy(self, summary: Summary) -> Progress:
        game, overall = self._visit.param("game"), summary.overall.percent
        if overall is None or game in self._visit.progress.accuracy:
            return Progress()
        parts = (summary.bidding.percent, summary.play.percent)
        return changes.game_reviewed(game, overall, *parts, changes.now())

    def keeping(self) -> Then | None:
        """The last part of a review that the learner asked for. It is done only once."""
        unkept = self._own and self._news != Progress()
        return Then(partial(self._visit.record, self._news)) if unkept else None

    def blocks(self) -> list[Block]:
        if not self._mistakes:
            return []
        these = "this mistake" if len(self._mistakes) == 1 else "these mistakes"
        if len(self._mistakes) < self._serious:
            these = f"{len(self._mistakes)} of these mistakes"
        if self._news.reviews and not self._own:
            add = partial(self._visit.record, self._news)
            return [Buttons([Button(f"Add {these} to my drills", add)])]
        return [Text(f"You will meet {these} again in your drills.", "quiet")]
